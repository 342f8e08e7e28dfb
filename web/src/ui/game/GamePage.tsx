import type { VNode } from "preact";
import { LOBBY } from "../../router";
import { DeadEnd } from "../common/DeadEnd";
import type { Profile } from "../../profile";
import { Chat } from "./Chat";
import { PlayArea } from "./PlayArea";
import { Seats } from "./Seats";
import { StatusCard } from "./StatusCard";
import { useGame } from "./useGame";

const ABSENCES = {
  closed: {
    title: "This game was closed",
    advice:
      "Its host closed it, or it was cleared away after lying idle. Its result stays on the players' records.",
  },
  unknown: {
    title: "There is no such game",
    advice: "Check that the link is complete, and that it is for this network.",
  },
};

export function GamePage({ id, profile }: { id: string; profile?: Profile }): VNode {
  const { presence, game } = useGame(id);
  const closed = presence === "closed";
  // A result stays on screen when the host closes the game; a board in mid-play would mislead.
  if (game && (!closed || game.phase === "over")) {
    return (
      <div class="game">
        <Seats game={game} />
        <PlayArea key={game.round} game={game} />
        <StatusCard game={game} closed={closed} profile={profile} />
        {!game.botLevel && !closed && <Chat game={game} />}
      </div>
    );
  }
  if (presence !== "closed" && presence !== "unknown") return <p class="loading">Loading the game…</p>;
  return (
    <DeadEnd {...ABSENCES[presence]}>
      <a class="button primary" href={LOBBY}>
        Back to the lobby
      </a>
    </DeadEnd>
  );
}

import { ArrowLeft, Link } from "lucide-preact";
import type { VNode } from "preact";
import { type Game, markOf } from "../../game/model";
import { duration, headline, shapeName } from "../../game/wording";
import { Problem } from "../../problems";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { TaskButton } from "../common/TaskButton";
import { useTitle } from "../common/useTitle";
import { announce } from "../../notices";
import type { Profile } from "../../profile";
import { InPlay, OpenSeat } from "./Controls";
import { Result } from "./Result";

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Problem("The browser would not copy", `Copy the link by hand: ${location.href}`);
  }
  announce("Link copied. Anyone who opens it sees this game.");
}

interface Props {
  game: Game;
  closed: boolean;
  profile?: Profile;
}

export function StatusCard({ game, closed, profile }: Props): VNode {
  const { account, status } = useServices();
  const me = account.name.value;
  const title = headline(game, me, status.now.value);
  useTitle(title);
  return (
    <section
      class="card status"
      aria-label="Status"
      data-won={Boolean(game.winner && game.winner === markOf(game, me))}
    >
      <p class="eyebrow">
        {shapeName(game)} · {duration(game.moveSeconds)} a move
      </p>
      <h1 aria-live="polite">{title}</h1>
      {game.phase === "over" ? (
        <Result game={game} closed={closed} profile={profile} />
      ) : game.phase === "open" ? (
        <OpenSeat game={game} />
      ) : (
        <InPlay game={game} />
      )}
      <footer>
        <a class="link" href={LOBBY}>
          <ArrowLeft /> Lobby
        </a>
        {!closed && (
          <TaskButton class="link" task={copyLink}>
            <Link /> Copy link
          </TaskButton>
        )}
      </footer>
    </section>
  );
}

import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
import { LOBBY } from "../../router";
import { DeadEnd } from "../common/DeadEnd";
import { onDemand } from "../common/onDemand";
import { useLiveGame } from "../common/useLiveGame";
import { GameView } from "./GameView";

const ClosedGame = onDemand(async () => (await import("../replay/ClosedGame")).ClosedGame);

const UNKNOWN = {
  title: t.noSuchGame,
  advice: t.noSuchGameAdvice,
};

/** A link can ask for one `round` of a game that has had several. */
export function GamePage({ id, round }: { id: string; round?: number }): VNode {
  const { presence, game, stale, problem, asOf } = useLiveGame(id);
  const closed = presence === "closed";
  if (game && round && game.round !== round) return <ClosedGame id={id} round={round} isOpen={!closed} />;
  // A result stays on screen when the host closes the game; a board in mid-play would mislead.
  if (game && (!closed || game.phase === "over")) {
    return <GameView key={game.round} game={game} closed={closed} stale={stale} asOf={asOf} />;
  }
  if (closed) return <ClosedGame id={id} round={round} />;
  const absence = presence === "unknown" ? UNKNOWN : problem;
  if (!absence) return <p class="loading">{t.loading}</p>;
  return (
    <DeadEnd title={absence.title} advice={absence.advice}>
      <a class="button primary" href={LOBBY}>
        {common.backToLobby}
      </a>
    </DeadEnd>
  );
}

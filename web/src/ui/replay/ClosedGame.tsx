import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seenGames } from "../../history/seen";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { useLag } from "../profile/useLag";
import { RoundView } from "./RoundView";
import { useSearch } from "./useSearch";

/** A game whose row is gone, from the history service or else from this browser's memory. */
export function ClosedGame({ id }: { id: string }): VNode {
  const { config } = useServices();
  const seen = useMemo(() => seenGames(config).find((game) => game.id === id), [config, id]);
  const { state, game: logged, progress, problem, goOn } = useSearch(id);
  const lag = useLag(progress);
  const trouble = !config.historyUrl
    ? "This site has no history service."
    : problem
      ? `${problem.title}. ${problem.advice}`
      : lag;

  const game = logged && logged.round >= (seen?.round ?? 0) ? logged : seen;
  if (game) {
    const source =
      game === logged
        ? "This is its record in the history."
        : `${trouble ?? ""} This is how this browser saw it end.`;
    return (
      <RoundView key={game.round} round={game}>
        <p class="quiet">This game was closed. {source}</p>
      </RoundView>
    );
  }
  if (state === "looking") return <p class="loading">This game was closed. Looking for it in the history…</p>;

  const absence =
    state === "paused"
      ? "It is not in the part of the history that was searched."
      : "The history has no record of it. An offer that nobody took up leaves none.";
  const advice = trouble
    ? `${trouble} This browser did not see the game end, so its replay cannot be shown.`
    : absence;
  return (
    <DeadEnd title="This game was closed" advice={advice}>
      <div class="buttons">
        {config.historyUrl && (
          <button type="button" class="button" onClick={goOn}>
            {state === "paused" ? "Keep looking" : "Try again"}
          </button>
        )}
        <a class="button primary" href={LOBBY}>
          Back to the lobby
        </a>
      </div>
    </DeadEnd>
  );
}

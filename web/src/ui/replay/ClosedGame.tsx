import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { seenGames } from "../../history/seen";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { useGaps, useLag } from "../profile/useLag";
import { RoundView } from "./RoundView";
import { useSearch } from "./useSearch";

/** A game whose row is gone, from the history service or else from this browser's memory. */
export function ClosedGame({ id }: { id: string }): VNode {
  const { config } = useServices();
  const seen = useMemo(() => seenGames(config).find((game) => game.id === id), [config, id]);
  const { state, game: logged, progress, problem, goOn } = useSearch(id);
  const lag = useLag(progress);
  const gaps = useGaps();
  const trouble = !config.historyUrl ? t.noHistory : problem ? common.titleAndAdvice(problem) : (lag ?? gaps);

  const game = logged && logged.round >= (seen?.round ?? 0) ? logged : seen;
  if (game) {
    const source = game === logged ? t.closedFromHistory : `${t.closedFromBrowser} ${trouble ?? ""}`;
    return (
      <RoundView key={game.round} round={game}>
        <p class="quiet">{source}</p>
      </RoundView>
    );
  }
  if (state === "looking") return <p class="loading">{t.looking}</p>;

  const absence = state === "paused" ? t.notInSearchedPart : t.noRecord;
  const advice = trouble ? `${trouble} ${t.notSeen}` : absence;
  return (
    <DeadEnd title={t.closed} advice={advice}>
      <div class="buttons">
        {config.historyUrl && (
          <button type="button" class="button" onClick={goOn}>
            {state === "paused" ? t.keepLooking : common.tryAgain}
          </button>
        )}
        <a class="button primary" href={LOBBY}>
          {common.backToLobby}
        </a>
      </div>
    </DeadEnd>
  );
}

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { seenGames } from "../../history/seen";
import { gameLink, LOBBY } from "../../router";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { useGaps, useLag } from "../profile/useLag";
import { RoundView } from "./RoundView";
import { useSearch } from "./useSearch";

interface Props {
  id: string;
  /** Without it, the last. */
  round?: number;
  /** The game has gone on to a later round. */
  isOpen?: boolean;
}

/** A round that no row holds any more, from the history service or else from this browser's memory. */
export function ClosedGame({ id, round, isOpen }: Props): VNode {
  const { config } = useServices();
  const seen = useMemo(
    () => seenGames(config).find((game) => game.id === id && game.round === (round ?? game.round)),
    [config, id, round],
  );
  const { state, game: logged, progress, problem, goOn } = useSearch(id, round);
  const lag = useLag(progress);
  const gaps = useGaps();
  const trouble = !config.historyUrl ? t.noHistory : problem ? common.titleAndAdvice(problem) : (lag ?? gaps);

  const toLatest = isOpen && round && (
    <p class="quiet">{t.earlierRound({ round, link: (text) => <a href={gameLink(id)}>{text}</a> })}</p>
  );

  const game = logged && logged.round >= (seen?.round ?? 0) ? logged : seen;
  if (game) {
    const source = game === logged ? t.fromHistory : `${t.fromBrowser} ${trouble ?? ""}`;
    return (
      <RoundView key={game.round} round={game}>
        <p class="quiet">{isOpen ? source : `${t.wasClosed} ${source}`}</p>
        {toLatest}
      </RoundView>
    );
  }
  if (state === "looking") return <p class="loading">{isOpen ? t.looking : `${t.wasClosed} ${t.looking}`}</p>;

  const absence = state === "paused" ? t.notInSearchedPart : t.noRecord;
  const advice = trouble ? `${trouble} ${t.notSeen}` : absence;
  return (
    <DeadEnd title={isOpen ? t.roundOver : t.closed} advice={advice}>
      {toLatest}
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

import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/profile";
import type { Config } from "../../config";
import { seatOf } from "../../game/model";
import { merged, type PastGame } from "../../history/past-game";
import { PlayerHistory } from "../../history/player-history";
import { seenGames } from "../../history/seen";
import { HistoryService } from "../../history/service";
import { useServices } from "../../services";
import { useLive } from "../common/useLive";
import { useGaps, useLag } from "./useLag";

/** Long enough to look at a replay and come back to the same page of the list. */
const KEEP_MS = 120_000;
const NEWEST_INTERVAL_MS = 20_000;

interface Visit {
  name: string;
  openedAt: number;
  history?: PlayerHistory;
  page: Signal<number>;
}

let lastVisit: Visit | undefined;

function visitTo(name: string, { historyUrl, gameAccount }: Config): Visit {
  if (lastVisit?.name !== name || performance.now() - lastVisit.openedAt > KEEP_MS) {
    const history = historyUrl
      ? new PlayerHistory(new HistoryService(historyUrl, gameAccount), name)
      : undefined;
    lastVisit = { name, openedAt: performance.now(), history, page: signal(0) };
  }
  return lastVisit;
}

export interface PastGames {
  games: PastGame[];
  page: Signal<number>;
  loading: boolean;
  /** Why the list may lack games. */
  caveat?: string;
  more?: { label: string; load(): void };
}

/** A player's games from the history service, together with those that this browser has seen. */
export function usePastGames(name: string): PastGames {
  const { config } = useServices();
  const { history, page } = useMemo(() => visitTo(name, config), [name, config]);
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    const { loading, problem } = history?.state.peek() ?? {};
    if (loading || problem || asked > 0) void history?.load(leaving.signal);
    return () => leaving.abort();
  }, [history, asked]);
  useLive(
    history && {
      key: `players/${name}/history`,
      fetch: () => history.catchUp(),
      everyMs: NEWEST_INTERVAL_MS,
    },
  );

  const { games: logged, loading = false, problem, progress, rest, unreadable } = history?.state.value ?? {};
  const seen = useMemo(() => seenGames(config).filter((game) => seatOf(game, name)), [config, name]);
  const games = useMemo(() => merged(logged ?? [], seen), [logged, seen]);
  const lag = useLag(progress);
  const gaps = useGaps();

  function caveat(): string | undefined {
    if (!history) return `${t.noHistory} ${t.seenHere}`;
    if (problem) return `${common.titleAndAdvice(problem)} ${logged?.length ? t.olderMissing : t.seenHere}`;
    if (lag) return `${lag} ${t.newerMissing}`;
    return unreadable ? t.unreadable({ records: unreadable }) : gaps;
  }

  const label = problem ? common.tryAgain : t.loadOlder;
  const more = rest && !loading ? { label, load: () => setAsked(asked + 1) } : undefined;
  return { games, page, loading, caveat: caveat(), more };
}

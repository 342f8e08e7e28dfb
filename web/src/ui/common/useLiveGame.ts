import { computed, type ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { GameFeed, Presence } from "../../chain/game-feed";
import type { Game } from "../../game/model";
import { gameFromRow } from "../../game/rows";
import { retireProblem } from "../../notices";
import { intervalFor, poll } from "../../poll";
import type { Problem } from "../../problems";
import { useServices } from "../../services";
import { GRACE_MS } from "./useLive";

const AWAITING_MS = 1000;
/** On the viewer's own turn, and after the result, little else can happen. */
const QUIET_MS = 2000;
const ABSENT_MS = 10_000;
const DOUBT_MS = 500;
const HIDDEN_MS = 5000;

export interface LiveGame {
  presence: Presence;
  /** After the game is closed, the last that this page saw of it. */
  game?: Game;
  /** The game may have moved on: say so, and draw no verdict. */
  stale: boolean;
  /** Why the last read failed, if it did. */
  problem?: Problem;
  /** The chain second up to which `game` is known to be true. Nobody is late until this passes the deadline. */
  asOf: ReadonlySignal<number>;
}

function intervalOf(feed: GameFeed, viewer: string | undefined): number {
  if (feed.isInDoubt) return DOUBT_MS;
  if (["closed", "unknown"].includes(feed.presence.peek())) return intervalFor(ABSENT_MS);
  const row = feed.row.peek();
  const isQuiet = row && (row.winner !== "none" || row.turn === viewer);
  return intervalFor(isQuiet ? QUIET_MS : AWAITING_MS, HIDDEN_MS);
}

/** Follows one game. */
export function useLiveGame(id: string): LiveGame {
  const { account, config, games, status } = useServices();
  const feed = games.of(id);
  const row = feed.row.value;

  useEffect(() => {
    const poller = poll(
      () => feed.refresh(),
      () => intervalOf(feed, account.name.peek()),
    );
    let seen = feed.row.peek();
    const unsubscribe = feed.row.subscribe((next) => {
      const before = seen;
      seen = next;
      if (!before || next === before) return;
      // Whatever went wrong, it went wrong in a position that is gone.
      retireProblem();
      // A result changes ratings and balances.
      if (before.winner === "none" && next?.winner !== "none")
        status.changes.value = status.changes.peek() + 1;
    });
    return () => {
      poller.stop();
      unsubscribe();
    };
  }, [feed, account, status]);

  const stale = useMemo(
    () =>
      computed(() => {
        // Reading the clock has this worked out again every second.
        const isUnwell = status.now.value === 0 || status.trouble.value !== undefined;
        const allowedMs = Math.max(intervalOf(feed, account.name.value), QUIET_MS) + GRACE_MS;
        return isUnwell || Math.abs(Date.now() - feed.confirmedAt.value) > allowedMs;
      }),
    [feed, account, status],
  ).value;
  const game = useMemo(() => row && gameFromRow(row, config.gameAccount), [row, config]);
  return { presence: feed.presence.value, game, stale, problem: feed.problem.value, asOf: feed.asOf };
}

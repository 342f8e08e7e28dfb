import { computed, type ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { GRACE_MS } from "../../chain/cache";
import type { Presence } from "../../chain/game-feed";
import type { Game } from "../../game/model";
import { retireProblem } from "../../notices";
import type { Problem } from "../../problems";
import { useServices } from "../../services";
import { useLive } from "./useLive";

/** The longest that a player's own game goes unread in a visible tab. */
const USUAL_GAP_MS = 2000;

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

/** Follows one game. */
export function useLiveGame(id: string): LiveGame {
  const { cache, games, status } = useServices();
  const feed = games.of(id);
  const { problem } = useLive(feed.read);

  useEffect(() => {
    let seen = feed.game.peek();
    return feed.game.subscribe((game) => {
      // Whatever went wrong, it went wrong in a position that is gone.
      if (seen && seen !== game) retireProblem();
      seen = game;
    });
  }, [feed]);

  const stale = useMemo(
    () =>
      computed(() => {
        // Reading the clock has this worked out again every second.
        const isUnwell = status.now.value === 0 || status.trouble.value !== undefined;
        const allowedMs = Math.max(cache.intervalOf(feed.read), USUAL_GAP_MS) + GRACE_MS;
        return (
          isUnwell || !status.isClockSure.value || Math.abs(Date.now() - feed.confirmedAt.value) > allowedMs
        );
      }),
    [feed, cache, status],
  ).value;
  return { presence: feed.presence.value, game: feed.game.value, stale, problem, asOf: feed.asOf };
}

import { type Game, isOnTheClock, type Seat } from "./model";

export interface ClockReading {
  /** Whole seconds until this player is late; while they wait, what they have in hand. */
  seconds: number;
  running: boolean;
  /** What is left of their total, when the limit on this turn runs out first. */
  total?: number;
}

export function readClock(game: Game, seat: Seat, now: number): ClockReading {
  const stored = game.totals[seat];
  if (game.turn !== seat || !isOnTheClock(game) || game.deadline === undefined) {
    return { seconds: game.clockSeconds ? Math.floor(stored) : game.moveSeconds, running: false };
  }
  // The turn began in a block that the page's clock may not have reached yet.
  const at = Math.max(now, game.since);
  const seconds = Math.max(0, game.deadline - at);
  if (!game.clockSeconds) return { seconds, running: true };
  const total = Math.floor(stored - Math.max(0, at - (game.runningSince ?? at)));
  // A deadline is a whole second and a total is not, so the two can differ by one.
  if (total > seconds + 1) return { seconds, running: true, total };
  return { seconds: game.runningSince ? Math.min(seconds, Math.floor(stored)) : seconds, running: true };
}

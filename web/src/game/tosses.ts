import * as t from "#messages/game";
import type { Tables } from "../generated/tictactoe";
import { isClassicBot, type Setup } from "./model";
import { type DailyUse, type Guests, leftToday } from "./rewards";

type Limits = Pick<Tables["config"], "requests_per_player" | "requests_per_day">;

/** The most that a match asks of the oracle, which is what its start is charged. */
export function oracleRequests(setup: Pick<Setup, "first" | "botLevel" | "size">): number {
  const toss = Number(setup.first === "toss");
  if (!isClassicBot(setup)) return toss;
  return setup.first === "host" ? 4 : 5;
}

/** Why the daily limits would deny this match the oracle, if they would. `guests` is given for a guest only. */
export function tossBudgetNote(
  limits: Limits,
  ledger: DailyUse | undefined,
  player: DailyUse | undefined,
  now: number,
  guests: Guests | undefined,
  setup: Pick<Setup, "first" | "botLevel" | "size">,
): string | undefined {
  const short = (limit: number, use: DailyUse | undefined, percent?: number) =>
    leftToday(limit, use, "requests_today", now, percent) < oracleRequests(setup);
  if (short(limits.requests_per_player, player)) return t.playerTossesUsed;
  if (short(limits.requests_per_day, ledger)) return t.dailyTossesUsed;
  if (guests && short(limits.requests_per_day, guests, guests.guest_percent)) {
    return t.guestTossesUsed;
  }
  return undefined;
}

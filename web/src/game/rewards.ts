import * as t from "#messages/game";
import type { Tables } from "../generated/tictactoe";
import { number } from "../i18n/format";

export const DAY_SECONDS = 86_400;

export function isZero(asset: string): boolean {
  return Number.parseFloat(asset) === 0;
}

/** "10.5000 TIC" reads better as "10.5 TIC". */
export function amount(asset: string): string {
  const [digits, symbol] = asset.split(" ");
  return `${number(digits as `${number}`, { maximumFractionDigits: 18 })} ${symbol}`;
}

type Limits = Pick<Tables["config"], "reward" | "wins_per_player" | "wins_per_day">;
export type DailyUse = Pick<Tables["ledger"], "day" | "wins_today" | "requests_today">;
export type Guests = Tables["guards"];

/** What is left today of a daily limit. A limit of 0 is none, and a count from an earlier day has lapsed. */
export function leftToday(
  limit: number,
  use: DailyUse | undefined,
  count: "wins_today" | "requests_today",
  now: number,
  percent = 100,
): number {
  if (limit === 0) return Number.POSITIVE_INFINITY;
  const used = use?.day === Math.floor(now / DAY_SECONDS) ? use[count] : 0;
  return Math.max(0, Math.floor((limit * percent) / 100) - used);
}

export function howToJoin(guests: Guests): string {
  return t.howToJoin({ stake: amount(guests.min_stake) });
}

/** Why a win would earn nothing today, if a daily limit is reached. `guests` is given for a guest only. */
export function rewardLimitNote(
  limits: Limits,
  ledger: DailyUse | undefined,
  player: DailyUse | undefined,
  now: number,
  guests?: Guests,
): string | undefined {
  const note = (cause: string) => `${cause} ${t.stillCounts}`;
  if (isZero(limits.reward)) return undefined;
  if (leftToday(limits.wins_per_player, player, "wins_today", now) === 0) {
    return note(t.playerLimitReached({ limit: limits.wins_per_player }));
  }
  if (leftToday(limits.wins_per_day, ledger, "wins_today", now) === 0) {
    return note(t.dailyLimitReached({ limit: limits.wins_per_day }));
  }
  if (guests && leftToday(limits.wins_per_day, guests, "wins_today", now, guests.guest_percent) === 0) {
    return `${note(t.guestLimitReached)} ${howToJoin(guests)}`;
  }
  return undefined;
}

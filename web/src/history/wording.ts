import * as t from "#messages/history";
import type { Seat } from "../game/model";
import { duration, signed } from "../i18n/format";
import type { PastGame } from "./past-game";

/** What a game did to a player's standing: on the ladder if it counted there, and else to their rating. */
export function ratingNote({ ladderChange, ratingChange }: Partial<PastGame>, seat: Seat): string {
  const change = ladderChange || ratingChange;
  if (!change) return "";
  return (ladderChange ? t.ladderChange : t.ratingChange)({
    change: signed(seat === "host" ? change : -change),
  });
}

export function roughly(seconds: number): string {
  const unit = [86_400, 3600].find((length) => seconds >= 2 * length) ?? 60;
  return duration(Math.round(seconds / unit) * unit);
}

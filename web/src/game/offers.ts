import * as t from "#messages/game";
import type { Game, Terms } from "./model";
import { amount, type Guests } from "./rewards";

/** What the contract looks at when somebody takes a seat. */
export interface Taker {
  name?: string;
  member?: boolean;
}

/** Why this player cannot accept an offer, if that is known beforehand. */
export function whyNotAcceptable(offer: Game, taker: Taker | undefined, guests?: Guests): string | undefined {
  if (offer.barred !== "" && offer.barred === taker?.name) return t.youLeftSeat;
  if (!offer.isMatch || !offer.rated || taker?.member !== false) return undefined;
  return guests ? t.membersStake({ stake: amount(guests.min_stake) }) : t.membersOnly;
}

const SAME_TERMS = [
  "size",
  "winLength",
  "rule",
  "opening",
  "clockSeconds",
  "incrementSeconds",
  "moveSeconds",
  "rated",
] as const;

/** The seat that "Play now" leads to: somebody else's on these terms, or else the player's own. */
export function fittingSeat(seats: Game[], terms: Terms, taker: Taker): Game | undefined {
  const fitting = seats.filter(
    (seat) => SAME_TERMS.every((term) => seat[term] === terms[term]) && !whyNotAcceptable(seat, taker),
  );
  return fitting.find((seat) => seat.host !== taker.name) ?? fitting[0];
}

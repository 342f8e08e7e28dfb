import * as t from "#messages/game";
import type { Game } from "./model";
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

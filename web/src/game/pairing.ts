import { type Game, isOpenSeat, type Setup, type Terms } from "./model";

/** After this long, an open seat's host has probably gone. */
export const HOST_PRESENT_SECONDS = 600;
/** `seek` looks at the seats of the last two minutes. This leaves a wallet time to sign. */
const SEEK_SECONDS = 90;
/** `seek` looks at the newest 40 seats. This leaves room for ten more meanwhile. */
const SEEK_SEATS = 30;

const TERMS = [
  "size",
  "winLength",
  "rule",
  "opening",
  "clockSeconds",
  "incrementSeconds",
  "moveSeconds",
  "rated",
] as const;

/** Whether a match is on these terms, whoever opens. */
export function hasTerms(game: Game, terms: Terms): boolean {
  return game.isMatch && TERMS.every((term) => game[term] === terms[term]);
}

export interface Seeker {
  name: string;
  /** Their own games. */
  games: Game[];
  /** Hosts whose seats they will not take. */
  avoids: readonly string[];
}

/** Whether a seat's host is probably there. A seat that a taker has left is older than it says. */
function isRecent(seat: Game, now: number): boolean {
  return seat.round === 1 && now - seat.since <= HOST_PRESENT_SECONDS;
}

function isPromising(seat: Game, terms: Terms, { name, avoids }: Seeker, now: number): boolean {
  return isRecent(seat, now) && hasTerms(seat, terms) && seat.host !== name && !avoids.includes(seat.host);
}

export type Way =
  /** Their own seat is waiting already. */
  | { kind: "wait"; seat: Game }
  | { kind: "accept"; seat: Game; closing: Game[] }
  /** `hosts` says that no seat is in sight, so it will probably offer one. */
  | { kind: "seek"; hosts: boolean; closing: Game[] };

/**
 * How Play now gets a player a match. `seats` are the newest, in order. `seek` is used wherever it would find
 * the seat, since it loses no race: whoever comes second offers a seat to the third.
 */
export function wayToMatch(seats: Game[], terms: Terms, seeker: Seeker, now: number): Way {
  const closing = seeker.games.filter(
    (game) => game.host === seeker.name && isOpenSeat(game) && hasTerms(game, terms),
  );
  const own = closing.find((seat) => isRecent(seat, now));
  const seat = seats.find((other) => isPromising(other, terms, seeker, now));
  if (!seat) return own ? { kind: "wait", seat: own } : { kind: "seek", hosts: true, closing };
  const isInSight =
    seats.indexOf(seat) < SEEK_SEATS && now - seat.since <= SEEK_SECONDS && seat.first === terms.first;
  return isInSight ? { kind: "seek", hosts: false, closing } : { kind: "accept", seat, closing };
}

/** Somebody else's offer that gives the host of this one the same match, so that neither need go on waiting. */
export function twinOf(offer: Setup, seats: Game[], seeker: Seeker, now: number): Game | undefined {
  if (!offer.challenger) return seats.find((seat) => isPromising(seat, offer, seeker, now));
  return seeker.games.find(
    (game) => game.phase === "offered" && game.host === offer.challenger && hasTerms(game, offer),
  );
}

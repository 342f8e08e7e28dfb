import { type Game, seatOf } from "../game/model";
import { entryOf, isInPlay, type Sheet } from "./model";
import { presentBoards } from "./results";

// When `advance` is worth sending, and whose page sends it.

/** Long enough for another page's `advance` to show in the tables. */
export const TURN_SECONDS = 3;
/** Every page has had its turn by then, so nobody's is going to send it. */
export const STALLED_SECONDS = 50;

function endOf({ phase, since, deadline = Number.POSITIVE_INFINITY }: Game): number {
  return phase === "over" ? since : deadline + 1;
}

/**
 * The chain second from which to send `advance`, as things stand. While a set is in play only its last ending
 * is worth a call, or the lateness of `me`'s own game. `games` are its rows, or undefined if they are not known.
 */
export function workDueAt(sheet: Sheet, games: Game[] | undefined, me?: string): number {
  const { tournament } = sheet;
  if (!isInPlay(tournament)) return (!tournament.settled && tournament.due) || Number.POSITIVE_INFINITY;
  if (!games) return Number.POSITIVE_INFINITY;
  const own = games.find((game) => seatOf(game, me) && game.phase !== "over");
  if (own) return endOf(own);
  const pending = presentBoards(sheet).filter(({ points }) => !points);
  // A row that has gone ends the tournament.
  const rows = pending.map(({ id }) => games.find((game) => game.id === id));
  return rows.includes(undefined) ? 0 : Math.max(0, ...rows.map((game) => (game ? endOf(game) : 0)));
}

/**
 * How long an entrant's page leaves the work to others. They go by seed, from one seed further on in each set
 * so that the cost is shared. Later turns are shared by more and more, and the absent come last.
 */
export function waitSeconds(sheet: Sheet, me: string): number {
  const present = sheet.entries.filter(({ presence }) => presence === "present");
  const entry = entryOf(sheet, me);
  const index = entry ? present.indexOf(entry) : -1;
  const first = sheet.tournament.setsCounted % present.length;
  const place = index < 0 ? present.length : (index - first + present.length) % present.length;
  return TURN_SECONDS * (place < 4 ? place : Math.floor(2 * Math.log2(place)));
}

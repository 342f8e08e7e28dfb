import { secondsOf } from "../chain/node";
import type { Clocks, Rules } from "../game/model";
import type { Tables } from "../generated/tournaments";

export type Format = "swiss" | "roundrobin";
export type Admission = "open" | "members" | "invited";
export type Entry = Tables["entries"];
export type RoundRow = Tables["rounds"];

/** What an organiser announces. Times are chain seconds. */
export interface Announcement extends Rules, Clocks {
  title: string;
  format: Format;
  /** 0 in a round robin, where the field decides. */
  rounds: number;
  /** For each pairing. */
  games: number;
  maxPlayers: number;
  admission: Admission;
  starts: number;
  breakSeconds: number;
  rated: boolean;
  fee: string;
  /** Percentages of the pot, from first place down. */
  prizes: number[];
}

/** A `tournaments` row in the page's terms. A set is one game on every board, and a time of 0 is none. */
export interface Tournament extends Announcement {
  id: string;
  organiser: string;
  status: "open" | "running" | "finished" | "cancelled";
  reason: string;
  entrants: number;
  /** 0 until the start. */
  totalRounds: number;
  roundsPaired: number;
  setsBegun: number;
  setsCounted: number;
  /** When the next set is due. 0 while one is in play. */
  nextSet: number;
  /** When `advance` next has work, unless a game ends first. */
  due: number;
  ended: number;
  /** It has ended, its games are closed, and its money has been sent. */
  settled: boolean;
  pot: string;
  /** The organiser's part of the pot. */
  sponsored: string;
  organiserOwed: string;
}

/** A tournament with its entrants, by seed, and the rounds that are paired. */
export interface Sheet {
  tournament: Tournament;
  entries: Entry[];
  rounds: RoundRow[];
}

/** A round and a game of it, both counted from 1. */
export interface SetNumber {
  round: number;
  game: number;
}

const SHORTEST_FIRST_TURN_SECONDS = 120;
const SHORTEST_WINDOW_SECONDS = 900;
const KEPT_SECONDS = 7 * 86_400;

export function tournamentFromRow(row: Tables["tournaments"]): Tournament {
  return {
    id: String(row.id),
    organiser: row.organiser,
    title: row.title,
    format: row.format as Format,
    rounds: row.rounds,
    games: row.games,
    maxPlayers: row.max_players,
    admission: row.admission as Admission,
    starts: secondsOf(row.starts),
    breakSeconds: row.break_seconds,
    size: row.size,
    winLength: row.win_length,
    rule: row.rule as Rules["rule"],
    opening: row.opening as Rules["opening"],
    clockSeconds: row.clock_seconds,
    incrementSeconds: row.increment_seconds,
    moveSeconds: row.move_seconds,
    rated: row.rated,
    fee: row.fee,
    prizes: row.prizes,

    status: row.status as Tournament["status"],
    reason: row.reason,
    entrants: row.entrants,
    totalRounds: row.total_rounds,
    roundsPaired: row.rounds_paired,
    setsBegun: row.sets_begun,
    setsCounted: row.sets_counted,
    nextSet: secondsOf(row.next_set),
    due: secondsOf(row.due),
    ended: secondsOf(row.ended),
    settled: row.settled,
    pot: row.pot,
    sponsored: row.sponsored,
    organiserOwed: row.organiser_owed,
  };
}

/** Whether a link's text can be the id of a tournament. */
export function isTournamentId(text: string): boolean {
  return /^[1-9]\d{0,14}$/.test(text);
}

export function hasEnded({ status }: Tournament): boolean {
  return status === "finished" || status === "cancelled";
}

/** Every board of the present set has started, and the set is not yet counted. */
export function isInPlay({ status, nextSet }: Tournament): boolean {
  return status === "running" && nextSet === 0;
}

export function isRemovable(tournament: Tournament, now: number): boolean {
  return tournament.settled && now >= tournament.ended + KEPT_SECONDS;
}

/** The rounds of a field that has started, or else of a full one. */
export function roundsOf(terms: Announcement & { totalRounds?: number }): number {
  const { format, rounds, maxPlayers, totalRounds } = terms;
  return totalRounds || (format === "swiss" ? rounds : maxPlayers - 1 + (maxPlayers % 2));
}

/** The set that is in play, or else the next. */
export function presentSet({ setsCounted, games }: Tournament): SetNumber {
  return { round: Math.floor(setsCounted / games) + 1, game: (setsCounted % games) + 1 };
}

export function firstTurnSeconds({ clockSeconds, moveSeconds }: Clocks): number {
  return moveSeconds || Math.max(SHORTEST_FIRST_TURN_SECONDS, Math.floor(clockSeconds / 10));
}

/** How long after it is due a set may still start. */
export function windowSeconds(clocks: Clocks): number {
  return Math.max(SHORTEST_WINDOW_SECONDS, firstTurnSeconds(clocks));
}

/** Its players sit through it, as opposed to looking in now and then. */
export function isOneSitting(clocks: Clocks): boolean {
  return firstTurnSeconds(clocks) <= SHORTEST_WINDOW_SECONDS;
}

export function takesEntries(tournament: Tournament, now: number): boolean {
  const { format, starts, rounds, roundsPaired, nextSet } = tournament;
  if (hasEnded(tournament)) return false;
  if (format === "roundrobin") return now < starts;
  return 2 * roundsPaired < rounds && (nextSet === 0 || now <= nextSet + windowSeconds(tournament));
}

export function entryOf({ entries }: Pick<Sheet, "entries">, player: string | undefined): Entry | undefined {
  return entries.find((entry) => entry.player === player);
}

/** Before the start nobody has a rank, so that is the order of entry. */
export function byRank(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => a.rank - b.rank || a.seed - b.seed);
}

/** The contract keeps scores in hundredths. */
export function scoreOf(hundredths: number): number {
  return hundredths / 100;
}

import { type Announcement, roundsOf } from "./model";

// What a tournament takes, in RAM and in time. The bytes are those of contracts/tournaments/src/ram.rs.

const ROW = 112;
const INDEX = 128;
/** The fixed parts of a tournament's row, an entry, a round and a paired game. */
const LENGTHS = { tournament: 180, entry: 73, round: 3, game: 242 };
/** The tables' headers and the contract's balance row. */
const CONTRACT_EXTRA = 928;

/** A game of five in a row seldom has more stones. */
const USUAL_STONES = 40;
/** Of a limit on each move, players use about this much. */
const USUAL_SHARE = 1 / 4;

function listBytes(items: number, each = 1): number {
  return (items < 0x80 ? 1 : 2) + items * each;
}

export function titleBytes(title: string): number {
  return new TextEncoder().encode(title).length;
}

/** The most that the organiser is billed. `remove` gives it back. */
export function organiserRam(terms: Announcement): number {
  const boards = Math.floor(terms.maxPlayers / 2);
  const games = boards * terms.games;
  const own = LENGTHS.tournament + listBytes(titleBytes(terms.title)) + listBytes(terms.prizes.length);
  const round = LENGTHS.round + 2 * listBytes(boards) + listBytes(games) + listBytes(games, 8);
  const entries = terms.maxPlayers * (LENGTHS.entry + ROW + INDEX);
  return own + ROW + 2 * INDEX + entries + roundsOf(terms) * (round + ROW) + 4 * ROW;
}

/** The most that the contract's account must have free, for the games. */
export function contractRam({ maxPlayers, size }: Announcement): number {
  const game = LENGTHS.game + listBytes(size ** 2) + listBytes(size ** 2, 2) + ROW + 3 * INDEX;
  return Math.floor(maxPlayers / 2) * game + CONTRACT_EXTRA;
}

/** The bytes to buy. The system contract's rounding gives slightly fewer than it is asked for. */
export function shortfall(needed: number, free: number): number {
  return needed > free ? Math.ceil((needed - free) * 1.01) + 16 : 0;
}

/** A guess at how long it lasts. A set waits for its slowest game, which uses up most of its clocks. */
export function lengthSeconds(terms: Announcement & { totalRounds?: number }): number {
  const { size, clockSeconds, incrementSeconds, moveSeconds, breakSeconds } = terms;
  const stones = Math.min(size ** 2, USUAL_STONES);
  const limits = [
    moveSeconds * stones * USUAL_SHARE,
    clockSeconds && (1.5 * clockSeconds * stones) / USUAL_STONES + incrementSeconds * stones,
  ];
  const sets = roundsOf(terms) * terms.games;
  return Math.round(sets * Math.min(...limits.filter(Boolean)) + (sets - 1) * breakSeconds);
}

/** A length of time, no more exact than a guess deserves. */
export function roughly(seconds: number): number {
  const unit = seconds >= 36 * 3600 ? 86_400 : seconds >= 100 * 60 ? 3600 : 300;
  return Math.max(1, Math.round(seconds / unit)) * unit;
}

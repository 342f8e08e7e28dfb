import { type Game, victorOf } from "../game/model";
import { type Entry, hasEnded, presentSet, type RoundRow, type SetNumber, type Sheet } from "./model";

// What the `rounds` rows say: who met whom, and how each game went.

/** One game of a pairing, as one of its players sees it. */
export interface GameResult {
  /** Undefined if it has not started, or never will. */
  id?: string;
  /** Each player's, ours first. Undefined until it is over. */
  points?: readonly [number, number];
  isForfeit: boolean;
}

export interface Board extends GameResult {
  players: [Entry, Entry];
}

/** A player's round. Undefined where they were not paired. */
export type Meeting = { opponent: Entry; games: GameResult[] } | "bye" | undefined;

/** By the low three bits of a result. */
const VERDICTS: Omit<GameResult, "id">[] = [
  { isForfeit: false },
  { points: [1, 0], isForfeit: false },
  { points: [0, 1], isForfeit: false },
  { points: [0.5, 0.5], isForfeit: false },
  { points: [1, 0], isForfeit: true },
  { points: [0, 1], isForfeit: true },
  { points: [0, 0], isForfeit: true },
  { points: [0, 0], isForfeit: false },
];

function idAt({ game_ids }: RoundRow, slot: number): string | undefined {
  return Number(game_ids[slot]) ? String(game_ids[slot]) : undefined;
}

/** How a game that is over will be recorded for `first`. */
function verdictOf(game: Game, first: string): Omit<GameResult, "id"> {
  const victor = victorOf(game);
  const points = victor ? Number(game[victor] === first) : 0.5;
  return { points: [points, 1 - points], isForfeit: game.pairing?.forfeit !== undefined };
}

/** A set's boards. `live` gives the results that `advance` has yet to record. */
export function boardsOf(sheet: Sheet, { round, game }: SetNumber, live: Game[] = []): Board[] {
  const row = sheet.rounds[round - 1];
  if (!row) return [];
  return row.firsts.slice(0, row.boards).flatMap((seed, board) => {
    const [first, second] = [sheet.entries[seed - 1], sheet.entries[(row.seconds[board] ?? 0) - 1]];
    if (!first || !second) return [];
    const slot = board * sheet.tournament.games + game - 1;
    const id = idAt(row, slot);
    const recorded = VERDICTS[(row.results[slot] ?? 0) & 7];
    const ended = live.find((game) => game.id === id && game.phase === "over");
    const verdict = !recorded?.points && ended ? verdictOf(ended, first.player) : recorded;
    return { isForfeit: false, ...verdict, id, players: [first, second] };
  });
}

/** The boards of the set that has begun and is not yet counted. */
export function presentBoards(sheet: Sheet, live?: Game[]): Board[] {
  const { tournament } = sheet;
  const hasBegun = tournament.status === "running" && tournament.setsBegun > tournament.setsCounted;
  return hasBegun ? boardsOf(sheet, presentSet(tournament), live) : [];
}

export function boardOf(sheet: Sheet, me: string | undefined, live?: Game[]): Board | undefined {
  return presentBoards(sheet, live).find(({ players }) => players.some(({ player }) => player === me));
}

/** Why an entrant has no games in the present round. Undefined if they have, or it is not paired yet. */
export function restOf({ tournament, rounds }: Sheet, { seed }: Entry): "bye" | "unpaired" | undefined {
  const row = rounds[presentSet(tournament).round - 1];
  if (!row || [...row.firsts, ...row.seconds].includes(seed)) return undefined;
  return row.bye === seed ? "bye" : "unpaired";
}

export function setOfGame({ tournament: { games }, rounds }: Sheet, id: string): SetNumber | undefined {
  for (const row of rounds) {
    const slot = row.game_ids.findIndex((other) => String(other) === id);
    if (slot >= 0) return { round: row.number, game: (slot % games) + 1 };
  }
  return undefined;
}

/** For each round that counts or yet may, each seed's meeting. */
export function meetingsOf(sheet: Sheet, live?: Game[]): Map<number, Meeting>[] {
  const { tournament } = sheet;
  const sets = hasEnded(tournament) ? tournament.setsCounted : tournament.setsBegun;
  return sheet.rounds.slice(0, Math.ceil(sets / tournament.games)).map(({ number: round, bye }) => {
    const meetings = new Map<number, Exclude<Meeting, "bye">>();
    const note = ({ seed }: Entry, opponent: Entry, result: GameResult) =>
      meetings.set(seed, { opponent, games: [...(meetings.get(seed)?.games ?? []), result] });
    const games = Math.min(tournament.games, sets - (round - 1) * tournament.games);
    for (let game = 1; game <= games; game++) {
      for (const { players, ...result } of boardsOf(sheet, { round, game }, live)) {
        const { points } = result;
        note(players[0], players[1], result);
        note(players[1], players[0], { ...result, points: points && [points[1], points[0]] });
      }
    }
    return new Map<number, Meeting>([...meetings, [bye, "bye"]]);
  });
}

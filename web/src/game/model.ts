/** A seat is not a mark: in a match X goes to whoever owns the first stone, and Swap2 can change that. */
export type Seat = "host" | "challenger";
export type Mark = "x" | "o";
export type BySeat<Value> = Record<Seat, Value>;
export type Board = readonly (Mark | undefined)[];
export type Rule = "freestyle" | "exact";
export type Opening = "free" | "swap2";
export type Choice = Mark | "add";
/** "toss" and "oracle" both wait for the oracle: for who starts, and for the classic bot's move. */
export type Phase = "offered" | "toss" | "oracle" | "playing" | "choosing" | "over";

export const SEATS: readonly Seat[] = ["host", "challenger"];

export interface Shape {
  size: number;
  winLength: number;
}

export interface Rules extends Shape {
  rule: Rule;
  opening: Opening;
}

/** A total for each player with its increment, and a limit on each turn. 0 is none. */
export interface Clocks {
  clockSeconds: number;
  incrementSeconds: number;
  moveSeconds: number;
}

export interface Terms extends Rules, Clocks {
  /** Who places the first stone. */
  first: Seat | "toss";
  rated: boolean;
}

/** What a host chooses. An empty challenger leaves the seat open; an empty bot level means people. */
export interface Setup extends Terms {
  challenger: string;
  botLevel: string;
}

/** Enough to draw a round's stones. */
export interface Stones {
  size: number;
  /** False for the games of `create` and `newgame`, where the host is X whoever starts. */
  isMatch: boolean;
  /** Who owns the first stone, and so every second one after it. */
  starter?: Seat;
  /** Cell indexes, in the order played. */
  moves: number[];
}

/** What a table row and a round's log have in common. */
export interface Round extends Setup, Stones {
  id: string;
  round: number;
  host: string;
  /** Who placed the first stone, or is to. */
  opener?: Seat;
  /** The Swap2 choices so far: the responder's, then after "add" the opener's. */
  choices: Choice[];
  winner?: Seat;
  reason: string;
  reward: string;
  payout: string;
}

/** What a match has that a tournament started. */
export interface Pairing {
  tournament: string;
  /** The account of the tournaments contract. */
  pairer: string;
  /** Who left or was late before play was under way, and so lost in the tournament. */
  forfeit?: Seat;
}

/** A `games` row in the page's terms. Times are chain seconds. */
export interface Game extends Round {
  phase: Phase;
  wasOpenSeat: boolean;
  /** Who must place a stone or choose. */
  turn?: Seat;
  drawOffer?: Seat;
  since: number;
  deadline?: number;
  /** Each total's seconds; for the player on turn, as of `runningSince`. */
  totals: BySeat<number>;
  runningSince?: number;
  /** Points over this match and those that it is a rematch of. */
  score: BySeat<number>;
  rematchId?: string;
  rematchOf?: string;
  /** Who last left this open seat, and cannot take it again. */
  barred: string;
  pairing?: Pairing;
}

type Players = Pick<Round, "host" | "challenger">;

export function other(mark: Mark): Mark {
  return mark === "x" ? "o" : "x";
}

export function otherSeat(seat: Seat): Seat {
  return seat === "host" ? "challenger" : "host";
}

export function seatOf(game: Players, name: string | undefined): Seat | undefined {
  return name ? SEATS.find((seat) => game[seat] === name) : undefined;
}

export function isBot(game: Pick<Round, "botLevel">, seat: Seat): boolean {
  return seat === "challenger" && game.botLevel !== "";
}

/** The classic bot's moves come from the oracle. */
export function isClassicBot(game: Pick<Setup, "botLevel" | "size">): boolean {
  return game.botLevel === "random" && game.size === 3;
}

/** Whether Swap2, if the round has it, has decided who plays X. */
export function hasSides(game: Pick<Round, "opening" | "choices">): boolean {
  return game.opening === "free" || game.choices.some((choice) => choice !== "add");
}

/** Undefined until the toss and Swap2 have decided it. */
export function markOf(game: Round, seat: Seat): Mark | undefined {
  if (!game.isMatch) return seat === "host" ? "x" : "o";
  if (!game.starter || !hasSides(game)) return undefined;
  return seat === game.starter ? "x" : "o";
}

/** The mark of stone number `index`, counted from 0, whether or not it is placed yet. */
export function markAt(game: Pick<Stones, "isMatch" | "starter">, index: number): Mark {
  const first = game.isMatch || game.starter !== "challenger" ? "x" : "o";
  return index % 2 === 0 ? first : other(first);
}

export function ownerOf(game: Pick<Stones, "starter">, index: number): Seat {
  const starter = game.starter ?? "host";
  return index % 2 === 0 ? starter : otherSeat(starter);
}

/** Who put a stone down. In a Swap2 opening that need not be who came to own it. */
export function placerOf(
  game: Pick<Round, "opening" | "opener" | "starter" | "choices">,
  index: number,
): Seat {
  const opener = game.opener ?? "host";
  if (game.opening === "swap2" && index < 3) return opener;
  if (game.choices[0] === "add" && index < 5) return otherSeat(opener);
  return ownerOf(game, index);
}

export function boardAfter(game: Stones, moveCount: number = game.moves.length): Board {
  const board = new Array<Mark | undefined>(game.size * game.size).fill(undefined);
  game.moves.slice(0, moveCount).forEach((cell, index) => {
    board[cell] = markAt(game, index);
  });
  return board;
}

/** Until both sides have placed a stone or chosen, an ending is an abort and counts for nothing. */
export function isUnderWay(game: Pick<Round, "opening" | "choices" | "moves">): boolean {
  return game.opening === "swap2" ? game.choices.length > 0 : game.moves.length >= 2;
}

/** Whether a person has to place a stone or choose. */
export function isOnTheClock(game: Game): boolean {
  return game.phase === "playing" || game.phase === "choosing";
}

export function isOverdue(game: Game, now: number): boolean {
  return isOnTheClock(game) && game.deadline !== undefined && now > game.deadline;
}

export function isTurnOf(game: Game, name: string | undefined): boolean {
  return isOnTheClock(game) && game.turn === seatOf(game, name);
}

export function isOpenSeat(game: Game): boolean {
  return game.phase === "offered" && game.challenger === "";
}

/** A game that someone set up with this player by name, and that they have not yet answered. */
export function isChallengeTo(game: Game, name: string | undefined): boolean {
  if (game.challenger !== name) return false;
  if (game.isMatch) return game.phase === "offered";
  // `create` and `newgame` ask for no consent: the first move is the answer.
  const hasMoved = game.moves.length >= (game.starter === "challenger" ? 1 : 2);
  return !game.wasOpenSeat && game.round === 1 && game.phase !== "over" && !hasMoved;
}

export function isDeadOffer(game: Pick<Round, "reason">): boolean {
  return game.reason === "withdrawn" || game.reason === "declined";
}

/** Whether a finished round was won or drawn, as opposed to called off. */
export function hasResult(game: Pick<Round, "winner" | "reason">): boolean {
  return game.winner !== undefined || ["full", "agreed"].includes(game.reason);
}

/** Who won, by forfeit too. The game counts a forfeit as an abort, and a tournament as a loss. */
export function victorOf({ winner, pairing }: Pick<Game, "winner" | "pairing">): Seat | undefined {
  return pairing?.forfeit ? otherSeat(pairing.forfeit) : winner;
}

/** The one kind of game that moves the ladder. */
export function isLadderGame(terms: Terms): boolean {
  const { rated, size, winLength, rule, opening } = terms;
  return rated && size === 15 && winLength === 5 && rule === "exact" && opening === "swap2";
}

/** How long the contract keeps a result between people on show. */
const RESULT_SHOWN_SECONDS = 60;

/** Whether the host can remove a game with nothing conceded. */
export function isClosable(game: Game, now: number): boolean {
  const held = game.isMatch && game.botLevel === "" && hasResult(game);
  return game.phase === "over" && !game.pairing && (!held || now > game.since + RESULT_SHOWN_SECONDS);
}

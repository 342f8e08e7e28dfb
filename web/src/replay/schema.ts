import * as v from "valibot";
import * as t from "#messages/history";
import { LEVELS } from "../engine/rules";
import { positionAfter, type WinRule, winningLines } from "../game/geometry";
import { hasSides, type Mark, ownerOf, type Round, SEATS } from "../game/model";
import { fitsSwap2, SIZES } from "../game/setup";
import { hostOfVisitor, isAccountName, PRACTICE_PLAYER, SECOND_PLAYER } from "../names";
import { STONES_AT_CHOICE, starterAfter } from "./order";

// A finished round from a link, the history service or storage is shown only once it has passed this.

const WIN_REASONS = ["line", "resigned", "timeout"];
const OTHER_REASONS = ["full", "agreed", "aborted", "expired"];
const SWAP2_CHOICES = ["", "x", "o", "add", "add,x", "add,o"];

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const ACCOUNT = v.pipe(v.string(), v.check(isAccountName));
const VISITOR = v.pipe(
  v.string(),
  v.check((name) => isAccountName(hostOfVisitor(name) ?? "")),
);
const uint32 = whole(0, 2 ** 32 - 1);
const nameOrNone = v.union([v.literal(""), ACCOUNT]);
const seat = v.picklist(SEATS);

export const ROUND_FIELDS = {
  /** Empty for a practice game. */
  id: v.pipe(v.string(), v.regex(/^\d{0,15}$/)),
  round: uint32,
  isMatch: v.boolean(),
  host: v.union([v.literal(PRACTICE_PLAYER), ACCOUNT]),
  challenger: v.union([nameOrNone, VISITOR, v.literal(SECOND_PLAYER)]),
  botLevel: v.picklist(["", ...LEVELS]),
  size: whole(SIZES.least, SIZES.most),
  winLength: whole(SIZES.least, SIZES.most),
  rule: v.picklist(["freestyle", "exact"]),
  opening: v.picklist(["free", "swap2"]),
  first: v.picklist([...SEATS, "toss"]),
  rated: v.boolean(),
  clockSeconds: uint32,
  incrementSeconds: uint32,
  moveSeconds: uint32,
  opener: v.optional(seat),
  starter: v.optional(seat),
  choices: v.array(v.picklist(["x", "o", "add"])),
  moves: v.pipe(v.array(uint32), v.maxLength(SIZES.most ** 2)),
  winner: v.optional(seat),
  reason: v.picklist([...WIN_REASONS, ...OTHER_REASONS]),
  reward: v.pipe(v.string(), v.regex(/^(\d{1,19}(\.\d{1,18})? [A-Z]{0,7})?$/)),
  payout: nameOrNone,
};

function hasLegalOpening(round: Round): boolean {
  const { choices, moves, opener, starter } = round;
  if (!opener) return !starter && moves.length === 0 && choices.length === 0;
  if (starter !== starterAfter(opener, choices)) return false;
  if (round.opening === "free") return choices.length === 0;
  return (
    fitsSwap2(round) &&
    SWAP2_CHOICES.includes(choices.join()) &&
    moves.length >= (STONES_AT_CHOICE[choices.length - 1] ?? 0) &&
    (hasSides(round) || moves.length <= (STONES_AT_CHOICE[choices.length] ?? 0))
  );
}

/** Why these stones could not have been placed in turn, if so, in a sentence. */
export function illegalMove(game: WinRule & { moves: readonly number[] }): string | undefined {
  const board = new Array<Mark | undefined>(game.size ** 2).fill(undefined);
  let won = false;
  for (const [index, cell] of game.moves.entries()) {
    if (won) return t.moveAfterWin({ move: index + 1 });
    if (cell >= board.length) return t.moveOffBoard({ move: index + 1 });
    if (board[cell]) return t.moveOnTakenCell({ move: index + 1 });
    const mark = index % 2 === 0 ? "x" : "o";
    board[cell] = mark;
    won = winningLines(game, board, cell, mark).length > 0;
  }
  return undefined;
}

/** Why no game could have gone as `round` says, if so, in a sentence. */
export function impossibility(round: Round): string | undefined {
  const { size, moves, reason, winner } = round;
  if (round.winLength > size) return t.lineTooLong;
  if (!hasLegalOpening(round)) return t.illegalOpening;
  const illegal = illegalMove(round);
  if (illegal) return illegal;
  const won = positionAfter(round).winning.size > 0;
  const fits =
    WIN_REASONS.includes(reason) === (winner !== undefined) &&
    (reason === "line") === won &&
    (reason === "full") === (!won && moves.length === size * size) &&
    (!won || winner === ownerOf(round, moves.length - 1));
  return fits ? undefined : t.wrongResult;
}

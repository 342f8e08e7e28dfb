import * as t from "#messages/study";
import { SIZES } from "../game/setup";
import { Problem } from "../problems";
import { illegalMove } from "../replay/schema";
import { USUAL } from "./link";
import type { GameRecord } from "./study";

// What the readers of every format share. Each throws a `Problem` that names the cause, and the move if it can.

const QUOTED_LETTERS = 20;

/** A stone's column and row, from 0 at the top left, and how the source wrote it. */
export interface Point {
  column: number;
  row: number;
  text: string;
}

/** A game as its source has it. What that leaves unsaid is as usual. */
export interface Source extends Partial<Omit<GameRecord, "moves">> {
  points: Point[];
}

export function unreadable(cause: string): Problem {
  return new Problem(t.unreadable, cause);
}

export function notAMove(index: number, text: string): Problem {
  const cut = text.length > QUOTED_LETTERS ? `${text.slice(0, QUOTED_LETTERS)}…` : text;
  return unreadable(t.notAMove({ move: index + 1, text: cut }));
}

export function squareSize(width: string, height: string = width): number {
  const size = Number(width);
  const fits = Number.isInteger(size) && size >= SIZES.least && size <= SIZES.most;
  if (fits && size === Number(height)) return size;
  throw unreadable(t.badSize({ width: width.slice(0, 9), height: height.slice(0, 9), ...SIZES }));
}

export function checked({ points, ...stated }: Source): GameRecord {
  const { size = USUAL.size, winLength = Math.min(size, USUAL.winLength), first = "x" } = stated;
  if (winLength < SIZES.least || winLength > size) throw unreadable(t.badLength({ winLength, size }));
  const moves = points.map(({ column, row, text }, index) => {
    if (Math.min(column, row) >= 0 && Math.max(column, row) < size) return row * size + column;
    throw unreadable(t.offBoard({ move: index + 1, text, size }));
  });
  const under = (rule: GameRecord["rule"]) => ({ size, winLength, rule, first, moves });
  // Few sources say the rule. Play that goes on after six in a row shows it.
  const record = under(stated.rule ?? (illegalMove(under("freestyle")) ? "exact" : "freestyle"));
  const cause = illegalMove(record);
  if (cause) throw unreadable(cause);
  return record;
}

import type { WinRule } from "../game/geometry";
import type { Mark, Round, Rule } from "../game/model";
import { roundOf } from "../practice/game";
import { illegalMove } from "../replay/schema";

/** A game's rules and stones, with nothing of who played it. */
export interface GameRecord extends WinRule {
  /** The first stone's mark. */
  first: Mark;
  moves: number[];
}

export interface Study extends Omit<GameRecord, "moves"> {
  /** Each from the empty board. The first is the game that was opened, and never changes. */
  lines: number[][];
  line: number;
  /** How many of that line's stones are on the board. */
  shown: number;
}

export function studyOf({ moves, ...rules }: GameRecord): Study {
  return { ...rules, lines: [moves], line: 0, shown: moves.length };
}

/** The line that is being looked at, to its end. */
export function recordOf({ size, winLength, rule, first, lines, line }: Study): GameRecord {
  return { size, winLength, rule, first, moves: lines[line] ?? [] };
}

/** As a round between players called X and O, which the views of a replay can show. */
export function roundFrom({ first, moves, ...rules }: GameRecord): Round {
  const opener = first === "x" ? "host" : "challenger";
  const round = roundOf({ ...rules, opening: "free", level: "deep", opener, steps: moves });
  return { ...round, isMatch: false, host: "X", challenger: "O", botLevel: "" };
}

/** How many stones two lines begin with in common. */
export function sharedStones(one: readonly number[], other: readonly number[]): number {
  const differs = one.findIndex((cell, index) => cell !== other[index]);
  return differs < 0 ? one.length : differs;
}

/** Follows a line that has this stone next. Failing that, it lengthens this line or starts another. */
export function withStone(study: Study, cell: number): Study {
  const { lines, line, shown } = study;
  const current = lines[line] ?? [];
  const moves = [...current.slice(0, shown), cell];
  const follows = (other: number[]) => sharedStones(moves, other) === moves.length;
  const known = follows(current) ? line : lines.findIndex(follows);
  if (known >= 0) return { ...study, line: known, shown: moves.length };
  const index = line > 0 && shown === current.length ? line : lines.length;
  return { ...study, lines: lines.toSpliced(index, 1, moves), line: index, shown: moves.length };
}

/** Where a line leaves those before it: after so many stones. */
export function branchOf({ lines }: Study, index: number): number {
  return Math.max(0, ...lines.slice(0, index).map((other) => sharedStones(lines[index] ?? [], other)));
}

/** Drops the line that is being looked at, and goes back to where it branched off. */
export function withoutLine(study: Study): Study {
  const dropped = study.lines[study.line] ?? [];
  const lines = study.lines.toSpliced(study.line, 1);
  const shared = lines.map((other) => sharedStones(dropped, other));
  const shown = Math.max(...shared);
  return { ...study, lines, line: shared.indexOf(shown), shown };
}

/** Removes the last stone of a line that was tried. Anywhere else it only steps back. */
export function takenBack(study: Study): Study {
  const { lines, line } = study;
  const shown = Math.max(study.shown - 1, 0);
  const current = lines[line] ?? [];
  if (line === 0 || study.shown < current.length) return { ...study, shown };
  const dropped = withoutLine(study);
  return dropped.shown >= shown
    ? { ...dropped, shown }
    : { ...study, lines: lines.with(line, current.slice(0, shown)), shown };
}

/** Undefined if a line would have ended sooner under that rule. */
export function underRule(study: Study, rule: Rule): Study | undefined {
  return study.lines.some((moves) => illegalMove({ ...study, rule, moves })) ? undefined : { ...study, rule };
}

import { type Board, boardAfter, type Mark, markAt, type Rules, type Stones } from "./model";

export type WinRule = Pick<Rules, "size" | "winLength" | "rule">;

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export function positionOf(size: number, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** The cell so many rows down and columns right, if the board has one. */
export function cellFrom(size: number, cell: number, down: number, right: number): number | undefined {
  const { row, column } = positionOf(size, cell);
  const inside = (index: number) => index >= 0 && index < size;
  return inside(row + down) && inside(column + right) ? cell + down * size + right : undefined;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

/** Players count rows from the bottom, though actions and tables count them from the top. */
export function rowName(size: number, row: number): string {
  return String(size - row);
}

/** A1 is the bottom left corner. */
export function cellName(size: number, cell: number): string {
  const { row, column } = positionOf(size, cell);
  return `${columnName(column)}${rowName(size, row)}`;
}

/** The unbroken line of `mark` through `cell` in each direction, from end to end. */
function linesThrough(size: number, board: Board, cell: number, mark: Mark): number[][] {
  const run = (down: number, right: number): number[] => {
    const cells: number[] = [];
    let next = cellFrom(size, cell, down, right);
    while (next !== undefined && board[next] === mark) {
      cells.push(next);
      next = cellFrom(size, next, down, right);
    }
    return cells;
  };
  return DIRECTIONS.map(([down, right]) => [...run(-down, -right).reverse(), cell, ...run(down, right)]);
}

/** The winning lines that `mark` makes by playing `cell`. */
export function winningLines(rules: WinRule, board: Board, cell: number, mark: Mark): number[][] {
  return linesThrough(rules.size, board, cell, mark).filter(({ length }) =>
    rules.rule === "exact" ? length === rules.winLength : length >= rules.winLength,
  );
}

/** The lines that `mark` makes by playing `cell` which are too long to win. */
export function overlines(rules: WinRule, board: Board, cell: number, mark: Mark): number[][] {
  if (rules.rule !== "exact") return [];
  return linesThrough(rules.size, board, cell, mark).filter(({ length }) => length > rules.winLength);
}

/** Whether the next stone wins if it goes on `cell`. */
export function winsWith(game: WinRule & Stones, cell: number): boolean {
  return winningLines(game, boardAfter(game), cell, markAt(game, game.moves.length)).length > 0;
}

export interface Position {
  board: Board;
  last?: number;
  winning: Set<number>;
  /** A line that either side has just made, too long to win. */
  overline: Set<number>;
}

/** What a board shows after so many stones. */
export function positionAfter(game: WinRule & Stones, count: number = game.moves.length): Position {
  const board = boardAfter(game, count);
  const madeBy = (index: number, find: typeof winningLines): number[][] => {
    const cell = game.moves[index];
    return cell === undefined ? [] : find(game, board, cell, markAt(game, index));
  };
  // A bot answers at once, so the stone before the last may be news too.
  const [overline] = [...madeBy(count - 1, overlines), ...madeBy(count - 2, overlines)];
  const winning = new Set(madeBy(count - 1, winningLines).flat());
  return { board, last: game.moves[count - 1], winning, overline: new Set(winning.size > 0 ? [] : overline) };
}

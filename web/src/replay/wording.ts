import * as t from "#messages/replay";
import { cellName } from "../game/geometry";
import { markAt, type Round } from "../game/model";

export function cellNames(size: number, cells: readonly number[]): string {
  return cells.map((cell) => cellName(size, cell)).join(" ");
}

/** For a line that starts after so many stones, and ends with the stone that wins. */
export function whoWins(round: Round, after: number, line: readonly number[]): string {
  const mark = markAt(round, after + line.length - 1).toUpperCase();
  return t.winsIn({ mark, moves: Math.ceil(line.length / 2) });
}

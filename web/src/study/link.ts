import { cellName } from "../game/geometry";
import type { GameRecord } from "./study";

/** What a string of moves is played on, unless it says otherwise. */
export const USUAL = { size: 15, winLength: 5, rule: "freestyle" } as const;

/** As other five-in-a-row programs copy a game: `h8i9…`. */
export function stringOf(size: number, moves: readonly number[]): string {
  return moves.map((cell) => cellName(size, cell).toLowerCase()).join("");
}

/** What follows `#/board/`: the string, after the rules if they are not the usual ones. `read.ts` reads it. */
export function codeOf({ size, winLength, rule, first, moves }: GameRecord): string {
  const rules = [size, winLength, rule, ...(first === "o" ? [first] : [])].join(".");
  return `${rules === Object.values(USUAL).join(".") ? "" : `${rules}-`}${stringOf(size, moves)}`;
}

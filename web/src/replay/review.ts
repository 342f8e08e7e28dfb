import { winningLines } from "../game/geometry";
import { boardAfter, markAt, type Round } from "../game/model";

/** For each position. Work is counted and not timed, so every device gives the same review. */
export const REVIEW_STEPS = 20_000_000;

export interface Finding {
  kind: "allowed" | "missed";
  /** The move at fault, counted from 0. */
  move: number;
  /** How many stones are on the board when the line starts. */
  after: number;
  /** Both sides' stones, from the winner's first to the winning one. */
  line: number[];
}

/** Whether whoever is to move after `count` stones has to stop a line at once. */
function mustBlock(round: Round, count: number): boolean {
  const board = boardAfter(round, count);
  const threat = markAt(round, count + 1);
  return board.some((stone, cell) => !stone && winningLines(round, board, cell, threat).length > 0);
}

/**
 * Reads the turning points from `lines`, which has the forced win that the search found for the side to move,
 * or nothing, after each number of stones.
 */
export function findingsIn(round: Round, lines: readonly number[][]): Finding[] {
  const findings: Finding[] = [];
  /** For the owner of the even stones and of the odd ones: their last known win, unless it has since gone. */
  const held: ({ after: number; line: number[] } | undefined)[] = [undefined, undefined];
  lines.forEach((line, after) => {
    const side = after % 2;
    const earlier = held[side];
    if (line.length > 0) {
      const lost = held[1 - side];
      if (lost) findings.push({ kind: "missed", move: lost.after, ...lost });
      if (!earlier && after > 0) findings.push({ kind: "allowed", move: after - 1, after, line });
      held[side] = { after, line };
      held[1 - side] = undefined;
    } else if (earlier) {
      // A win is not lost by playing its first move, nor while the loser delays it with threats.
      const followed = round.moves[earlier.after] === earlier.line[0];
      if (!followed && mustBlock(round, after) && earlier.line.length > 1) return;
      if (!followed) findings.push({ kind: "missed", move: earlier.after, ...earlier });
      held[side] = undefined;
    }
  });
  // A full board ends the game before the search gets another look.
  const last = round.reason === "full" ? held.find(Boolean) : undefined;
  if (last) findings.push({ kind: "missed", move: last.after, ...last });
  return findings.toSorted((a, b) => a.move - b.move || a.after - b.after);
}

/** `search` gives a forced win for the side to move after some moves, or nothing. */
export async function review(
  round: Round,
  search: (moves: number[]) => Promise<number[]>,
  onProgress: (done: number, all: number) => void,
): Promise<Finding[]> {
  // A game that was resigned or lost on time has one more position to look at: its last.
  const positions = round.moves.length + (["line", "full"].includes(round.reason) ? 0 : 1);
  const lines: number[][] = [];
  while (lines.length < positions) {
    lines.push(await search(round.moves.slice(0, lines.length)));
    onProgress(lines.length, positions);
  }
  return findingsIn(round, lines);
}

import { type Analysis, LOST, WON } from "../engine/rules";
import { winningLines } from "../game/geometry";
import { boardAfter, markAt, ownerOf, type Round } from "../game/model";

/** For each position. Work is counted and not timed, so a slow device gives as good a review. */
const NODES = 160_000;
/** For a position where a win seems to have gone. */
const NODES_TO_MAKE_SURE = 10 * NODES;
/** The points of percentage that a move must cost to be marked. */
const SLIP = 20;
const STONES_OF_A_BETTER_LINE = 5;

export interface Finding {
  /** "unplayed" is a win that was still there when the game ended. */
  kind: "allowed" | "missed" | "slip" | "unplayed";
  /** The move at fault, counted from 0. For "unplayed", the next one. */
  move: number;
  /** How many stones are on the board when the line starts. */
  after: number;
  /** Both sides' stones: a forced win against the best defence, or for a slip what was better. */
  line: number[];
}

export interface Verdict {
  findings: Finding[];
  /** What the first stone's owner could expect, in percent, after each number of stones. Five in a row only. */
  scores?: number[];
}

type Judged = Pick<Analysis, "score" | "line">;

/** Whether whoever is to move after `count` stones has to stop a line at once. */
function mustBlock(round: Round, count: number): boolean {
  const board = boardAfter(round, count);
  const threat = markAt(round, count + 1);
  return board.some((stone, cell) => !stone && winningLines(round, board, cell, threat).length > 0);
}

/** Where forced wins came and went. `positions` has the analysis after each number of stones. */
export function winsIn(round: Round, positions: readonly Judged[]): Finding[] {
  const findings: Finding[] = [];
  /** For the owner of the even stones and of the odd ones: their last known win, unless it has since gone. */
  const held: ({ after: number; line: number[] } | undefined)[] = [undefined, undefined];
  const isKept = ({ after, line }: { after: number; line: number[] }) =>
    [line[0], undefined].includes(round.moves[after]) || positions[after + 1]?.score === LOST;

  positions.forEach(({ score, line }, after) => {
    const side = after % 2;
    const earlier = held[side];
    if (score === WON) {
      const lost = held[1 - side];
      if (lost) findings.push({ kind: "missed", move: lost.after, ...lost });
      // A defender who was lost already is not to blame.
      if (!earlier && after > 0 && positions[after - 1]?.score !== LOST) {
        findings.push({ kind: "allowed", move: after - 1, after, line });
      }
      held[side] = { after, line };
      held[1 - side] = undefined;
    } else if (score === LOST && after > 1 && !held[1 - side]) {
      // The winner's last move was the first of a win that was not seen before it.
      const win = { after: after - 1, line: [round.moves[after - 1] ?? 0, ...line] };
      if (earlier) findings.push({ kind: "missed", move: earlier.after, ...earlier });
      findings.push({ kind: "allowed", move: after - 2, ...win });
      held[1 - side] = win;
      held[side] = undefined;
    } else if (earlier && !isKept(earlier)) {
      // A win is not lost while the loser delays it with threats.
      if (mustBlock(round, after) && earlier.line.length > 1) return;
      findings.push({ kind: "missed", move: earlier.after, ...earlier });
      held[side] = undefined;
    }
  });

  const last = held.find(Boolean);
  if (last && ownerOf(round, last.after) !== round.winner && round.reason) {
    const isUnplayed = isKept(last) && round.reason !== "full" && round.reason !== "line";
    findings.push({ kind: isUnplayed ? "unplayed" : "missed", move: last.after, ...last });
  }
  return findings;
}

function scoresOf(round: Round, positions: readonly Judged[]): number[] | undefined {
  if (round.winLength !== 5) return undefined;
  const scores = positions.map(({ score = 50 }, after) => (after % 2 === 0 ? score : WON - score));
  if (round.reason === "full") scores.push(50);
  if (round.reason === "line") scores.push(round.moves.length % 2 === 1 ? WON : LOST);
  return scores;
}

/** The moves that cost much, though no forced win came or went. */
function slipsIn(round: Round, positions: readonly Judged[], scores: number[]): Finding[] {
  // Until the sides are chosen, the stones are nobody's.
  const first = round.opening === "swap2" ? (round.choices[0] === "add" ? 5 : 3) : 1;
  return positions.flatMap(({ line }, move) => {
    const [before = 50, after = before] = scores.slice(move);
    const cost = move % 2 === 0 ? before - after : after - before;
    const isSlip = move >= first && cost >= SLIP && round.moves[move] !== line[0];
    return isSlip ? [{ kind: "slip", move, after: move, line: line.slice(0, STONES_OF_A_BETTER_LINE) }] : [];
  });
}

/** `analyse` judges the position after some moves, for the side to move. */
export async function review(
  round: Round,
  analyse: (moves: number[], nodes: number) => Promise<Judged>,
  onProgress: (done: number, all: number) => void,
): Promise<Verdict> {
  // A game that was resigned or lost on time has one more position to look at: its last.
  const count = round.moves.length + (["line", "full"].includes(round.reason) ? 0 : 1);
  const positions: Judged[] = [];
  // From the end, because what the engine has learnt of a position helps it with those before.
  for (let after = count - 1; after >= 0; after--) {
    positions.unshift(await analyse(round.moves.slice(0, after), NODES));
    onProgress(positions.length, count);
  }
  for (const [after, { score }] of positions.entries()) {
    if (score === WON || positions[after - 2]?.score !== WON) continue;
    positions[after] = await analyse(round.moves.slice(0, after), NODES_TO_MAKE_SURE);
  }

  const scores = scoresOf(round, positions);
  const wins = winsIn(round, positions);
  const slips = scores ? slipsIn(round, positions, scores) : [];
  const findings = [...wins, ...slips.filter((slip) => !wins.some(({ move }) => move === slip.move))];
  return { findings: findings.toSorted((a, b) => a.move - b.move || a.after - b.after), scores };
}

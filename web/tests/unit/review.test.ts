import { expect, test } from "vitest";
import { WON } from "../../src/engine/rules";
import { winsWith } from "../../src/game/geometry";
import type { Round } from "../../src/game/model";
import { review, winsIn } from "../../src/replay/review";
import { roundFrom } from "../../src/study/study";
import { crate } from "./support/crate";
import { cells } from "./support/rounds";

function game(size: number, moves: string, changes: Partial<Round> = {}): Round {
  const rules = { size, winLength: Math.min(size, 5), rule: changes.rule ?? "freestyle" };
  return { ...roundFrom({ ...rules, first: "x", moves: cells(size, moves) }), ...changes };
}

async function verdictOn(round: Round) {
  const verdict = await review(
    round,
    async (moves, nodes) => crate.think(round, moves, nodes),
    () => {},
  );
  for (const { after, line } of verdict.findings.filter(({ kind }) => kind !== "slip")) {
    const moves = [...round.moves.slice(0, after), ...line.slice(0, -1)];
    expect([line.length % 2, winsWith({ ...round, moves }, line.at(-1) ?? 0)]).toEqual([1, true]);
  }
  return verdict;
}

async function marks(round: Round): Promise<string[]> {
  return (await verdictOn(round)).findings.map(({ kind, move }) => `${move + 1} ${kind}`);
}

test("marks the move that lost and nothing after it, and its graph ends with the winner", async () => {
  const { findings, scores = [] } = await verdictOn(game(15, "H8 H7 I8 A15 J8 A13 K8 L8 G8"));
  expect(findings.filter(({ move }) => move > 1)).toMatchObject([{ kind: "allowed", move: 3 }]);
  expect(scores.map((score) => score === WON)).toEqual([...Array(4).fill(false), ...Array(6).fill(true)]);
});

test("marks a costly move that loses nothing by force", async () => {
  expect(await marks(game(15, "H8 H9 A1"))).toEqual(["3 slip"]);
});

test("marks a win that was missed, and the answer that let it in again", async () => {
  // X has two ways to win at move 7, takes neither, and loses.
  expect(await marks(game(3, "A3 B3 B2 C1 A1 C3 B1 C2"))).toEqual(["2 allowed", "7 missed", "7 allowed"]);
});

test("looks at the last position of a game that was resigned", async () => {
  expect(await marks(game(3, "B2 B3", { reason: "resigned", winner: "host" }))).toEqual(["2 allowed"]);
});

test.each([
  ["resigned", "challenger"],
  ["timeout", "challenger"],
  ["agreed", undefined],
] as const)(
  "says that X had a win when the game ended as %s, whoever was to move",
  async (reason, winner) => {
    for (const moves of ["H8 H7 I8 A15 J8 A13", "H8 H7 I8 A15 J8 A13 K8"]) {
      expect((await marks(game(15, moves, { reason, winner }))).at(-1)).toBe("7 unplayed");
    }
    expect(await marks(game(3, "B2 B3", { reason, winner }))).toEqual(["2 allowed", "3 unplayed"]);
  },
);

test("finds nothing in a perfect game", async () => {
  expect(await verdictOn(game(3, "B2 A3 C3 A1 A2 C2 B3 B1 C1"))).toEqual({ findings: [] });
});

test("a win's count holds against every defence, and its line shows one that needs them all", () => {
  const round = game(15, "H8 A15 I8 O1 I7 G8 I9 I6", { rule: "exact" });
  const winAfter = (moves: number[]) => {
    const { score, line } = crate.think(round, moves, 500_000);
    expect(score).toBe(WON);
    return line;
  };
  const [first = 0, block = 0, ...rest] = winAfter(round.moves);
  const attack = [...round.moves, first];
  const defences = Array.from({ length: 225 }, (_, cell) => cell).filter((cell) => !attack.includes(cell));
  expect(rest.length + 2).toBe(9);
  expect(winAfter([...attack, block])).toHaveLength(7);
  expect(Math.max(...defences.map((cell) => winAfter([...attack, cell]).length))).toBe(7);
});

test("does not blame a winner who has to answer a threat first", () => {
  const round = game(15, "H8 A15 I8 A14 O1 A13 J8 A12 A11 C7 K8");
  const win = { score: WON, line: cells(15, "G8 F8 K8") };
  const positions = round.moves.map((_, after) => (after === 6 || after === 10 ? win : { line: [] }));
  expect(winsIn(round, positions).map(({ kind, move }) => [kind, move])).toEqual([["allowed", 5]]);
});

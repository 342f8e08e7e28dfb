import { describe, expect, test } from "vitest";
import type { Problem } from "../../src/problems";
import { sgfOf } from "../../src/replay/sgf";
import { codeOf, stringOf } from "../../src/study/link";
import { recordFromCode, recordFromText } from "../../src/study/read";
import {
  recordOf,
  roundFrom,
  studyOf,
  takenBack,
  underRule,
  withoutLine,
  withStone,
} from "../../src/study/study";
import { TOURNAMENT_GAME } from "./support/rounds";

const read = (text: string) => recordFromText(text, 15);
const USUAL = { size: 15, winLength: 5, rule: "freestyle", first: "x" } as const;
/** X makes six along row 1, and the game goes on. */
const PAST_SIX = "a1a9b1c9c1e9e1g9f1i9d1k9";

describe("reading a game", () => {
  test.each([
    "h8i9j10g2",
    "H8 I9 J10 G2\r\n",
    "1. h8 i9 2. j10 g2.",
    "1.h8 2.i9 3.j10 4.g2",
    '\uFEFF"h8","i9";\u200Bj10 - g2',
    "ｈ８，ｉ９，ｊ１０，ｇ２",
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n10,6,1520\r\n7,14,-3\r\n7ZIP.zip\r\nB.exe\r\n-1\r\n2,Freestyle15\r\n",
    "\nPiskvorky 15x15, 0:0, 0\r8, 8\r9, 7\r\r10, 6\r7, 14\r-1",
    "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf];W[gn])",
    "Saved today\n(\n;GM[5]C[a ) and a \\] too];B[hh]LB[ih:a]\n(;W[ig](;B[jf];W[gn];B[])(;B[aa]))(;W[bb]))(;B[cc])",
    "(;GM[1]SZ[15:15]AB[hh][jf]AW[ig];W[gn])",
  ])("%j is one game, with row 1 at the bottom", async (text) => {
    expect(await read(text)).toEqual({ ...USUAL, moves: [112, 98, 84, 201] });
  });

  test.each([
    ["", "It has no moves."],
    ["h8 i9 pass j10", 'Move 3 is "pass", which is not a cell.'],
    ["h8 i9 j100", 'Move 3 is "j100"'],
    ["8,8 9,9", 'Move 1 is "8"'],
    ["h8 p9", "Move 2, p9, is off the 15×15 board."],
    ["h8 i0", "Move 2, i0, is off"],
    ["h8i9h8", "Move 3 is on a cell that is taken."],
    ["a1a9b1c9c1e9d1g9e1i9", "Move 10 comes after the game was won."],
    ["Piskvorky\n1,1,0", "does not give the size"],
    ["Piskvorky 30x20, 7:7, 0\n1,1,0", "Its board is 30×20."],
    ["Piskvorky 20x20, 7:7, 0\n1,1,0\n0,4,0\n-1", "Move 2, 0,4, is off the 20×20 board."],
    ["Piskvorky 20x20, 7:7, 0\n1,1,0\n2,?,0\n3,3,0\n-1", 'Move 2 is "2,?,0"'],
    ["Piskvorky 20x20, 7:7, 0\n1,1,0\n2,", 'Move 2 is "2,"'],
    ["(;SZ[15];B[hh];W[ig]", "cut off after move 2."],
    ["(;SZ[15];B[hh]#;W[ig])", "damaged after move 1."],
    ["(;SZ[25];B[hh])", "Its board is 25×25."],
    ["(;SZ[9];B[aa];W[ja])", "Move 2, W[ja], is off the 9×9 board."],
    ["(;B[hh];W[h8])", 'Move 2 is "W[h8]"'],
    ["(;B[hh];B[ig])", "Move 2 is a pass, or the same side moves twice."],
    ["(;B[hh];W[];B[ig])", "Move 2 is a pass"],
    ["(;AB[aa][bb][cc]AW[dd])", "It sets up 3 black and 1 white stones"],
    ["(;B[hh];AE[hh])", "adds or removes stones after move 1"],
  ])("%j is refused: %s", async (text, cause) => {
    const problem: Problem = await read(text).catch((error) => error);
    expect(problem.advice).toContain(cause);
  });

  test("over 1 MB is refused, and less is read however deeply it nests", async () => {
    await expect(read("h8 ".repeat(340_000))).rejects.toMatchObject({ advice: "It is over 1 MB." });
    expect((await read(`(;B[hh]${"(;".repeat(20_000)})`)).moves).toEqual([112]);
  });

  test("the rule is exact where the source says so, or where play goes on after six", async () => {
    const sources = [
      PAST_SIX,
      "Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n1,Standard1",
      "(;RU[1];B[hh])",
    ];
    for (const text of sources) expect((await read(text)).rule).toBe("exact");
    expect((await read(PAST_SIX.slice(0, -2))).rule).toBe("freestyle");
  });

  test("the page's own SGF, string and link give the game back", async () => {
    const { moves } = TOURNAMENT_GAME;
    expect(await read(sgfOf(TOURNAMENT_GAME))).toEqual({ ...USUAL, rule: "exact", moves });
    expect(await recordFromText(stringOf(20, [0, 399]), 20)).toEqual({ ...USUAL, size: 20, moves: [0, 399] });
    const small = { ...USUAL, size: 7, winLength: 4, moves: [0, 48] };
    expect(await read(sgfOf(roundFrom(small)))).toEqual(small);
    for (const [code, record] of [
      ["h8i9", { ...USUAL, moves: [112, 98] }],
      ["", { ...USUAL, moves: [] }],
      ["7.4.exact.o-a7g1", { ...small, rule: "exact", first: "o", moves: [0, 48] }],
    ] as const) {
      expect(recordFromCode(code)).toEqual(record);
      expect(codeOf({ ...record, moves: [...record.moves] })).toBe(code);
    }
    expect(recordFromCode("H8%20i9).?utm=chat").moves).toEqual([112, 98]);
  });
});

describe("lines", () => {
  const game = studyOf({ ...USUAL, moves: [1, 2, 3] });
  const tried = [7, 8].reduce(withStone, { ...game, shown: 1 });

  test("a new stone starts a line or lengthens it, and a known one follows its line", () => {
    expect(tried).toMatchObject({
      lines: [
        [1, 2, 3],
        [1, 7, 8],
      ],
      line: 1,
      shown: 3,
    });
    expect(withStone({ ...tried, shown: 1 }, 2)).toMatchObject({ lines: tried.lines, line: 0, shown: 2 });
    expect(withStone({ ...tried, shown: 2 }, 9).lines).toEqual([...tried.lines, [1, 7, 9]]);
    expect(withStone(game, 4).lines).toEqual([
      [1, 2, 3],
      [1, 2, 3, 4],
    ]);
  });

  test("taking back shortens a tried line until it is gone, and never the game", () => {
    expect(recordOf(takenBack(tried)).moves).toEqual([1, 7]);
    expect(takenBack(takenBack(tried))).toEqual({ ...game, shown: 1 });
    expect(withoutLine(tried)).toEqual({ ...game, shown: 1 });
    expect(takenBack(game)).toEqual({ ...game, shown: 2 });
  });

  test("the rule changes only if every line stays legal", () => {
    expect(underRule(game, "exact")?.rule).toBe("exact");
    expect(underRule(studyOf(recordFromCode(PAST_SIX)), "freestyle")).toBeUndefined();
  });
});

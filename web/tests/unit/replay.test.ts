import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import type { Round } from "../../src/game/model";
import { type Practice, roundOf, takenBack } from "../../src/practice/game";
import { checksum, codeOf, roundFromCode } from "../../src/replay/link";
import { sgfOf } from "../../src/replay/sgf";
import { cells, TOURNAMENT_GAME } from "./support/rounds";

const sabaki = createRequire(import.meta.url)("@sabaki/sgf");

const BODY =
  "1-4294967301.1-ann.wam-ben-0-15.5.exact.swap2-600.10.0-match.rated.host-host-add.o-challenger-line-hhaaihoajhaokhcblh";
const CODE = `${BODY}-0c9ad696`;

function practice(size: number, winLength: number, moves: string): Practice {
  const rules = { size, winLength, rule: "freestyle", opening: "free" } as const;
  return { ...rules, level: "hard", opener: "host", steps: cells(size, moves) };
}

describe("a replay's link", () => {
  test("has the documented form, which must keep opening", () => {
    expect(codeOf(TOURNAMENT_GAME)).toBe(CODE);
    expect(roundFromCode(CODE)).toEqual(TOURNAMENT_GAME);
    // FNV's own test vector.
    expect(checksum("foobar")).toBe("bf9cf968");
  });

  test("holds a practice game, a released game that O began, and one that was never played", () => {
    const plain = { ...TOURNAMENT_GAME, opening: "free", choices: [], rule: "freestyle" } satisfies Round;
    const rounds: Round[] = [
      roundOf(practice(3, 3, "A3 A2 B3 B2 C3")),
      { ...plain, isMatch: false, round: 7, first: "toss", opener: "challenger" },
      { ...plain, opener: undefined, starter: undefined, moves: [], winner: undefined, reason: "expired" },
    ];
    for (const round of rounds) expect(roundFromCode(codeOf(round))).toEqual(round);
  });

  test("opens as mail and chat pass it on", () => {
    const wrapped = `${CODE.slice(0, 60)}%0D%0A%20${CODE.slice(60)}`;
    for (const code of [
      `${CODE}.`,
      `${CODE}),`,
      `${CODE}%3E`,
      `${CODE}?utm_source=x`,
      CODE.toUpperCase(),
      wrapped,
    ]) {
      expect(roundFromCode(code)).toEqual(TOURNAMENT_GAME);
    }
  });

  test("is refused when cut anywhere, or changed in any one letter", () => {
    for (let at = 0; at < CODE.length; at++) {
      const changed = CODE.slice(0, at) + (CODE[at] === "b" ? "c" : "b") + CODE.slice(at + 1);
      for (const code of [CODE.slice(0, at), changed])
        expect(() => roundFromCode(code)).toThrow("is damaged");
    }
    expect(() => roundFromCode(CODE.slice(0, 70))).toThrow("Its end is missing");
    expect(() => roundFromCode(`2${CODE.slice(1)}`)).toThrow("from a newer page");
  });

  test.each([
    ["ann.wam", "<b>ann</b>", 'field "host"'],
    ["15.5.", "99.5.", 'field "size"'],
    ["15.5.", "15.16.", "longer than its board"],
    ["-line-", "-constructor-", 'field "reason"'],
    ["add.o", "add.add", "opening breaks the rules"],
    ["add.o", "0", "opening breaks the rules"],
    ["hhaa", "hhhh", "Move 2 is on a cell that is taken"],
    ["hhaa", "hhza", "Move 2 is off the board"],
    ["cblh", "cblhbb", "Move 10 comes after the game was won"],
    ["cblh", "cblm", "result does not follow"],
    ["challenger-line", "host-line", "result does not follow"],
  ])("is refused with a right checksum if %s becomes %s", (part, other, message) => {
    const body = BODY.replace(part, other);
    expect(() => roundFromCode(`${body}-${checksum(body)}`)).toThrow(message);
  });
});

describe("SGF, as Sabaki's parser reads it", () => {
  function parsed(round: Round, endedAt?: number) {
    const [root, ...others] = sabaki.parse(sgfOf(round, endedAt));
    expect(others).toEqual([]);
    const moves = [];
    for (let node = root.children[0]; node; node = node.children[0]) {
      const [[colour, [point]]] = Object.entries(node.data) as [[string, [string]]];
      moves.push([colour, ...sabaki.parseVertex(point)]);
    }
    return { root: root.data, moves };
  }

  test("B owns the first stone, and a point is its column and then its row from the top left", () => {
    const { root, moves } = parsed(TOURNAMENT_GAME, Date.UTC(2026, 2, 1, 23, 59) / 1000);
    expect(root).toMatchObject({
      FF: ["4"],
      GM: ["4"],
      SZ: ["15"],
      PB: ["ben"],
      PW: ["ann.wam"],
      RE: ["B+"],
    });
    expect(root).toMatchObject({
      DT: ["2026-03-01"],
      TM: ["600"],
      RU: ["5 in a row, exact, swap2 (add, o)"],
    });
    expect(moves).toHaveLength(9);
    expect(moves.slice(2, 6)).toEqual([
      ["B", 8, 7],
      ["W", 14, 0],
      ["B", 9, 7],
      ["W", 0, 14],
    ]);
  });

  test.each([
    ["resigned", "host", "W+R"],
    ["timeout", "challenger", "B+T"],
    ["agreed", undefined, "0"],
    ["aborted", undefined, "Void"],
  ] as const)("a game that ended as %s", (reason, winner, result) => {
    expect(parsed({ ...TOURNAMENT_GAME, reason, winner }).root.RE).toEqual([result]);
  });

  test("the last cell of the largest board is a stone", () => {
    expect(parsed({ ...roundOf(practice(20, 5, "T1")), reason: "aborted" }).moves).toEqual([["B", 19, 19]]);
  });
});

test("a take-back undoes the player's last step and the bot's answers to it", () => {
  const game: Practice = {
    ...practice(15, 5, "A15"),
    opening: "swap2",
    steps: [0, 1, 2, "add", 3, 4, "x", 5],
  };
  expect(takenBack(game)?.steps).toEqual([0, 1, 2, "add", 3, 4]);
  expect(takenBack({ ...game, steps: [0, 1, 2, "add", 3, 4] })?.steps).toEqual([0, 1]);
  expect(takenBack({ ...game, opener: "challenger", steps: [0, 1, 2] })).toBeUndefined();
});

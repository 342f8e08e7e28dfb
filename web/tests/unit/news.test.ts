import { expect, test } from "vitest";
import { newsOf } from "../../src/attention/news";
import type { Game } from "../../src/game/model";
import { gameOf } from "../../src/practice/game";

const RULES = { size: 3, winLength: 3, rule: "freestyle", opening: "free" } as const;
const JUST_ACCEPTED: Game = {
  ...gameOf({ ...RULES, level: "easy", opener: "host", steps: [] }),
  ...{ id: "7", host: "ann", challenger: "ben", botLevel: "" },
};

test.each<[Partial<Game>, string | undefined, string | undefined]>([
  [{ phase: "offered", turn: undefined }, undefined, "ann challenges you"],
  [{ phase: "offered", turn: undefined, rematchOf: "6" }, undefined, "ann wants a rematch"],
  [{ phase: "toss", turn: undefined }, "ben joined your game", undefined],
  [{}, "ben joined your game", undefined],
  [{ turn: "challenger" }, "ben joined your game", "Your turn"],
  [{ turn: "challenger", moves: [4] }, undefined, "Your turn"],
  [{ phase: "choosing", moves: [0, 1, 2, 3, 4] }, "Your turn", undefined],
  [{ phase: "over", turn: undefined }, undefined, undefined],
])("the news of %j for the host and for the challenger", (state, ...titles) => {
  const game = { ...JUST_ACCEPTED, ...state };
  expect(["ann", "ben", "cat"].map((me) => newsOf(game, me, [])?.title)).toEqual([...titles, undefined]);
});

test("a muted account's challenge is no news, though a turn against it is", () => {
  expect(newsOf({ ...JUST_ACCEPTED, phase: "offered" }, "ben", ["ann"])).toBeUndefined();
  expect(newsOf({ ...JUST_ACCEPTED, turn: "challenger" }, "ben", ["ann"])?.title).toBe("Your turn");
});

test("each turn is news once", () => {
  const keys = [[4], [4], [4, 0, 8]].map(
    (moves) => newsOf({ ...JUST_ACCEPTED, turn: "challenger", moves }, "ben", [])?.key,
  );
  expect(new Set(keys).size).toBe(2);
});

import { expect, test } from "vitest";
import { later, newsOf } from "../../src/attention/game-news";
import { addNews, allNews, heard, pressing } from "../../src/attention/news";
import type { Game } from "../../src/game/model";
import { gameOf } from "../../src/practice/game";

const RULES = { size: 3, winLength: 3, rule: "freestyle", opening: "free" } as const;
const JUST_ACCEPTED: Game = {
  ...gameOf({ ...RULES, level: "easy", opener: "host", steps: [] }),
  ...{ id: "7", host: "ann", challenger: "ben", botLevel: "" },
};

const BEGUN = "Your game with ann has begun";

test.each<[Partial<Game>, string | undefined, string | undefined]>([
  [{ phase: "offered", turn: undefined }, undefined, "ann challenges you"],
  [{ phase: "offered", turn: undefined, rematchOf: "6" }, undefined, "ann wants a rematch"],
  [{ phase: "toss", turn: undefined }, "ben joined your game", BEGUN],
  [{}, "ben joined your game", BEGUN],
  [{ turn: "challenger" }, "ben joined your game", BEGUN],
  [{ turn: "challenger", moves: [4] }, undefined, "Your turn"],
  [{ phase: "choosing", moves: [0, 1, 2, 3, 4] }, "Your turn", undefined],
  [{ phase: "over", winner: "host", reason: "timeout" }, "You won", "You lost"],
  [{ phase: "over", reason: "declined" }, "Declined", undefined],
  [{ phase: "over", reason: "withdrawn" }, undefined, undefined],
])("the news of %j for the host and for the challenger", (state, ...titles) => {
  const game = { ...JUST_ACCEPTED, ...state };
  expect(["ann", "ben", "cat"].map((me) => newsOf(game, me, [])?.title)).toEqual([...titles, undefined]);
});

test("a muted account's challenge is no news, though a turn against it is", () => {
  expect(newsOf({ ...JUST_ACCEPTED, phase: "offered" }, "ben", ["ann"])).toBeUndefined();
  expect(newsOf({ ...JUST_ACCEPTED, turn: "challenger", moves: [4] }, "ben", ["ann"])?.title).toBe(
    "Your turn",
  );
});

test("each turn is news once", () => {
  const keys = [[4], [4], [4, 0, 8]].map(
    (moves) => newsOf({ ...JUST_ACCEPTED, turn: "challenger", moves }, "ben", [])?.key,
  );
  expect(new Set(keys).size).toBe(2);
});

test("a list that lags does not bring back a turn that has been taken", () => {
  const moved: Game = { ...JUST_ACCEPTED, moves: [4], turn: "challenger" };
  expect([later(JUST_ACCEPTED, moved), later(moved, JUST_ACCEPTED)]).toEqual([moved, moved]);
});

test("news from any source is told soonest first, until it is heard, overdue or withdrawn", () => {
  const item = (key: string, deadline?: number) => ({ key, deadline, link: "", title: "", body: "" });
  const told = (now: number) => pressing(allNews.value, now).map(({ key }) => key);
  addNews(() => [item("challenge"), item("turn", 300)]);
  const withdraw = addNews(() => [item("set", 200)]);
  expect([told(200), told(201)]).toEqual([
    ["set", "turn", "challenge"],
    ["turn", "challenge"],
  ]);
  heard.add("turn");
  withdraw();
  expect(told(0)).toEqual(["challenge"]);
});

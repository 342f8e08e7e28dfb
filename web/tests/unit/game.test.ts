import { expect, test } from "vitest";
import { cellName, winningLines } from "../../src/game/geometry";
import { type Game, isChallengeTo, isOverdue, type Mark, other } from "../../src/game/model";
import { nameFault } from "../../src/game/opponent";
import { byUrgency } from "../../src/game/ordering";
import { amount, rewardLimitNote } from "../../src/game/rewards";
import { clockFace, headline, whatItPaid, whyItEnded } from "../../src/game/wording";
import { duration } from "../../src/i18n/format";
import { game } from "./support/games";

test("line finding gives tic-tac-toe's known count of games", () => {
  const board = new Array<Mark | undefined>(9).fill(undefined);
  const rules = game({});
  const known = new Map<string, number>();
  function gamesEndingIn(end: Mark | "draw", mark: Mark): number {
    const key = `${end} ${board}`;
    let games = known.get(key);
    if (games !== undefined) return games;
    games = Number(end === "draw" && board.every(Boolean));
    for (let cell = 0; cell < 9; cell++) {
      if (board[cell]) continue;
      board[cell] = mark;
      const wins = winningLines(rules, board, cell, mark).length > 0;
      games += wins ? Number(end === mark) : gamesEndingIn(end, other(mark));
      board[cell] = undefined;
    }
    known.set(key, games);
    return games;
  }
  expect((["x", "o", "draw"] as const).map((end) => gamesEndingIn(end, "x"))).toEqual([
    131_184, 77_904, 46_080,
  ]);
}, 60_000);

test("a line is marked in full, and does not wrap round the edge", () => {
  const board = [..."..xxxx..........x..."].map((letter) => (letter === "x" ? "x" : undefined));
  expect(winningLines(game({ size: 5 }), board, 1, "x")).toEqual([[1, 2, 3, 4]]);
  expect(winningLines(game({ size: 5 }), board, 6, "x")).toEqual([]);
  expect([0, 19, 380, 399].map((cell) => cellName(20, cell))).toEqual(["A20", "T20", "A1", "T1"]);
});

test("my turn comes first, soonest deadline on top, and finished games last", () => {
  const games = [
    game({ id: "over", phase: "over", turn: undefined, since: 900 }),
    game({ id: "theirs", turn: "challenger", deadline: 999 }),
    game({ id: "later", deadline: 800 }),
    game({ id: "claimable", turn: "challenger", deadline: 400 }),
    game({ id: "sooner", deadline: 600 }),
  ];
  const order = byUrgency(games, "alice", 500).map(({ id }) => id);
  expect(order).toEqual(["sooner", "later", "claimable", "theirs", "over"]);
});

test("a match is a challenge until it is accepted, and another game until the challenged player moves", () => {
  expect(isChallengeTo(game({ phase: "offered" }), "bob")).toBe(true);
  expect(isChallengeTo(game({ phase: "offered" }), "alice")).toBe(false);
  expect(isChallengeTo(game({}), "bob")).toBe(false);
  expect(isChallengeTo(game({ isMatch: false, moves: [4] }), "bob")).toBe(true);
  expect(isChallengeTo(game({ isMatch: false, moves: [4], starter: "challenger" }), "bob")).toBe(false);
  expect(isChallengeTo(game({ isMatch: false, wasOpenSeat: true }), "bob")).toBe(false);
});

test("the deadline's own second is still in time", () => {
  expect([160, 161].map((now) => isOverdue(game({}), now))).toEqual([false, true]);
});

test.each<[Partial<Game>, string]>([
  [{ winner: "host", reason: "line", payout: "paid" }, "You won|You made 3 in a row.|10 TIC paid to you."],
  [
    { winner: "challenger", reason: "timeout", payout: "owed" },
    "You lost|You ran out of time.|10 TIC credited to bob.",
  ],
  [
    { winner: "host", reason: "resigned", payout: "dailylimit" },
    "You won|bob resigned.|No reward: the day's shared limit of rewarded wins was reached.",
  ],
  [
    { winner: "challenger", reason: "line", botLevel: "hard" },
    "You lost|Hard bot made 3 in a row.|No reward was paid.",
  ],
  [
    { winner: "host", reason: "line", payout: "blocked" },
    "You won|You made 3 in a row.|No reward: your account is blocked.",
  ],
  [{ reason: "declined" }, "Declined|bob declined the challenge.|No reward was paid."],
  [{ reason: "withdrawn" }, "Withdrawn|You withdrew the offer.|No reward was paid."],
  [{ reason: "full" }, "Draw|The board is full, with no line.|No reward was paid."],
  [
    { reason: "expired" },
    "Aborted|Time ran out with no result, so the game does not count.|No reward was paid.",
  ],
])("result %#: says who won, why, and what it paid", (ending, words) => {
  const over = game({ ...ending, phase: "over" });
  expect([headline(over, "alice", 0), whyItEnded(over, "alice"), whatItPaid(over, "alice")].join("|")).toBe(
    words,
  );
});

test("daily limits count only today, and zero means no limit", () => {
  const limits = { reward: "10.0000 TIC", wins_per_player: 2, wins_per_day: 5 };
  const day = (wins_today: number) => ({ day: 3, wins_today, requests_today: 0 });
  const lastSecond = 4 * 86_400 - 1;
  expect(rewardLimitNote(limits, day(4), day(1), lastSecond)).toBeUndefined();
  expect(rewardLimitNote(limits, day(4), day(2), lastSecond)).toContain(
    "your daily limit of rewarded wins (2)",
  );
  expect(rewardLimitNote(limits, day(5), undefined, lastSecond)).toContain("for all players (5)");
  expect(rewardLimitNote(limits, day(5), day(2), lastSecond + 1)).toBeUndefined();
  expect(rewardLimitNote({ ...limits, wins_per_player: 0 }, day(4), day(4), lastSecond)).toBeUndefined();
});

test("amounts and times read plainly", () => {
  const amounts = ["100.0000 TIC", "0.0000 TIC", "10.0500 TIC", "0.0001 TIC", "100 TIC"];
  expect(amounts.map(amount)).toEqual(["100 TIC", "0 TIC", "10.05 TIC", "0.0001 TIC", "100 TIC"]);
  expect([-3, 65, 3600, 90_000].map(clockFace)).toEqual(["0:00", "1:05", "1h 0m", "1d 1h"]);
  expect([90, 120, 86_400].map((seconds) => duration(seconds))).toEqual(["90 seconds", "2 minutes", "1 day"]);
});

test.each([
  [" ", "Type your opponent's"],
  ["bob9", '"bob9" is not an account name'],
  ["abcdefghijklm", "up to 12 characters"],
  ["bob.", "not ending in a dot"],
  [" ALICE", "your own account"],
  ["tictactoe", "is the bot"],
  ["draw", "cannot play"],
])("the opponent %j is refused", (typed, message) => {
  expect(nameFault(typed, "alice", "tictactoe")).toContain(message);
});

test.each([" Bob ", "@bob", "ab1.c .WAM", "bob\u200b"])("the opponent %j is understood", (typed) => {
  expect(nameFault(typed, "alice", "tictactoe")).toBeUndefined();
});

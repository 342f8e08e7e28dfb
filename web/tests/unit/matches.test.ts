import { expect, test } from "vitest";
import { type OracleState, oracleTrouble } from "../../src/chain/oracle";
import { nameKey } from "../../src/chain/table";
import { readClock } from "../../src/game/clocks";
import { positionAfter, winsWith } from "../../src/game/geometry";
import { type Game, isClosable, markAt, markOf, placerOf } from "../../src/game/model";
import { prompt } from "../../src/game/prompts";
import { rewardLimitNote } from "../../src/game/rewards";
import { fitted, withoutToss } from "../../src/game/setup";
import { tossBudgetNote } from "../../src/game/tosses";
import { points, termsOf } from "../../src/game/wording";
import { game } from "./support/games";

const TOURNAMENT = { size: 15, winLength: 5, rule: "exact", opening: "swap2" } as const;
const swap2 = (stones: number, changes: Partial<Game>) =>
  game({ ...TOURNAMENT, moves: [0, 20, 40, 60, 80, 100].slice(0, stones), ...changes });

test("X is the first stone in a match, and the host's in any other game", () => {
  const secondOpens = { starter: "challenger" } as const;
  expect([markAt(game(secondOpens), 0), markOf(game(secondOpens), "host")]).toEqual(["x", "o"]);
  const released = game({ ...secondOpens, isMatch: false });
  expect([markAt(released, 0), markOf(released, "host")]).toEqual(["o", "x"]);
});

test("in Swap2 nobody has a mark until a side is taken, and a stone's placer need not own it", () => {
  expect(markOf(swap2(5, { choices: ["add"] }), "host")).toBeUndefined();
  const swapped = swap2(6, { choices: ["add", "o"], starter: "challenger" });
  expect(markOf(swapped, "host")).toBe("o");
  expect(swapped.moves.map((_, index) => placerOf(swapped, index)[0]).join("")).toBe("hhhcch");
});

test.each<[number, Partial<Game>, string, string]>([
  [
    1,
    {},
    "Place stone 2 of 3, an O. Keep the sides even: bob picks one.",
    "alice sets out three stones, then you pick a side.",
  ],
  [
    3,
    { phase: "choosing", turn: "challenger" },
    "bob takes X or O, or adds two stones. O moves next.",
    "Take the side that looks better; O moves next. Or add two stones and let alice pick.",
  ],
  [
    4,
    { choices: ["add"], turn: "challenger" },
    "bob adds two stones, then you pick a side.",
    "Place stone 2 of 2, an X. Keep the sides even: alice picks one.",
  ],
  [
    5,
    { choices: ["add"], phase: "choosing" },
    "Take the side that looks better; O moves next.",
    "alice takes X or O. O moves next.",
  ],
])("Swap2 after %i stones tells each player what happens", (stones, changes, host, challenger) => {
  const position = swap2(stones, changes);
  expect([prompt(position, "host"), prompt(position, "challenger")]).toEqual([host, challenger]);
});

test("a six wins only in freestyle, and is explained until its maker moves again", () => {
  const moves = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38];
  const exact = game({ ...TOURNAMENT, opening: "free", moves });
  expect([winsWith(exact, 3), winsWith({ ...exact, rule: "freestyle" }, 3)]).toEqual([false, true]);
  const later = { ...exact, moves: [...moves, 3, 40, 100] };
  expect([11, 12, 13].map((count) => positionAfter(later, count).overline.size)).toEqual([6, 6, 0]);
  expect(prompt({ ...exact, moves: [...moves, 3] }, "host")).toContain("line of 6 does not win");
});

test("a clock shows the time to the deadline, and the total when that is longer", () => {
  const totals = { host: 300.7, challenger: 45.2 };
  const timed = game({ clockSeconds: 600, moveSeconds: 0, totals, runningSince: 100.5, deadline: 401 });
  expect([99, 100, 130, 500].map((now) => readClock(timed, "host", now).seconds)).toEqual([300, 300, 271, 0]);
  expect(readClock(timed, "challenger", 130)).toEqual({ seconds: 45, running: false });
  expect(readClock({ ...timed, deadline: 160 }, "host", 130)).toEqual({
    seconds: 30,
    running: true,
    total: 271,
  });
  const opening = { ...timed, runningSince: undefined, deadline: 220 };
  expect(readClock(opening, "host", 130)).toEqual({ seconds: 90, running: true, total: 300 });
});

test("terms and scores read plainly", () => {
  const clocks = { clockSeconds: 600, incrementSeconds: 10, moveSeconds: 0 };
  expect(
    termsOf(game({ ...TOURNAMENT, ...clocks, rated: true, challenger: "", first: "challenger" })),
  ).toEqual(["Exactly 5 in a row, 15×15, Swap2", "10 minutes + 10 seconds", "Whoever joins opens", "Ladder"]);
  expect(termsOf(game({ clockSeconds: 60, first: "toss" })).join("|")).toBe(
    "Tic-tac-toe|1 minute each, 1 minute a move|Coin toss|Unrated",
  );
  expect([0, 0.5, 2.5].map(points)).toEqual(["0", "½", "2½"]);
});

test("a smaller board drops the rules that it cannot have", () => {
  expect(fitted({ ...TOURNAMENT, size: 8 })).toEqual({ ...TOURNAMENT, size: 8, opening: "free" });
  expect(fitted({ ...TOURNAMENT, size: 4 })).toEqual({
    size: 4,
    winLength: 4,
    rule: "freestyle",
    opening: "free",
  });
});

test("a result between people cannot be closed for a minute", () => {
  const won = game({ phase: "over", winner: "host" });
  expect([isClosable(won, 160), isClosable(won, 161), isClosable(game({}), 999)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(isClosable({ ...won, botLevel: "easy" }, 100)).toBe(true);
});

test("guests run out at their share, rounded down, while members go on", () => {
  const limits = {
    reward: "1 TIC",
    wins_per_player: 0,
    wins_per_day: 15,
    requests_per_player: 0,
    requests_per_day: 15,
  };
  const used = (count: number) => ({ day: 0, wins_today: count, requests_today: count });
  const guests = (count: number) => ({
    min_stake: "100.00000000 WAX",
    guest_percent: 30,
    relay: "",
    ...used(count),
  });
  expect(rewardLimitNote(limits, used(4), undefined, 0, guests(3))).toBeUndefined();
  expect(rewardLimitNote(limits, used(4), undefined, 0, guests(4))).toContain("Stake 100 WAX");
  expect(rewardLimitNote(limits, used(4), undefined, 0)).toBeUndefined();

  const tossed = game({ first: "toss" });
  const classic = game({ botLevel: "random" });
  const note = (count: number, setup: Game) =>
    tossBudgetNote(limits, used(count), undefined, 0, guests(count), setup);
  expect([note(3, tossed), note(4, game({})), note(0, classic)]).toEqual([undefined, undefined, undefined]);
  expect([note(4, tossed), note(1, classic)]).toEqual(
    new Array(2).fill(expect.stringContaining("Guests have used")),
  );
  expect(withoutToss({ ...classic, first: "toss" })).toMatchObject({ botLevel: "easy", first: "challenger" });
});

test("the oracle is out of credit only with no free call, no stake and too small a deposit", () => {
  const settings = [{ name: String(nameKey("feepercall")), value: 500_000_000 }];
  const credit = {
    stake: "0.00000000 WAX",
    credits: 0,
    fee_balance: "4.99999999 WAX",
    last_update: "1970-01-01T00:00:00",
  };
  const broke: OracleState = { settings, banned: false, credit };
  expect(oracleTrouble(broke, 359)).toBe("spent");
  expect(oracleTrouble(broke, 360)).toBeUndefined();
  for (const change of [{ credits: 1 }, { fee_balance: "5.00000000 WAX" }, { stake: "1.00000000 WAX" }]) {
    expect(oracleTrouble({ ...broke, credit: { ...credit, ...change } }, 0)).toBeUndefined();
  }
  expect(oracleTrouble({ ...broke, settings: [] }, 0)).toBeUndefined();
  expect(oracleTrouble({ ...broke, credit: undefined }, 0)).toBeUndefined();
});

import { describe, expect, test } from "vitest";
import type { Game } from "../../src/game/model";
import { wouldCatch } from "../../src/input/guard";
import { Outbox } from "../../src/input/outbox";
import { keepPlaces, type Place } from "../../src/input/places";
import { type Scene, Turn } from "../../src/input/turn";
import { game } from "./support/games";

/** Stands in for the chain: what is sent waits until the test settles it. */
function wire() {
  const sent: string[] = [];
  const waiting: ((error?: string) => void)[] = [];
  return {
    sent,
    send(what: string): Promise<void> {
      sent.push(what);
      return new Promise((resolve, reject) => waiting.push((error) => (error ? reject(error) : resolve())));
    },
    async settle(error?: string): Promise<void> {
      waiting.shift()?.(error);
      await new Promise(setImmediate);
    },
  };
}

function player(isSilent: boolean) {
  const { send, sent, settle } = wire();
  const failures: unknown[] = [];
  const turn = new Turn({
    move: ({ moves }, cells) => send(`${cells} after ${moves.length}`),
    choose: (_, choice) => send(choice),
    signsSilently: () => isSilent,
    failed: (error) => failures.push(error),
  });
  const pending = (scene: Scene) => [...turn.view(scene).pending].map((stone) => stone.join("")).join(" ");
  return { turn, sent, settle, failures, pending };
}

const swap2 = (changes: Partial<Game> = {}, seat: Scene["seat"] = "host"): Scene => ({
  game: game({ size: 15, winLength: 5, opening: "swap2", ...changes }),
  seat,
});
const CHOOSING = swap2({ moves: [1, 2, 3], phase: "choosing", turn: "challenger" }, "challenger");

describe("a turn", () => {
  test("shows its stones at once, and sends them in order with one batch on its way at a time", async () => {
    const { turn, sent, settle, pending } = player(true);
    expect([7, 8, 9, 10].map((cell) => turn.press(swap2(), cell))).toEqual([true, true, true, false]);
    expect([pending(swap2()), pending(swap2({ moves: [7] }))]).toEqual(["7x 8o 9x", "8o 9x"]);
    expect(sent).toEqual(["7 after 0"]);
    await settle();
    expect(sent).toEqual(["7 after 0", "8,9 after 1"]);
  });

  test("keeps its stones for one approval where the wallet signs", () => {
    const { turn, sent } = player(false);
    for (const cell of [7, 8]) turn.press(swap2(), cell);
    expect(sent).toEqual([]);
    turn.press(swap2(), 9);
    expect(sent).toEqual(["7,8,9 after 0"]);
  });

  test.each([
    ["add", [true, true, false], ["add", "7,8 after 3"]],
    ["o", [true, false, false], ["o", "7 after 3"]],
    ["x", [false, false, false], ["x"]],
  ] as const)("goes on after the choice %s before that has landed", async (choice, taken, all) => {
    const { turn, sent, settle } = player(false);
    expect([turn.choose(CHOOSING, choice), turn.choose(CHOOSING, "x")]).toEqual([true, false]);
    expect([7, 8, 9].map((cell) => turn.press(CHOOSING, cell))).toEqual(taken);
    await settle();
    expect(sent).toEqual(all);
  });

  test("takes back a stone that failed with those behind it, and can be played again", async () => {
    const { turn, sent, settle, failures, pending } = player(true);
    for (const cell of [7, 8]) turn.press(swap2(), cell);
    await settle("no CPU");
    expect([pending(swap2()), failures]).toEqual(["", ["no CPU"]]);
    turn.press(swap2(), 9);
    expect(sent).toEqual(["7 after 0", "9 after 0"]);
  });

  test("drops stones that wait for a position which has gone", () => {
    const { turn, sent, pending } = player(false);
    turn.press(swap2(), 7);
    const playedElsewhere = swap2({ moves: [50, 51] });
    expect(pending(playedElsewhere)).toBe("");
    turn.press(playedElsewhere, 8);
    expect(sent).toEqual(["8 after 2"]);
  });

  test("is taken as soon as the reply shows, though the last move has not settled", async () => {
    const { turn, sent, settle } = player(true);
    turn.press({ game: game({}), seat: "host" }, 4);
    expect(turn.press({ game: game({ moves: [4, 0] }), seat: "host" }, 8)).toBe(true);
    await settle();
    expect(sent).toEqual(["4 after 0", "8 after 2"]);
  });

  test("is given back by a fork", async () => {
    const { turn, settle } = player(true);
    const scene: Scene = { game: game({}), seat: "host" };
    turn.press(scene, 4);
    expect(turn.view(scene).playing).toBeUndefined();
    await settle();
    expect(turn.view(scene).playing).toBe("x");
  });

  test.each<[Scene, string]>([
    [swap2({}, "challenger"), "notYourTurn"],
    [swap2({ moves: [7] }), "taken"],
    [CHOOSING, "chooseFirst"],
    [{ ...swap2(), isShut: true }, "shut"],
    [{ ...swap2(), seat: undefined }, "shut"],
    [swap2({ phase: "toss", turn: undefined }), "shut"],
  ])("refuses press %#, and says why until the position changes", (scene, refusal) => {
    const { turn, sent } = player(true);
    expect([turn.press(scene, 7), turn.view(scene).refusal, sent]).toEqual([false, refusal, []]);
    expect(turn.view(swap2({ moves: [1, 2] })).refusal).toBeUndefined();
  });

  test("only aims on an imprecise press, and takes a double click as one", () => {
    const { turn, sent } = player(true);
    const scene = swap2({ moves: [1] });
    turn.press(scene, 7, true);
    turn.press(scene, 1, true);
    expect([turn.view(scene).aimed, sent]).toEqual([7, []]);
    expect([turn.press(scene, 7), turn.press(scene, 7)]).toEqual([true, true]);
    expect(turn.view(scene)).toMatchObject({ aimed: undefined, ahead: { moves: [1, 7] } });
  });

  test.each([
    ["challenger", undefined],
    ["host", "host"],
  ] as const)("leaves of the %s's draw offer: %s", (drawOffer, left) => {
    const { turn } = player(true);
    const scene: Scene = { game: game({ moves: [0, 1], drawOffer }), seat: "host" };
    turn.press(scene, 4);
    expect(turn.view(scene).ahead.drawOffer).toBe(left);
  });
});

test("the guard holds only for a control under a tap that was for another", () => {
  const box = { left: 100, top: 100, right: 200, bottom: 140 };
  const taps = [
    { x: 150, y: 120, control: "place" },
    { x: 150, y: 120, control: "resign" },
    { x: 150, y: 20, control: "place" },
    undefined,
  ];
  expect(taps.map((tap) => wouldCatch("resign", box, tap))).toEqual([true, false, false, false]);
});

test("no row of a list moves, and none takes the place of one that has only just left", () => {
  let places: Place<string>[] = [];
  const shown = ["ba", "cba", "dca", "edca", "", "f"].map((rows) => {
    places = keepPlaces(places, [...rows], String);
    return places.map(({ row, isGone }) => (isGone ? "_" : row)).join("");
  });
  expect(shown).toEqual(["ba", "bac", "_acd", "eacd", "", "f"]);
});

test("chat lines go one by one, and those that fail are kept through a reload", async () => {
  const { send, sent, settle } = wire();
  let stored: string | undefined;
  const saved = { read: () => stored || undefined, write: (value?: string) => (stored = value) };
  const outbox = new Outbox(send, saved);
  const failure = outbox.send("one").catch(String);
  await outbox.send("two");
  await outbox.send("three");
  await settle();
  await settle("no RAM");
  expect([sent, await failure]).toEqual([["one", "two"], "no RAM"]);
  expect(new Outbox(send, saved).unsent.value).toEqual({ lines: ["two", "three"], isSending: false });
});

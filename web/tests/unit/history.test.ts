import { afterEach, describe, expect, test, vi } from "vitest";
import { victorOf } from "../../src/game/model";
import { PlayerHistory } from "../../src/history/player-history";
import { recordOf } from "../../src/history/record";
import { searchFor } from "../../src/history/search";
import { ALL_TIME, HistoryService } from "../../src/history/service";
import { historyReply, type LogAction, logAction } from "./support/rounds";

const service = new HistoryService("http://127.0.0.1:1/", "tictactoe");
const { signal } = new AbortController();

function serve(reply: (url: string) => Response) {
  const fetch = vi.fn(async (url: string) => reply(url));
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

function serveLogs(actions: LogAction[]) {
  return serve((url) => Response.json(historyReply(actions, url)));
}

afterEach(() => vi.unstubAllGlobals());

describe("the history service", () => {
  test("gives a log's game, with its time in UTC", async () => {
    const fetch = serveLogs([logAction(5)]);
    const { games } = await service.logs("ben", ALL_TIME, signal);
    const endedAt = Date.UTC(2026, 2, 1, 12) / 1000;
    expect(games).toMatchObject([
      { id: "4294967301", winner: "host", moves: [0, 3, 1, 4, 2], ratingChange: 16, endedAt },
    ]);
    expect(fetch.mock.calls[0]?.[0]).toBe(
      "http://127.0.0.1:1/v2/history/get_actions?account=ben&filter=tictactoe%3Aloggame&sort=desc&limit=100",
    );
  });

  test("gives a forfeit's log, with its tournament and the player who stayed as its winner", async () => {
    const ending = { outcome: "aborted", winner: "none", reason: "expired", payout: "", moves: [0] };
    serveLogs([logAction(5, { ...ending, tag: 7, pairer: "pairer", forfeit: "ben" })]);
    const { games } = await service.logs("ben", ALL_TIME, signal);
    expect(games.map((game) => [game.pairing, victorOf(game)])).toEqual([
      [{ tournament: "7", pairer: "pairer", forfeit: "challenger" }, "host"],
    ]);
  });

  test("counts only the game's own logs, and only those that make sense", async () => {
    const foreign = [logAction(1, {}, { account: "copycat" }), logAction(2, {}, { name: "logresult" })];
    const senseless = [
      { host: "<img src=x>" },
      { host: "Player" },
      { game_id: "../1" },
      { size: 2000 },
      { moves: [0, 0] },
      { moves: "0,3,1,4,2" },
      { winner: "ben" },
      { reward: "a million" },
    ].map((changes, index) => logAction(10 + index, changes));
    const actions = [...foreign, ...senseless, logAction(20, {}, { data: "00ff" }), logAction(21)];
    serve(() => Response.json({ actions }));
    const { games, unreadable } = await service.logs("ben", ALL_TIME, signal);
    expect([games.map(({ id }) => id), unreadable]).toEqual([["4294967317"], senseless.length + 1]);
  });

  test.each([
    [() => new Response("", { status: 502 }), "error 502"],
    [() => new Response("", { status: 429 }), "too many requests"],
    [() => new Response("<html>"), "cannot be read"],
    [() => Response.json({ actions: [{}] }), "cannot be read"],
    [() => Response.json({ actions: [logAction(900)] }), "other games than were asked for"],
  ])("names a bad answer (%#)", async (reply, message) => {
    serve(reply);
    await expect(service.logs("ben", { from: 0, to: 10 }, signal)).rejects.toThrow(message);
  });
});

test("a player's history has each game once, stops to be asked for more, and resumes after a failure", async () => {
  const bot = { challenger: "tictactoe", bot_level: "hard" };
  const actions = Array.from({ length: 2650 }, (_, index) =>
    logAction(index + 1, index % 10 === 0 ? bot : {}),
  );
  const history = new PlayerHistory(service, "alice");
  serveLogs(actions);
  await history.load(signal);
  expect(history.state.value.games).toHaveLength(2500);
  serve(() => new Response("", { status: 500 }));
  await history.load(signal);
  expect(history.state.value).toMatchObject({
    loading: false,
    problem: { advice: "It answered with error 500." },
  });
  serveLogs(actions);
  await history.load(signal);

  const { games, rest, problem } = history.state.value;
  expect([rest, problem]).toEqual([undefined, undefined]);
  expect(games.map(({ id }) => id)).toEqual(actions.map(({ act }) => act.data.game_id).reverse());
  expect(recordOf(games, "alice")).toEqual({
    people: { wins: 2385, losses: 0, draws: 0 },
    bots: { wins: 265, losses: 0, draws: 0 },
  });
  expect(recordOf(games.slice(0, 3), "ben").people).toEqual({ wins: 0, losses: 3, draws: 0 });
}, 60_000);

describe("finding a closed game by its id", () => {
  /** Logs as far apart, and as late in the chain, as on a busy network. */
  function logs(count: number, changes: Record<number, object> = {}): LogAction[] {
    return Array.from({ length: count }, (_, index) =>
      logAction(1e11 + index * 5000, { game_id: String(2 ** 32 + index), ...changes[index] }),
    );
  }

  async function find(actions: LogAction[], index: number, round?: number) {
    const fetch = serveLogs(actions);
    let game: { id: string; round: number } | undefined;
    for await (const sighting of searchFor(
      service,
      { id: String(2 ** 32 + index), round },
      undefined,
      signal,
    ))
      game = sighting.game;
    return { round: game?.round, id: Number(game?.id) - 2 ** 32, requests: fetch.mock.calls.length };
  }

  test("takes under 30 requests among 100,000 games", async () => {
    const actions = logs(100_000);
    for (const index of [0, 99, 100, 31_337, 99_899, 99_999]) {
      const { id, requests } = await find(actions, index);
      expect([id, requests < 30]).toEqual([index, true]);
    }
  });

  test("finds one that outlasted a thousand others, and the last round of one that was restarted", async () => {
    const [early, restarted] = [String(2 ** 32 + 500), String(2 ** 32 + 700)];
    const actions = logs(3000, {
      500: { game_id: "4294967296" },
      1500: { game_id: early },
      700: { is_match: false },
      1900: { game_id: restarted, is_match: false, round: 2 },
    });
    expect(await find(actions, 500)).toMatchObject({ id: 500, round: 1 });
    expect(await find(actions, 700)).toMatchObject({ id: 700, round: 2 });
    expect(await find(actions, 700, 1)).toMatchObject({ id: 700, round: 1 });
  });

  test("finds one that comes before the logs of many older games, and ends if there is none", async () => {
    const actions = logs(1000, { 3: { game_id: String(2 ** 32 + 600) }, 600: { game_id: "4294967296" } });
    expect(await find(actions, 600)).toMatchObject({ id: 600 });
    expect((await find(actions, 3)).round).toBeUndefined();
  });
});

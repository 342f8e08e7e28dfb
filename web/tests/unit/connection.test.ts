import { Asset, Name } from "@wharfkit/antelope";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../src/chain/connection";
import { nameKey, symbolKey } from "../../src/chain/table";

const CHAIN = "ab".repeat(32);
let asked: { method: string; at: number }[];
let lagMs: number;
let refusal: (() => Response) | undefined;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
  [asked, lagMs, refusal] = [[], 0, undefined];
  vi.stubGlobal("fetch", async (url: string) => {
    asked.push({ method: url.replace(/.*\//, ""), at: performance.now() });
    const head_block_time = new Date(Date.now() - lagMs).toISOString().slice(0, -1);
    return refusal?.() ?? Response.json({ chain_id: CHAIN, head_block_time });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function connected(): Promise<Connection> {
  const connection = new Connection(["http://127.0.0.1"], CHAIN);
  await connection.check();
  asked = [];
  return connection;
}

function readOften(connection: Connection, count: number): void {
  for (let read = 0; read < count; read++) connection.read("get_table_rows", {}).catch(() => {});
}

const gaps = () => asked.slice(1).map(({ at }, index) => at - (asked[index]?.at ?? 0));

test("reads back off from a 429, and the limit is reported", async () => {
  const connection = await connected();
  refusal = () => new Response("", { status: 429 });
  readOften(connection, 1);
  await vi.advanceTimersByTimeAsync(0);
  readOften(connection, 5);
  await vi.advanceTimersByTimeAsync(18_000);
  expect(gaps()).toEqual([700, 1000, 2000, 4000, 5000, 5000]);
  expect(connection.health.value).toBe("limited");

  refusal = undefined;
  await vi.advanceTimersByTimeAsync(5000);
  expect(connection.health.value).toBe("good");
});

test.each([
  ["at once, as a 429 with no CORS headers does, slow the page down", 0, true],
  ["after a long wait do not", 8000, false],
])("requests that fail %s", async (_, waitMs, isCautious) => {
  const connection = await connected();
  vi.stubGlobal("fetch", () => new Promise((_, reject) => setTimeout(reject, waitMs)));
  readOften(connection, 1);
  await vi.advanceTimersByTimeAsync(1000);
  readOften(connection, 1);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(connection.node.isCautious).toBe(isCautious);
});

test("Retry-After holds reads back, but never a transaction", async () => {
  const connection = await connected();
  refusal = () => new Response("", { status: 429, headers: { "retry-after": "12" } });
  readOften(connection, 1);
  await vi.advanceTimersByTimeAsync(1000);
  refusal = undefined;
  await connection.push({});
  await vi.advanceTimersByTimeAsync(20_000);
  expect(asked.map(({ method }) => method)).toEqual(["get_table_rows", "send_transaction", "get_table_rows"]);
  expect(gaps()).toEqual([1000, 11_000]);
});

test.each([
  ["the device and the host agree that it is late", 0, 30_000, "behind"],
  ["only the host's clock is ahead", 60_000, 0, "good"],
  ["only the device's clock is ahead", -60_000, 60_000, "good"],
  ["the host sent no date", Number.NaN, 30_000, "good"],
])("a node's first answer, when %s", async (_, hostAheadMs, lag, health) => {
  const connection = new Connection(["http://127.0.0.1"], CHAIN);
  connection.clock.observeHostDate(Date.now() + hostAheadMs);
  lagMs = lag;
  await connection.check();
  expect(connection.health.value).toBe(health);
});

test("an address that is sometimes behind proves only what its worst node has reached", async () => {
  const connection = await connected();
  for (lagMs of [30_000, 0]) await connection.check();
  expect(connection.health.value).toBe("behind");
  expect(connection.node.provenSecond).toBe(Math.floor(Date.now() / 1000) - 30);
  expect(connection.clock.nowMs()).toBe(Date.now());
});

test("keys are the numbers that WharfKit makes of names and symbols", () => {
  for (const name of ["a", "tic.relay", "112233445511", "zzzzzzzzzzzz", ".a"]) {
    expect(String(nameKey(name))).toBe(String(Name.from(name).value));
  }
  for (const asset of ["10.0000 TIC", "1 ABCDEFG"]) {
    expect(String(symbolKey(asset))).toBe(String(Asset.from(asset).symbol.code.value));
  }
});

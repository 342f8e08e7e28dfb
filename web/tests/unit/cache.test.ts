import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Cache, type Read } from "../../src/chain/cache";
import { BLOCK_MS } from "../../src/chain/rhythm";
import { sleep } from "../../src/time";

let cache: Cache;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** A read whose value is how often it has been made. */
function counter(key: string, everyMs: number, delayMs = 0): Read<number> & { count: number } {
  const read = {
    key,
    everyMs,
    count: 0,
    async fetch() {
      const number = ++read.count;
      await sleep(delayMs);
      return number;
    },
  };
  return read;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  cache = new Cache();
});

afterEach(() => void vi.useRealTimers());

test("watchers of one key share its reads, at the pace of the most eager, until the last has gone", async () => {
  const read = counter("a", 10_000);
  const [stopSlow, stopEager] = [cache.watch(read), cache.watch({ ...read, everyMs: 1000 })];
  await pass(3500);
  expect(read.count).toBe(4);
  stopEager();
  await pass(10_000);
  expect(read.count).toBe(5);
  stopSlow();
  await pass(60_000);
  expect(read.count).toBe(5);
});

test("a key and those below it are read again at once, and are not current until then", async () => {
  const reads = ["players/ann", "players/ann/record", "players/anna"].map((key) => counter(key, 60_000, 300));
  for (const read of reads) cache.watch(read);
  await pass(1000);
  cache.invalidate("players/ann");
  expect(reads.map((read) => cache.current(read))).toEqual([undefined, undefined, 1]);
  await pass(350);
  expect(reads.map((read) => cache.current(read))).toEqual([2, 2, 1]);
});

test("a read that was under way when its key changed does not count, nor does one that was overtaken", async () => {
  const read = counter("a", 60_000, 300);
  cache.watch(read);
  await pass(100);
  cache.invalidate("a");
  const got = cache.get(read);
  await pass(1000);
  expect(await got).toBe(2);

  void cache.fresh({ ...read, fetch: () => sleep(500).then(() => -1) });
  await pass(10);
  void cache.fresh(read);
  await pass(1000);
  expect(cache.current(read)).toBe(3);
});

test("a failed read keeps the last value, is tried again soon, and in the end makes it stale", async () => {
  const fetch = vi.fn().mockResolvedValueOnce("first").mockRejectedValue(new Error("down"));
  const read = { key: "a", everyMs: 10_000, fetch };
  cache.watch(read);
  await pass(14_000);
  expect(cache.reading(read).value).toEqual({ value: "first", error: new Error("down"), stale: false });
  expect(fetch).toHaveBeenCalledTimes(3);
  await pass(12_000);
  expect(cache.reading(read).value.stale).toBe(true);
  fetch.mockResolvedValue("second");
  await pass(10_000);
  expect(cache.reading(read).value).toEqual({ value: "second", stale: false });
});

test("the rest is read half as often beside a read of every block, and once a minute in a hidden tab", async () => {
  const [chat, game] = [counter("chat", 5000), counter("game", BLOCK_MS)];
  cache.watch(chat);
  const stop = cache.watch(game);
  await pass(29_900);
  expect([chat.count, game.count]).toEqual([3, 60]);
  stop();
  cache.attend(true);
  await pass(55_000);
  expect(chat.count).toBe(4);
  cache.attend(false);
  await pass(10);
  expect(chat.count).toBe(5);
});

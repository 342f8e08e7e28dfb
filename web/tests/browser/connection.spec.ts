import { setTimeout as sleep } from "node:timers/promises";
import { BLOCK_MS, PROBING_MS } from "../../src/chain/rhythm";
import type { Chain } from "./support/chain";
import { expect, type Open, test } from "./support/fixtures";
import { act, offer, place, SWAP2, startMatch } from "./support/matches";
import {
  answers,
  down,
  type Fault,
  freezable,
  isPush,
  limits,
  type NodeProxy,
  only,
  proxyTo,
  type Request,
  readsGames,
  reorders,
} from "./support/proxy";
import type { Visitor } from "./support/visitor";
import { gate, hideTab, watchTexts } from "./support/watching";

const checksHead = ({ method }: Request) => method === "get_info";

async function behindProxy(
  chain: Chain,
  open: Open,
  as: string,
  game: string,
  ...faults: Fault[]
): Promise<[Visitor, NodeProxy]> {
  const proxy = await proxyTo(chain.nodeUrl, ...faults);
  return [await open({ as, game, config: { nodeUrl: proxy.url } }), proxy];
}

async function nextRequests(
  proxy: NodeProxy,
  count: number,
  matches: (request: Request) => boolean,
): Promise<void> {
  const before = proxy.requests.filter(matches).length;
  await expect
    .poll(() => proxy.requests.filter(matches).length, { intervals: [100] })
    .toBeGreaterThanOrEqual(before + count);
}

test("a board that cannot be read draws no verdict, and one that can does", async ({ chain, open }) => {
  const { id, host } = await startMatch(chain, [0, 3, 1], { moveSeconds: 600 });
  const [player, proxy] = await behindProxy(chain, open, host, id);
  await player.sees("B3", /last move/);
  const shown = await watchTexts(player.page, ".status");

  proxy.set(only(readsGames, answers(429)));
  await chain.skip(400);
  await place(chain, id, 4);
  // The opponent's old deadline passes, and the page learns the time.
  await chain.skip(300);
  await nextRequests(proxy, 1, checksHead);
  await nextRequests(proxy, 1, readsGames);
  await expect(player.headline).toHaveText("May be out of date");
  expect((await shown()).join()).not.toMatch(/out of time|Claim the win/);

  await player.page.reload();
  await expect(player.page.getByRole("main")).toContainText("The node is limiting requests");
  proxy.set();
  await player.play("C1");
  await expect.poll(async () => (await chain.row(id)).moves).toHaveLength(5);
  await chain.skip(601);
  await player.button("Claim the win").click();
  await expect(player.headline).toHaveText("You won");
});

test("a node that lags is noticed, and a move that got past it stays on the board", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [0, 3]);
  const lag = freezable();
  const [player] = await behindProxy(chain, open, host, id, lag.fault);
  await expect(player.headline).toHaveText("Your turn");
  const problems = await watchTexts(player.page, ".notice.problem");

  lag.freeze();
  await player.play("B3");
  await expect.poll(async () => (await chain.row(id)).moves).toEqual([0, 3, 1]);
  await expect(player.headline).toHaveText("May be out of date");
  await player.sees("B3", "X, pending");
  await player.button("Dismiss").click();
  await expect(player.alert).toContainText("The node is behind");

  await place(chain, id, 4);
  lag.thaw();
  await expect(player.headline).toHaveText("Your turn");
  await expect(player.alert).toHaveCount(0);
  expect((await problems()).flat()).toEqual([]);
});

test("stones never vanish between a fresh node and a stale one, but a fork is followed", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [0, 3], { size: 5, winLength: 5 });
  const stale = freezable();
  const [watcher, proxy] = await behindProxy(chain, open, await chain.newAccount("cat"), id, stale.fault);
  await expect(watcher.headline).toContainText(host);
  const stones = await watchTexts(watcher.page, ".cell[data-mark]");

  let reads = 0;
  stale.freeze((request) => readsGames(request) && reads++ % 2 === 0);
  proxy.set(reorders(700), stale.fault);
  for (const [cell, name] of [
    [6, "B4"],
    [12, "C3"],
  ] as const) {
    await place(chain, id, cell);
    await watcher.sees(name, /last move/);
    await nextRequests(proxy, 2, readsGames);
  }
  expect((await stones()).map((board) => board.length)).toEqual([2, 3, 4]);

  // One node cannot fork, so the proxy plays a chain that goes on without those two moves.
  stale.freeze(readsGames);
  await nextRequests(proxy, 1, readsGames);
  await chain.skip(20);
  await watcher.sees("C3", "empty");
  await expect(watcher.headline).toContainText(host);
});

test("the page passes over nodes that are down, on another chain or behind", async ({ chain, open }) => {
  const { id, host } = await startMatch(chain, [0, 3]);
  const info = await chain.client.call<object>({ path: "/v1/chain/get_info" });
  const lag = freezable();
  const [dead, foreign, lagging, good] = [
    await proxyTo(chain.nodeUrl, down),
    await proxyTo(chain.nodeUrl, answers(200, { ...info, chain_id: "ab".repeat(32) })),
    await proxyTo(chain.nodeUrl, lag.fault),
    await proxyTo(chain.nodeUrl),
  ];
  const nodeUrls = [dead, foreign, lagging, good].map(({ url }) => url);
  const player = await open({ as: host, game: id, config: { nodeUrls } });
  await expect(player.headline).toHaveText("Your turn");

  lag.freeze();
  await place(chain, id, 1, 4);
  await player.sees("B2", /last move/);

  lag.thaw();
  good.set(down);
  await player.play("C3");
  await expect(player.headline).toHaveText("You won");
  expect(foreign.requests.filter((request) => !checksHead(request))).toEqual([]);
  expect(lagging.requests.some(isPush)).toBe(true);
});

test("a game can be finished at two requests a second", { tag: "@firefox" }, async ({ chain, open }) => {
  const { id, host } = await startMatch(chain);
  const [player] = await behindProxy(chain, open, host, id, limits(2));
  const problems = await watchTexts(player.page, ".notice.problem");
  for (const [cell, reply] of [
    ["A3", 3],
    ["B3", 4],
  ] as const) {
    await player.play(cell);
    await player.sees(cell, "X, last move");
    await place(chain, id, reply);
  }
  await player.play("C3");
  await expect(player.headline).toHaveText("You won");
  expect((await problems()).flat()).toEqual([]);
});

test("a short clock costs at most 2.5 requests a second, any other state 1.5, and a hidden tab far fewer", async ({
  chain,
  open,
}) => {
  test.slow();
  const seconds = 15;
  const { id, host, challenger } = await startMatch(chain, [0, 3]);
  const players = { host, challenger };
  const choosing = await startMatch(chain, [112, 113, 128], { ...SWAP2, ...players });
  const over = await startMatch(chain, [0, 3, 1], players);
  await act(chain, "resign", over.id, challenger);
  const fast = await startMatch(chain, [0, 3], { ...players, moveSeconds: 600 });
  const states = [
    ["the opponent's short clock", challenger, fast.id, 2.5],
    ["a spectator of it", await chain.newAccount("cat"), fast.id, 1.5],
    ["an offer", host, await offer(chain, host, { challenger }), 1.5],
    ["the player's turn", host, id, 1.5],
    ["the opponent's turn", challenger, id, 1.5],
    ["the opponent's choice", host, choosing.id, 1.5],
    ["a result", host, over.id, 1.5],
    // Each read that was already due when the tab was hidden still happens once.
    ["a hidden tab", challenger, id, 0.6],
  ] as const;

  async function measure([state, as, game, limit]: (typeof states)[number]): Promise<void> {
    const [visitor, proxy] = await behindProxy(chain, open, as, game);
    await expect(visitor.page.getByRole("banner")).toContainText("TIC");
    await expect(visitor.button(/^Play key/)).toBeVisible();
    // Past the first reads, and the probes for when blocks come.
    await visitor.page.waitForFunction((ms) => performance.now() > ms, PROBING_MS + BLOCK_MS);
    if (state === "a hidden tab") await hideTab(visitor.page);
    const before = proxy.requests.length;
    const started = performance.now();
    // A slow machine only makes for fewer requests.
    await sleep(seconds * 1000);
    const rate = ((proxy.requests.length - before) * 1000) / (performance.now() - started);
    console.log(`${state}: ${rate.toFixed(2)} requests a second`);
    expect(rate, state).toBeGreaterThan(0);
    expect(rate, state).toBeLessThanOrEqual(limit);
    await visitor.page.close();
  }
  // Eight pages at once would starve a small machine's nodes.
  for (const wave of [states.slice(0, 4), states.slice(4)]) await Promise.all(wave.map(measure));
});

test("after the device sleeps, a clock says that it is unsure until a node has told the time", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [0, 3], { clockSeconds: 600, moveSeconds: 0 });
  const [player, proxy] = await behindProxy(chain, open, host, id);
  const clock = player.page.getByRole("timer").first();
  await expect(clock).toHaveText(/^9:\d\d$/);

  // In sleep the date runs on, while timers and requests stand still.
  const awake = gate();
  proxy.set((_, pass) => awake.opened.then(pass));
  await chain.skip(300);
  await player.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 300_000;
  });
  await expect(clock).toHaveText("?:??");
  await expect(player.headline).toHaveText("May be out of date");
  awake.open();
  await expect(clock).toHaveText(/^[34]:\d\d$/);
  await expect(player.headline).toHaveText("Your turn");
});

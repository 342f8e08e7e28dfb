import { setTimeout as sleep } from "node:timers/promises";
import { HOST_PRESENT_SECONDS } from "../../src/game/pairing";
import { expect, PHONE, test } from "./support/fixtures";
import { act, both, newMember, offer, offerStep, startMatch } from "./support/matches";
import { together } from "./support/node-faults";
import { isPush, only, proxyTo } from "./support/proxy";
import { withCloudWallet } from "./support/public-page";
import { gate } from "./support/watching";

/** What Play now asks for until another game is picked. */
const USUAL = { first: "toss", moveSeconds: 120 } as const;

test("four who press together, with slow wallets, are all paired with one approval each", async ({
  chain,
  open,
}) => {
  const players = [];
  for (const stem of ["ann", "ben", "cat", "dan"]) {
    players.push(await withCloudWallet(chain, open, await chain.newAccount(stem)));
  }
  for (const [player] of players) await expect(player.button("Play key: not set up")).toBeVisible();
  const people = gate();
  for (const [player, wallet] of players) {
    wallet.thinking = people.opened;
    await player.button("Play now").click();
    await expect.poll(() => wallet.popUps).toHaveLength(1);
  }
  await sleep(5000);
  people.open();

  const ids = await Promise.all(players.map(([player]) => player.gameId()));
  for (const [player] of players) await expect(player.status).toContainText(/You play [XO]/);
  expect(new Set(ids).size).toBe(2);
  expect(await chain.queries.lists.seatsSince((await chain.now()) - HOST_PRESENT_SECONDS)).toEqual([]);
  expect(players.map(([, wallet]) => wallet.popUps)).toEqual(new Array(4).fill([["seek", "setkey"]]));
});

test("it passes over a host who has gone, finds a hidden seat, and goes on after losing it", async ({
  chain,
  open,
}) => {
  await chain.configure({ games_per_host: 0 });
  const [gone, host, crowd] = [
    await chain.newAccount("gone"),
    await chain.newAccount("host"),
    await chain.newAccount("crowd"),
  ];
  await offer(chain, gone, USUAL);
  await chain.skip(3600);
  const seat = await offer(chain, host, USUAL);
  await chain.send(...new Array(45).fill(offerStep(chain, crowd)));
  const names = [await chain.newAccount("ann"), await chain.newAccount("ben")] as const;
  const proxy = await proxyTo(chain.nodeUrl, together(2));
  const players = await both(names, (as) => open({ as, config: { nodeUrl: proxy.url } }));
  const listed = (name: string) => players[0].rows("Open seats").filter({ hasText: name });
  await expect(listed(gone)).toContainText("1 hour ago");
  await expect(listed(host)).toContainText("Just now");

  await both(players, (player) => player.button("Play now").click());
  const games = await both(players, async (player) => chain.row(await player.gameId()));
  const [taken, offered] = games[0].id === seat ? games : [games[1], games[0]];
  expect(taken.id).toBe(seat);
  expect(offered).toMatchObject({ phase: "offered", host: names.find((name) => name !== taken.challenger) });
});

test("its terms wait for the log-in, one game starts at a time, and a player who practises is called back", async ({
  chain,
  open,
}) => {
  const [me, rival] = [await newMember(chain, "ann"), await newMember(chain, "ben")];
  const node = gate();
  const proxy = await proxyTo(
    chain.nodeUrl,
    only(isPush, (_, pass) => node.opened.then(pass)),
  );
  const localAccounts = [{ name: me, privateKey: String(chain.key) }];
  const player = await open({ config: { localAccounts, nodeUrl: proxy.url }, browser: PHONE });
  await player.choose(/Competitive/);
  await player.button("Play now").click();
  await player.page.getByRole("dialog").getByRole("button", { name: me }).click();
  await expect.poll(() => proxy.requests.some(isPush)).toBe(true);
  await player.button("Play the bot").click();
  await expect(player.alert).toContainText("A game is already being started");
  node.open();
  const id = await player.gameId();
  expect((await chain.queries.gamesOf(me, "host", 10)).games).toMatchObject([{ id, rated: true }]);

  await player.page.getByRole("link", { name: "Practise while you wait" }).click();
  await expect(player.page).toHaveURL(/practice/);
  await act(chain, "accept", id, rival);
  await player.page.locator(`a[href="#/game/${id}"]`).click();
  await expect(player.status).toContainText("Place stone 1 of 3");
});

test("two offers of one match become one match", async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain);
  await act(chain, "abort", id, host);
  const proxy = await proxyTo(chain.nodeUrl, together(2));
  const config = { nodeUrl: proxy.url };
  const players = await both([host, challenger], (as) => open({ as, game: id, config }));
  await both(players, (player) => player.button("Offer it again").click());
  for (const player of players) await expect(player.button(/^Play \w+ now$/)).toBeVisible();

  proxy.set(together(2));
  await both(players, (player) => player.button(/^Play \w+ now$/).click());
  for (const player of players) await expect(player.status).toContainText(/You play [XO]/);
  expect(await players[0].gameId()).toBe(await players[1].gameId());
  for (const player of players) await expect(player.alert).toHaveCount(0);
  const hosted = await both([host, challenger], (name) => chain.queries.gamesOf(name, "host", 10));
  expect(hosted.flatMap(({ games }) => games).filter((game) => game.id !== id)).toHaveLength(1);
});

import { logAction } from "../unit/support/rounds";
import type { Step } from "./support/chain";
import { expect, test } from "./support/fixtures";
import { CORS, HISTORY, historyOf } from "./support/history";
import { both, FIVE, keepClearOfMidnight, offer, place, stake, startMatch } from "./support/matches";
import { together } from "./support/node-faults";
import { proxyTo } from "./support/proxy";
import { withCloudWallet } from "./support/public-page";
import { withRelay } from "./support/relay";

test("two who start a game in one block each get their own, and of two who take a seat one is told", async ({
  chain,
  open,
}) => {
  const names = [await chain.newAccount("ann"), await chain.newAccount("ben")] as const;
  const proxy = await proxyTo(chain.nodeUrl, together(2));
  const players = await both(names, (as) => open({ as, config: { nodeUrl: proxy.url } }));
  await both(players, (player) => player.button("Play the bot").click());
  const hosts = players.map(async (player) => (await chain.row(await player.gameId())).host);
  expect(await Promise.all(hosts)).toEqual(names);

  const id = await offer(chain, await chain.newAccount("cat"));
  proxy.set(together(2));
  for (const { page } of players) await page.evaluate((hash) => location.assign(hash), `#/game/${id}`);
  await both(players, (player) => player.button("Join this game").click());
  await expect.poll(async () => (await chain.row(id)).challenger).not.toBe("");
  const [winner, loser] = (await chain.row(id)).challenger === names[0] ? players : [players[1], players[0]];
  await expect(loser.alert).toContainText("The seat is taken");
  await expect(winner.status).toContainText("You play O");
  await expect(winner.alert).toHaveCount(0);
});

test("a claim says what it paid, and is not signed again", async ({ chain, open }) => {
  await chain.configure({ funded_rows: 0 });
  const { id, host } = await startMatch(chain, [0, 3, 1, 4, 2]);
  const [player, wallet] = await withCloudWallet(chain, open, host, { game: id });
  await player.button("Claim 10 TIC").click();
  await expect(player.page.locator(".notice")).toContainText("10 TIC was paid to you.");
  expect(await player.button(/^Claim/).count()).toBe(0);
  expect(await player.page.getByRole("banner").textContent()).toContain("10 TIC");
  await player.say("gg");
  await expect(player.chatLog).toContainText("gg");
  expect(wallet.popUps).toEqual([["open", "claim"], ["say"]]);
});

test("an old reading refuses nothing, asks nothing and settles no terms", async ({ chain, open }) => {
  const pauseOracle = (paused: boolean): Step => ["orng.wax", "pauserequest", "orng.wax", { paused }];
  await chain.configure({ games_per_host: 1 });
  const [me, rival] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const hosted = await offer(chain, me, { challenger: rival });
  await chain.send(pauseOracle(true));
  await chain.configure({ paused: true });
  const player = await open({ as: me });
  await expect(player.region("You are a guest")).toBeVisible();
  await expect(player.rows("Your games")).toHaveCount(1);

  await chain.configure({ paused: false });
  await chain.send(pauseOracle(false), chain.game("close", me, { game_id: hosted }));
  await player.button("Play the bot").click();
  expect(await chain.row(await player.gameId())).toMatchObject({ botLevel: "easy", first: "toss" });

  await chain.configure({ games_per_host: 0 });
  await player.page.goBack();
  await player.choose(/Competitive/);
  await expect(player.region("You are a guest")).toBeVisible();
  await chain.send(stake(me));
  await player.button("Play now").click();
  expect(await chain.row(await player.gameId())).toMatchObject({ opening: "swap2", rated: true });
});

test("a key that is used up says so after a reload", async ({ chain, open }) => {
  await keepClearOfMidnight(chain);
  const { id, host } = await startMatch(chain, [], FIVE);
  await withRelay(chain, { units_per_player: 1 }, async () => {
    const player = await open({ as: host, game: id });
    await expect(player.button("Play key: not set up")).toBeVisible();
    await player.play("H8");
    await expect(player.button("Play key: in use")).toBeVisible();
    await place(chain, id, 0);
    await player.play("H9");
    await player.sees("H9", /last move/);
    await player.page.reload();
    await player.button("Play key: paused").click();
    await expect(player.page.getByRole("dialog")).toContainText("You have used today's free moves");
  });
});

test("a profile catches up with its history, and a partial history says so", async ({ chain, open }) => {
  const actions = [logAction(1)];
  const timeAgo = async (seconds: number) => new Date(((await chain.now()) - seconds) * 1000).toISOString();
  const progress = { last_indexed_block_time: await timeAgo(3600) };
  const index = { first_indexed_block: 5000, missing_blocks: 0 };
  const visitor = await open({
    url: `${chain.play.pageUrl}#/player/alice`,
    async prepare(context) {
      await historyOf(actions, progress)(context);
      const json = { health: [{ service: "RabbitMq" }, { service: "Elasticsearch", service_data: index }] };
      await context.route(HISTORY.replace("history/**", "health"), (route) =>
        route.fulfill({ headers: CORS, json }),
      );
    },
  });
  await expect(visitor.region("Past games")).toContainText("behind the chain");

  await visitor.page.getByRole("link", { name: "Lobby" }).click();
  actions.push(logAction(2));
  progress.last_indexed_block_time = await timeAgo(0);
  await visitor.page.goBack();
  await expect(visitor.rows("Past games")).toHaveCount(2);
  await expect(visitor.region("Past games")).toContainText("holds only part of the chain");

  const host = await chain.newAccount("ann");
  const id = await offer(chain, host);
  await chain.send(chain.game("close", host, { game_id: id }));
  await visitor.page.evaluate((hash) => location.assign(hash), `#/game/${id}`);
  await expect(visitor.alert).toContainText(/This game was closed.*holds only part of the chain/);
});

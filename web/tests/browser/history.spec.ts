import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserContext } from "@playwright/test";
import { historyReply, type LogAction, logAction } from "../unit/support/rounds";
import { expect, PHONE, test } from "./support/fixtures";

const sabaki = createRequire(import.meta.url)("@sabaki/sgf");

const HISTORY = "**/v2/history/**";
const CORS = { "access-control-allow-origin": "*" };
/** Whoever starts wins along the top. */
const QUICK_WIN = [0, 3, 1, 4, 2];

function historyOf(actions: LogAction[], extra: object = {}) {
  return (context: BrowserContext) =>
    context.route(HISTORY, (route) =>
      route.fulfill({ headers: CORS, json: { ...historyReply(actions, route.request().url()), ...extra } }),
    );
}

test("the loser of a closed game finds, replays, shares and exports it from a browser that never saw it", async ({
  chain,
  open,
}) => {
  const { id, first, second } = await chain.match(QUICK_WIN);
  const { host } = await chain.row(id);
  await chain.send(chain.game("close", host, { game_id: id, by: host }));
  const logs = `${chain.config.historyUrl}/v2/history/get_actions?account=${second}&filter=tictactoe:loggame`;
  await expect.poll(async () => (await (await fetch(logs)).json()).actions.length).toBe(1);

  const loser = await open({ as: second, browser: { permissions: ["clipboard-read", "clipboard-write"] } });
  await loser.page.getByRole("link", { name: "Past games", exact: true }).click();
  await expect(loser.region("Record").getByRole("row", { name: /Against people/ })).toHaveText(
    "Against people010",
  );
  await expect(loser.region("Player")).toContainText("Rating1184");
  await loser.page.getByRole("link", { name: `Lost against ${first}: replay` }).click();

  await expect(loser.status).toContainText(`You lost${first} made 3 in a row. 10 TIC paid to ${first}.`);
  await loser.sees("C1", /winning line/);
  await loser.button(/^Move 2, . at A2$/).click();
  await loser.sees("B1", "empty");
  await loser.page.getByRole("switch", { name: "Numbers on stones" }).click();
  await expect(loser.cell("A2")).toHaveAttribute("data-label", "2");

  const download = loser.page.waitForEvent("download");
  await loser.page.getByRole("link", { name: "Export as SGF" }).click();
  const [root] = sabaki.parse(readFileSync(await (await download).path(), "utf8"));
  expect(root.data).toMatchObject({ GM: ["4"], SZ: ["3"], PB: [first], PW: [second], RE: ["B+"] });
  expect(root.children[0].children[0].data).toEqual({ W: ["ab"] });

  await loser.button("Share").click();
  await expect(loser.page.getByRole("dialog")).toContainText("Link copied");
  const link = await loser.page.evaluate(() => navigator.clipboard.readText());

  const offline = (context: BrowserContext) => context.route(/\/v[12]\//, (route) => route.abort());
  const friend = await open({ url: link, browser: PHONE, prepare: offline });
  await expect(friend.status).toContainText(new RegExp(`${first} won.*anybody could have written`));
  await friend.sees("C1", /winning line/);
  await friend.page.goto(link.slice(0, -12));
  await expect(friend.alert).toContainText("This replay link is damaged");
  await expect(friend.alert).toContainText("its end is missing");

  const stranger = await open({ game: id });
  await expect(stranger.status).toContainText(new RegExp(`${first} won.*its record in the history`));
  await stranger.region("Players").getByRole("link", { name: first }).click();
  await expect(stranger.rows("Past games")).toContainText([`vs ${second}`]);
});

test("with no history service, or one that is down or behind, the page says so and has what it saw", async ({
  chain,
  open,
}) => {
  const match = await chain.match(QUICK_WIN.slice(0, -1));
  const { id, first, second } = match;
  const { host } = await chain.row(id);
  const anHourAgo = new Date(((await chain.now()) - 3600) * 1000).toISOString().slice(0, -1);
  const down = (context: BrowserContext) =>
    context.route(HISTORY, (route) => route.fulfill({ status: 503, headers: CORS }));
  const cases = [
    ["This site has no history service", { config: { historyUrl: undefined } }],
    ["It answered with error 503", { prepare: down }],
    ["minutes behind the chain", { prepare: historyOf([], { last_indexed_block_time: anHourAgo }) }],
  ] as const;
  await chain.move(match, 2);
  const visitors = [];
  for (const [message, visit] of cases) {
    const visitor = await open({ game: id, ...visit });
    await expect(visitor.headline).toHaveText(`${first} won`);
    await expect.poll(() => visitor.page.evaluate(() => JSON.stringify(localStorage))).toContain(id);
    visitors.push({ visitor, message });
  }
  await chain.send(chain.game("close", host, { game_id: id, by: host }));

  for (const { visitor, message } of visitors) {
    await visitor.page.reload();
    await expect(visitor.status).toContainText(
      new RegExp(`${first} won.*${message}.*this browser saw it end`),
    );
    await visitor.region("Players").getByRole("link", { name: second }).click();
    await expect(visitor.region("Past games")).toContainText(message);
    await expect(visitor.rows("Past games")).toContainText([`vs ${first}`]);
  }

  const stranger = await open({ game: id, prepare: down });
  await expect(stranger.alert).toContainText(/This game was closed.*error 503.*did not see the game end/);
  await stranger.page.context().unroute(HISTORY);
  await stranger.button("Try again").click();
  await expect(stranger.headline).toHaveText(`${first} won`);
});

test("a profile with 2,000 games shows its first page after one request, and draws only that page", async ({
  open,
}) => {
  const bot = { challenger: "tictactoe", bot_level: "hard", rating_change: 0 };
  const actions = Array.from({ length: 2000 }, (_, index) =>
    logAction(index + 1, index % 4 === 0 ? bot : {}),
  );
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const visitor = await open({
    async prepare(context) {
      await historyOf(actions)(context);
      await context.route(/global_sequence=/, (route) => released.then(() => route.fallback()));
    },
  });
  await visitor.page.goto(`${visitor.page.url()}#/player/ann`);
  const list = visitor.region("Past games");
  await expect(list).toContainText("1 of 10+");
  await visitor.button("Older games").click();
  release();

  await expect(list.getByText("2 of 200", { exact: true })).toBeVisible();
  await expect(visitor.rows("Past games")).toHaveCount(10);
  await expect(visitor.region("Record")).toContainText("Against people150000Against bots50000");
  await list
    .getByRole("link", { name: /replay/ })
    .first()
    .click();
  await expect(visitor.page).toHaveURL(new RegExp(`replay/1-${2 ** 32 + 1990}`));
  await visitor.page.goBack();
  await expect(list).toContainText("2 of 200");
});

test("another contract's logs and records that make no sense are left out, and links are only text", async ({
  open,
}) => {
  const markup = "<img src=x>";
  const actions = [
    logAction(1),
    logAction(2, {}, { account: "copycat" }),
    logAction(3, { challenger: markup }),
  ];
  const visitor = await open({ prepare: historyOf(actions) });
  const site = visitor.page.url();
  await visitor.page.goto(`${site}#/player/Ann`);
  await expect(visitor.rows("Past games")).toContainText(["vs ben"]);
  await expect(visitor.rows("Past games")).toHaveCount(1);
  await expect(visitor.region("Past games")).toContainText(
    "1 of the history service's records could not be read",
  );
  await visitor.page.goto(`${site}#/player/${markup}`);
  await expect(visitor.alert).toContainText("This link names no account");
  await visitor.page.goto(`${site}#/replay/${markup}`);
  await expect(visitor.alert).toContainText("This replay link is damaged");
  await expect(visitor.page.getByRole("main").locator("img")).toHaveCount(0);
});

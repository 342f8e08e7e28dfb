import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserContext } from "@playwright/test";
import { logAction } from "../unit/support/rounds";
import { type Chain, idFrom } from "./support/chain";
import { expect, PHONE, test } from "./support/fixtures";
import { CORS, HISTORY, historyOf } from "./support/history";
import { act, actStep, offer, offerStep, place, SWAP2, startMatch } from "./support/matches";
import { sendAndLoseRequest } from "./support/stand-in-oracle";

const sabaki = createRequire(import.meta.url)("@sabaki/sgf");

/** Whoever starts wins along the top. */
const QUICK_WIN = [0, 3, 1, 4, 2];

async function logged({ config }: Chain, name: string, count: number): Promise<void> {
  const url = `${config.historyUrl}/v2/history/get_actions?account=${name}&filter=tictactoe:loggame&limit=100`;
  await expect.poll(async () => (await (await fetch(url)).json()).actions.length).toBe(count);
}

test("the loser of a closed game finds, replays, shares and exports it from a browser that never saw it", async ({
  chain,
  open,
}) => {
  const { id, first, second } = await chain.match(QUICK_WIN);
  const { host } = await chain.row(id);
  await chain.send(chain.game("close", host, { game_id: id, by: host }));
  await logged(chain, second, 1);

  const loser = await open({ as: second, browser: { permissions: ["clipboard-read", "clipboard-write"] } });
  await loser.page.getByRole("link", { name: "Past games", exact: true }).click();
  await expect(loser.region("Record").getByRole("row", { name: /Against people/ })).toHaveText(
    "Against people010",
  );
  await expect(loser.region("Player")).toContainText("Rating1184");
  await loser.page.getByRole("link", { name: `Lost Rating −16 against ${first}: replay` }).click();

  await expect(loser.status).toContainText(`You lost${first} made 3 in a row. 10 TIC paid to ${first}.`);
  const footer = await loser.region("Terms").innerText();
  await loser.page.reload();
  await expect(loser.status).toContainText(`10 TIC paid to ${first}.`);
  await expect(loser.region("Terms")).toHaveText(footer, { useInnerText: true });
  await loser.sees("C3", /winning line/);
  await loser.button(/^Move 2: . at A2$/).click();
  await loser.sees("B3", "empty");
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
  await friend.sees("C3", /winning line/);
  await friend.page.goto(link.slice(0, -12));
  await expect(friend.alert).toContainText("This replay link is damaged");
  await expect(friend.alert).toContainText("Its end is missing");

  const stranger = await open({ game: id });
  await expect(stranger.status).toContainText(new RegExp(`${first} won.*its record in the history`));
  await stranger.region("Players").getByRole("link", { name: first }).click();
  await expect(stranger.rows("Past games")).toContainText([`vs ${second}`]);
});

test("a replay's link leads to its own round on the chain, though the game has had another", async ({
  chain,
  open,
}) => {
  const { id, first } = await chain.match(QUICK_WIN);
  const visitor = await open({ game: id });
  await visitor.button("Share").click();
  const link = await visitor.page.getByLabel("Link to this replay").inputValue();
  const { host } = await chain.row(id);
  await chain.send(chain.game("restart", host, { game_id: id, by: host }));
  await chain.move(await chain.tossed(id), 6, 0, 7, 1, 8);
  await logged(chain, first, 2);

  await visitor.page.goto(link);
  await visitor.page.getByRole("link", { name: "Look the game up on the chain" }).click();
  await expect(visitor.status).toContainText(/its record in the history.*has gone on since round 1/);
  await visitor.sees("C3", /winning line/);
  await visitor.page.getByRole("link", { name: "See how it stands now" }).click();
  await visitor.sees("C1", /winning line/);

  await chain.send(chain.game("close", host, { game_id: id, by: host }));
  const later = await open({ game: `${id}/1` });
  await expect(later.status).toContainText("This game was closed");
  await later.sees("C3", /winning line/);
});

test("a name with no account has no profile", async ({ chain, open }) => {
  const visitor = await open({ url: `${chain.play.pageUrl}#/player/nobody` });
  await expect(visitor.alert).toContainText("There is no account named nobody");
});

test("a profile reads the contract's logs of every kind of game and ending", async ({ chain, open }) => {
  const [me, rival] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const pair = { host: me, challenger: rival };
  const bot = { challenger: chain.config.gameAccount, botLevel: "easy" };

  const swapped = await startMatch(chain, [112, 0, 113], { ...pair, ...SWAP2 });
  await act(chain, "choose", swapped.id, rival, { choice: "add" });
  await place(chain, swapped.id, 2, 114);
  await act(chain, "choose", swapped.id, me, { choice: "o" });
  await place(chain, swapped.id, 4, 115, 6, 116);
  await startMatch(chain, [4, 0, 2, 6, 3, 5, 1, 7, 8], { ...pair, first: "challenger" });
  await act(chain, "resign", (await startMatch(chain, [0, 1], pair)).id, rival);
  await act(chain, "abort", (await startMatch(chain, [112, 0, 113], { ...pair, ...SWAP2 })).id, rival);
  const seat = await offer(chain, me);
  await chain.send(actStep(chain, "accept", seat, rival), actStep(chain, "abort", seat, rival));
  const againstBot = await offer(chain, me, bot);
  await place(chain, againstBot, 4);
  await act(chain, "resign", againstBot, me);
  const untossed = await sendAndLoseRequest(chain, offerStep(chain, me, { ...bot, first: "toss" }));
  await act(chain, "abort", idFrom(untossed), me);
  await logged(chain, me, 7);

  const visitor = await open({ url: `${chain.play.pageUrl}#/player/${me}` });
  const replays = visitor.region("Past games").getByRole("link", { name: /replay/ });
  await expect(replays).toHaveCount(7);
  await expect(replays).toContainText(["Aborted", "Lost", "Aborted", "Aborted", "Won", "Draw", "Lost"]);
  await expect(visitor.region("Record")).toContainText(
    "Against people111Against bots010All, on the chain121",
  );
  await replays.last().click();
  // Now from the link alone.
  await visitor.page.reload();
  await expect(visitor.region("Move list")).toContainText(
    new RegExp(`${rival} added two stones.*${me} took O`),
  );
  await expect(visitor.headline).toHaveText(`${rival} won`);
  await visitor.sees("H8", "X, winning line");
});

test("with no history service, or one that is down or behind, the page says so and has what it saw", async ({
  chain,
  open,
}) => {
  const { id, first, second } = await chain.match(QUICK_WIN);
  const { host } = await chain.row(id);
  const earlier = new Date(((await chain.now()) - 1800) * 1000).toISOString().slice(0, -1);
  const down = (context: BrowserContext) =>
    context.route(HISTORY, (route) => route.fulfill({ status: 503, headers: CORS }));
  const cases = [
    ["This site has no history service", { config: { historyUrl: undefined } }],
    ["It answered with error 503", { prepare: down }],
    ["minutes behind the chain", { prepare: historyOf([], { last_indexed_block_time: earlier }) }],
  ] as const;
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
      new RegExp(`${first} won.*this browser saw it end.*${message}`),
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
  await visitor.page.goto(`${visitor.page.url()}#/player/alice`);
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

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no fault in a profile, a review or practice in the ${colorScheme} theme`, async ({
    chain,
    open,
  }) => {
    const url = `${chain.play.pageUrl}#/player/alice`;
    const visitor = await open({ url, browser: { colorScheme }, prepare: historyOf([logAction(1)]) });
    const { page } = visitor;

    const replay = page.getByRole("link", { name: /replay/ });
    await replay.waitFor();
    await visitor.audit();
    await replay.click();
    await visitor.button("Review").click();
    await visitor.region("Review").getByRole("button").waitFor();
    await visitor.audit();
    await page.goto(`${chain.play.pageUrl}#/practice`);
    await visitor.button("New game").click();
    await visitor.audit();
  });
}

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
  await visitor.page.goto(`${site}#/player/Alice`);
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

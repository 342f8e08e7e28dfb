import { playAtPace } from "./support/fast-players";
import { pressOnce } from "./support/fingers";
import { expect, PHONE, test } from "./support/fixtures";
import { act, newMember, offer, place, SWAP2, startMatch } from "./support/matches";
import { answers, type Fault, isPush, only, proxyTo } from "./support/proxy";
import { withCloudWallet } from "./support/public-page";
import { gate } from "./support/watching";

test("two fast players, one on a phone, lose no press in a Swap2 game", async ({ chain, open }) => {
  await playAtPace(chain, open, { games: 1, stones: 11 });
});

test("stones queue behind a slow node and outlive a change of page, and one too many is refused", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [], SWAP2);
  const player = await open({ as: host, game: id });
  const node = gate();
  await player.page.route("**/send_transaction*", (route) => node.opened.then(() => route.continue()));
  await expect(player.headline).toHaveText("Your turn");
  for (const cell of ["H8", "A15", "I8"]) await pressOnce(player.cell(cell));
  await player.sees("A15", "O, pending");

  await player.page.getByRole("link", { name: "Lobby" }).click();
  await player.rows("Your games").getByRole("link").click();
  await player.sees("I8", "X, pending");
  await pressOnce(player.cell("J8"));
  await expect(player.status).toContainText("It is not your turn.");
  node.open();
  await player.sees("I8", "X, last move");
  expect((await chain.row(id)).moves).toEqual([112, 0, 113]);
});

test("a wallet approves the three stones of an opening at once", async ({ chain, open }) => {
  const { id, host } = await startMatch(chain, [], SWAP2);
  const [player, wallet] = await withCloudWallet(chain, open, host, { game: id });
  for (const cell of ["H8", "A15"]) await player.play(cell);
  await expect(player.status).toContainText("Place stone 3 of 3");
  await player.play("I8");
  await player.sees("I8", "X, last move");
  expect(wallet.popUps.map((names) => names.filter((name) => name === "play").length)).toEqual([3]);
});

test("Cancel, the board after a question, and a Rematch that has just changed all take a press", async ({
  chain,
  open,
}) => {
  const { id, host, challenger } = await startMatch(chain, [0, 1]);
  const player = await open({ as: host, game: id });
  await player.button("Resign").click();
  await pressOnce(player.button("Cancel"));
  await pressOnce(player.cell("B2"));
  await player.sees("B2", "X, last move");

  await act(chain, "resign", id, challenger);
  await expect(player.button("Rematch")).toBeVisible();
  await act(chain, "rematch", id, challenger);
  await pressOnce(player.button("Accept the rematch"));
  await expect(player.page).toHaveURL(new RegExp(`/${(await chain.row(id)).rematchId}$`));
});

test("a press is carried out though its button is replaced before the release", async ({ chain, open }) => {
  const [host, joiner] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const id = await offer(chain, host);
  const player = await open({
    as: host,
    game: id,
    browser: { permissions: ["clipboard-read", "clipboard-write"] },
    // However busy the machine is, the press stays a short one.
    prepare: (context) =>
      context.addInitScript(() => {
        const { setTimeout: set } = window;
        const pressing = () => window.event?.type === "pointerdown";
        Object.assign(window, {
          setTimeout: (task: () => void, ms: number) => set(task, pressing() ? 1e6 : ms),
        });
      }),
  });
  await player.button("Copy link").hover();
  await player.page.mouse.down();
  await act(chain, "accept", id, joiner);
  // The page reads one after the other, so by the second it has taken in the first.
  for (const _ of [1, 2]) {
    await player.page.waitForResponse(async (reply) =>
      (await reply.text()).includes(`"challenger":"${joiner}"`),
    );
  }
  await player.page.mouse.up();
  await expect(player.headline).toHaveText("Your turn");
  await expect.poll(() => player.page.evaluate(() => navigator.clipboard.readText())).toBe(player.page.url());
});

test("a draw can be accepted in place of a Swap2 choice, and not once a move declines it", async ({
  chain,
  open,
}) => {
  const { id, host, challenger } = await startMatch(chain, [112, 0, 113], SWAP2);
  await act(chain, "choose", id, challenger, { choice: "add" });
  await act(chain, "offerdraw", id, host);
  const adder = await open({ as: challenger, game: id });
  const node = gate();
  await adder.page.route("**/send_transaction*", (route) => node.opened.then(() => route.continue()));
  await expect(adder.button("Accept the draw")).toBeVisible();
  await adder.play("C15");
  await adder.sees("C15", "O, pending");
  await expect(adder.button(/draw/)).toHaveCount(0);
  node.open();
  await adder.sees("C15", "O, last move");

  await place(chain, id, 4);
  await act(chain, "offerdraw", id, challenger);
  const chooser = await open({
    as: host,
    game: id,
    browser: { ...PHONE, viewport: { width: 320, height: 568 } },
  });
  await expect(chooser.button("Play O")).toBeInViewport({ ratio: 1 });
  await expect(chooser.button("Resign")).toBeInViewport({ ratio: 1 });
  await chooser.button("Accept the draw").tap();
  await chooser.confirm("Accept the draw");
  await expect(chooser.headline).toHaveText("Draw");
});

test("a tile keeps the clock and rating that were chosen, and Back keeps the lobby's scroll", async ({
  chain,
  open,
}) => {
  const me = await newMember(chain, "ann");
  await startMatch(chain, [], { host: me, first: "challenger" });
  const player = await open({ as: me, browser: PHONE });
  const { page } = player;
  const game = player.rows("Your games").getByRole("link");
  await game.evaluate((link) => link.scrollIntoView());
  const scroll = () => page.evaluate(() => Math.round(scrollY));
  const before = await scroll();
  expect(before).toBeGreaterThan(100);
  await pressOnce(game, "finger");
  await expect(player.headline).toBeVisible();
  expect(await scroll()).toBe(0);
  await page.goBack();
  await expect.poll(scroll).toBe(before);

  await page.getByRole("link", { name: "New game" }).click();
  const option = (name: string) => page.getByRole("radio", { name, exact: true });
  await player.choose(/Competitive/);
  await expect(option("For the whole game")).toBeChecked();
  await player.choose("30 minutes", "Unrated", /Five in a row/, /Competitive/);
  for (const name of ["30 minutes", "Unrated"]) await expect(option(name)).toBeChecked();
});

test("a Swap2 choice that a node takes and the producer drops is signed anew", async ({ chain, open }) => {
  const { id, challenger } = await startMatch(chain, [112, 0, 113], SWAP2);
  let dropped: string | undefined;
  const drops: Fault = (request, pass) => {
    dropped ??= request.body;
    return request.body === dropped ? answers(202, {})(request, pass) : pass();
  };
  const proxy = await proxyTo(chain.nodeUrl, only(isPush, drops));
  const player = await open({ as: challenger, game: id, config: { nodeUrl: proxy.url } });
  await player.button("Play O").click();
  await player.play("A1");
  await player.sees("A1", "O, last move");
});

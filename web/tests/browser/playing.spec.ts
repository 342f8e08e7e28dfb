import { expect, test } from "./support/fixtures";
import { startMatch } from "./support/matches";
import { Visitor } from "./support/visitor";
import { gate } from "./support/watching";

test("two browsers meet in the lobby, chat, and play a tossed game to a payout", async ({ chain, open }) => {
  const [annName, benName] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const ann = await open({ as: annName, browser: { permissions: ["clipboard-read", "clipboard-write"] } });
  const ben = await open({ as: benName });

  await ann.page.getByRole("link", { name: "New game" }).click();
  await ann.choose("Open seat", "1 hour");
  await ann.button("Start game").click();
  await expect(ann.headline).toHaveText("Waiting for an opponent");
  await ben.button(`Join ${annName}`).click();
  const id = await ben.gameId();
  await ann.button("Copy link").click();
  await expect.poll(() => ann.page.evaluate(() => navigator.clipboard.readText())).toBe(ben.page.url());

  await ann.say("Good luck, Ben 🙂");
  await expect(ben.chatLog).toContainText(`${annName} Good luck, Ben 🙂`);
  await expect(ann.draft).toHaveValue("");
  await ben.say("You too");
  await expect(ann.chatLog).toContainText(`${benName} You too`);

  const { first, second } = await chain.tossed(id);
  const [winner, loser] = first === annName ? [ann, ben] : [ben, ann];
  await expect(winner.page).toHaveTitle(/^Your turn/);
  for (const [index, cell] of ["A3", "A2", "B3", "B2", "C3"].entries()) {
    await (index % 2 === 0 ? winner : loser).play(cell);
  }

  await expect(winner.status).toContainText(/You won.*You made 3 in a row.*10 TIC paid to you/);
  await expect(loser.status).toContainText(new RegExp(`You lost.*10 TIC paid to ${first}`));
  await loser.sees("A3", /winning line/);
  await loser.sees("C3", /last move, winning line/);
  await expect(winner.page.getByRole("banner")).toContainText("10 TIC");
  expect([await chain.balance(first), await chain.balance(second)]).toEqual(["10.0000 TIC", undefined]);
});

test("a seat from newgame is joined and played, and played again as a match", async ({ chain, open }) => {
  const [annName, benName] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const id = await chain.newGame(annName);
  const [ann, ben] = [await open({ as: annName, game: id }), await open({ as: benName })];
  await ben.button(`Join ${annName}`).click();
  const match = await chain.tossed(id);
  await (match.first === annName ? ann : ben).play("B2");
  await ben.sees("B2", `${match.first === annName ? "X" : "O"}, last move`);
  await chain.move(match, 0, 1, 2, 7);

  await ben.button("Play again").click();
  await ann.page.getByRole("link", { name: "See the new challenge" }).click();
  await expect(ann.status).toContainText(`${benName} challenges youTic-tac-toe · 1 hour a move`);
  await ann.button("Accept").click();
  await expect(ben.headline).toHaveText(/Your turn|to move/);
  expect(await chain.row(await ben.gameId())).toMatchObject({ isMatch: true, host: benName, rated: false });
});

test("a newcomer plays the bot in three clicks, and a second tab is someone else", async ({
  chain,
  open,
}) => {
  const alice = await open({ browser: { reducedMotion: "no-preference" } });
  await alice.button("Play as alice").click();
  await alice.button("Play the bot").click();
  const id = await alice.gameId();

  const freeCell = alice.page.getByRole("grid").getByRole("button", { disabled: false }).first();
  const over = alice.button("Rematch");
  for (;;) {
    await expect(freeCell.or(over)).toBeVisible();
    if (await over.isVisible()) break;
    const before = (await chain.row(id)).moves.length;
    await freeCell.click();
    await expect.poll(async () => (await chain.row(id)).moves.length).toBeGreaterThan(before);
  }
  const game = await chain.row(id);
  expect(game).toMatchObject({ phase: "over", host: "alice", botLevel: "easy" });
  await expect(alice.headline).toHaveText(
    { host: "You won", challenger: "You lost", none: "Draw" }[game.winner ?? "none"],
  );

  const bob = new Visitor(await alice.page.context().newPage());
  await bob.page.goto(chain.play.pageUrl);
  await bob.button("Log in").click();
  await bob.confirm("Play as bob");
  await alice.page.reload();
  await expect(bob.page.getByRole("banner")).toContainText("bob");
  await expect(alice.page.getByRole("banner")).toContainText("alice");

  await alice.button("Rematch").click();
  await alice.button("Abort").click();
  await alice.confirm("Abort");
  await expect(alice.headline).toHaveText("Aborted");
  const rematch = await alice.gameId();
  await alice.button("Close game").click();
  await alice.confirm("Close");
  await expect(alice.rows("Your games")).toHaveCount(1);
  expect(await chain.queries.game(rematch)).toBeUndefined();
});

test("a spectator follows a game and steps through it, but cannot take part", async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain, [4, 0]);
  const match = { id, first: host, second: challenger };
  const watcher = await open();
  await watcher.rows("Games to watch").filter({ hasText: match.first }).getByRole("link").click();
  await expect(watcher.headline).toHaveText(`${match.first} to move`);
  await expect(watcher.cell("C1")).toBeDisabled();
  await expect(watcher.draft.or(watcher.button("Resign"))).toHaveCount(0);

  await chain.move(match, 1, 2, 7);
  await expect(watcher.headline).toHaveText(`${match.first} won`);
  await watcher.button("Previous move").click();
  await watcher.sees("B1", "empty");
  await watcher.sees("C3", /last move/);
  await expect(watcher.page.getByRole("navigation", { name: "Moves" })).toHaveText(
    `Move 4 of 5: C3, ${match.second}`,
  );
  await watcher.button("Empty board").click();
  await watcher.sees("B2", "empty");
  await watcher.button("Next move").click();
  await watcher.sees("B2", /[XO], last move$/);
  await watcher.button("Latest move").click();
  await watcher.sees("B1", /winning line/);
});

test("markup in chat stays text, and a line survives a refusal and a reload", async ({ chain, open }) => {
  const { id, first, second } = await chain.match();
  const player = await open({ as: first, game: id });
  const markup = `<img src=x onerror="document.title='run'"><b>hi</b> &amp; <a href="#">there</a>`;
  await chain.send(chain.game("say", second, { game_id: id, by: second, text: markup }));
  await expect(player.chatLog).toHaveText(`${second} ${markup}`);
  await expect(player.chatLog.locator("bdi *")).toHaveCount(0);

  await player.say("é".repeat(101));
  await expect(player.region("Chat")).toContainText("Too long: 202 bytes, and the limit is 200.");

  await chain.leaveNoFreeRam(first);
  await player.say("Do not lose this");
  await expect(player.alert).toContainText(/Not enough RAM Your account is \d+ bytes short/);
  await player.draft.fill("Nor this");
  await player.page.reload();
  await expect(player.region("Chat")).toContainText("Do not lose thisNot sent.");
  await expect(player.draft).toHaveValue("Nor this");
});

test("lines entered in a hurry go one by one, and a draft stays with its account", async ({
  chain,
  open,
}) => {
  const id = await chain.newGame("alice", { challenger: "bob" });
  const player = await open({ game: id });
  async function logIn(name: string): Promise<void> {
    await player.button("Log in").click();
    await player.confirm(`Play as ${name}`);
  }
  await logIn("alice");
  const node = gate();
  await player.page.route("**/send_transaction*", (route) => node.opened.then(() => route.continue()));
  await player.say("One");
  await player.say("Two");
  await player.draft.pressSequentially("Three");
  node.open();
  await expect(player.chatLog.locator("bdi")).toHaveText(["One", "Two"]);
  await expect(player.draft).toHaveValue("Three");

  await player.button("Log out").click();
  await logIn("bob");
  await expect(player.draft).toHaveValue("");
  await chain.send(chain.game("close", "alice", { game_id: id }));
});

test("a draw is offered and accepted, and stays on screen once closed", async ({ chain, open }) => {
  const { id, first, second } = await chain.match([0, 1]);
  const [offerer, accepter] = [await open({ as: first, game: id }), await open({ as: second, game: id })];
  await offerer.button("Offer a draw").click();
  await offerer.confirm("Offer a draw");
  await expect(offerer.status).toContainText("You offered a draw");
  await accepter.button("Accept the draw").click();
  await accepter.confirm("Accept the draw");
  await expect(offerer.status).toContainText(/Draw.*Both players agreed.*No reward/);

  const { host } = await chain.row(id);
  await chain.send(chain.game("close", host, { game_id: id }));
  await expect(accepter.status).toContainText(/Draw.*This game was closed.*The result stands/);
});

test("resigning asks first, and the result links to its transaction", async ({ chain, open }) => {
  const { id, first, second } = await chain.match([0, 1]);
  const explorer = {
    transaction: "https://explorer.invalid/tx/{id}",
    account: "https://explorer.invalid/{name}",
  };
  const player = await open({ as: first, game: id, config: { explorer } });
  await player.button("Resign").click();
  await player.confirm("Cancel");
  expect((await chain.row(id)).phase).toBe("playing");

  await player.button("Resign").click();
  const reply = player.page.waitForResponse("**/send_transaction");
  await player.confirm("Resign");
  await expect(player.status).toContainText(`You resigned. 10 TIC credited to ${second}`);
  const link = player.page.getByRole("link", { name: "See it in the explorer" });
  const { transaction_id } = await (await reply).json();
  await expect(link).toHaveAttribute("href", `https://explorer.invalid/tx/${transaction_id}`);
  await player.page.reload();
  await expect(link).toHaveAttribute("href", `https://explorer.invalid/${chain.config.gameAccount}`);
});

test("clocks keep the chain's time, and a timeout can be claimed", async ({ chain, open }) => {
  const { id, first, second } = await chain.match([0, 1]);
  const player = await open({
    as: second,
    game: id,
    prepare: (context) => context.clock.setSystemTime("2001-01-01"),
  });
  const clock = player.page.getByRole("timer", { name: `${first}'s clock` });
  await expect(clock).toHaveText(/^5\d:\d\d$/);
  await chain.skip(1800);
  await expect(clock).toHaveText(/^2\d:\d\d$/);
  await chain.skip(1801);
  await expect(player.headline).toHaveText(`${first} is out of time`);
  await player.button("Claim the win").click();
  await expect(player.status).toContainText(`${first} ran out of time. 10 TIC paid to you.`);
});

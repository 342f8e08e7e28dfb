import { cellName } from "../../src/game/geometry";
import { doubleTap, pressAsItChanges } from "./support/fingers";
import { expect, PHONE, test } from "./support/fixtures";
import { act, actStep, FIVE, offer, offerStep, place, SWAP2, startMatch } from "./support/matches";
import type { Visitor } from "./support/visitor";

const SCREENS = [
  [320, 568],
  [360, 640],
  [375, 553],
  [375, 667],
  [390, 664],
  [393, 786],
  [412, 839],
  [430, 740],
  [568, 320],
  [667, 331],
  [844, 390],
].map(([width = 0, height = 0]) => ({ width, height }));

/** Whatever a turn needs that is off the first screen, cut short, or under something else. */
function outOfSight({ page }: Visitor): Promise<string[]> {
  return page.evaluate(() => {
    const needed = ".seat a, .clock, .field, .status h1, .prompt, .status button, .chat-button";
    const faults = [...document.querySelectorAll(needed)].filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const middle = (y: number) => document.elementFromPoint((left + right) / 2, y);
      const uncovered = [top + 3, bottom - 3].every((y) => element.contains(middle(y)));
      const parent = element.parentElement?.getBoundingClientRect();
      return !onScreen || !uncovered || right > (parent?.right ?? 0) + 1;
    });
    const wide = document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : [];
    return [
      ...wide,
      ...faults.map((element) => element.ariaLabel ?? (element.textContent || element.className)),
    ];
  });
}

async function fitsEveryScreen(player: Visitor, state: string): Promise<void> {
  for (const screen of SCREENS) {
    await player.page.setViewportSize(screen);
    await expect
      .poll(() => outOfSight(player), { message: `${state}, ${screen.width}x${screen.height}` })
      .toEqual([]);
  }
}

test("every state of a match fits a phone's first screen, upright or on its side", async ({
  chain,
  open,
}) => {
  const clocks = { clockSeconds: 3000, incrementSeconds: 10, moveSeconds: 0 };
  const { id, host, challenger } = await startMatch(chain, [112, 0, 113], { ...SWAP2, ...clocks });
  const player = await open({ as: challenger, game: id, browser: PHONE });
  await expect(player.headline).toHaveText("Choose your side");
  await fitsEveryScreen(player, "choosing");

  await act(chain, "choose", id, challenger, { choice: "o" });
  await chain.send(actStep(chain, "offerdraw", id, host), actStep(chain, "say", id, host, { text: "Well?" }));
  await expect(player.button("Accept the draw")).toBeVisible();
  await expect(player.button("Chat, 1 new")).toBeVisible();
  await fitsEveryScreen(player, "offered a draw");

  await player.cell("O1").tap();
  await expect(player.status).toContainText("offers a draw");
  await fitsEveryScreen(player, "aiming");

  await chain.send(actStep(chain, "resign", id, host), actStep(chain, "rematch", id, host));
  await expect(player.button("Accept the rematch")).toBeVisible();
  await expect(player.button(/Claim/)).toBeVisible();
  await fitsEveryScreen(player, "offered a rematch");

  await player.button("Chat, 1 new").tap();
  await expect(player.chatLog).toBeInViewport();
  await expect(player.button("Chat")).toBeVisible();

  await player.page.goto(`${chain.play.pageUrl}#/game/${(await chain.row(id)).rematchId}`);
  await expect(player.headline).toHaveText(`Rematch from ${host}`);
  await fitsEveryScreen(player, "shown an offer's terms");
});

test("double taps on a cell, Cancel and Place send one stone, on every screen", async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain, [224, 222], FIVE);
  const player = await open({ as: host, game: id, browser: PHONE });
  const expected = [224, 222];
  for (const [turn, screen] of SCREENS.entries()) {
    // Every other row and column, so that nobody makes a line.
    const cell = Math.floor(turn / 4) * 30 + (turn % 4) * 4;
    const name = cellName(15, cell);
    await act(chain, "offerdraw", id, challenger);
    await player.page.setViewportSize(screen);
    await expect(player.button("Accept the draw")).toBeVisible();

    await doubleTap(player.cell(name));
    await doubleTap(player.button("Cancel"));
    await player.cell(name).tap();
    await doubleTap(player.button(`Place at ${name}`));
    await expect(player.headline).toHaveText(`${challenger} to move`);
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await place(chain, id, cell + 2);
    expected.push(cell, cell + 2);
    expect(await chain.row(id)).toMatchObject({ phase: "playing", moves: expected, drawOffer: undefined });
  }
});

test("Abort never becomes a resignation, and a question goes when it no longer applies", async ({
  chain,
  open,
}) => {
  const { id, host, challenger } = await startMatch(chain, [0]);
  const [ann, ben] = [await open({ as: host, game: id }), await open({ as: challenger, game: id })];
  const dialog = (player: Visitor) => player.page.getByRole("dialog");
  await ben.button("Abort").click();
  await expect(dialog(ben)).toContainText("it will not count");
  expect(await pressAsItChanges(ann.button("Abort"), () => place(chain, id, 1))).toBe("Resign");
  await expect(dialog(ben)).toHaveCount(0);
  await expect(dialog(ann)).toContainText("Resign this game?");
  await ann.confirm("Cancel");
  expect((await chain.row(id)).phase).toBe("playing");

  await ben.page.getByRole("link", { name: "Lobby" }).click();
  await ben.rows("Your games").getByRole("link").click();
  await ben.button("Resign").click();
  await expect(dialog(ben)).toBeVisible();
  await ben.page.goBack();
  await expect(dialog(ben)).toHaveCount(0);

  await ann.button("Resign").click();
  await expect(dialog(ann)).toBeVisible();
  await place(chain, id, 3, 4, 6);
  await expect(ann.headline).toHaveText("You won");
  await expect(dialog(ann)).toHaveCount(0);
});

test("a second tap answers no question, and reaches nothing behind one", async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain, [0, 1]);
  await act(chain, "offerdraw", id, challenger);
  const player = await open({ as: host, game: id, browser: PHONE });
  // The question's own Resign comes under the finger.
  await doubleTap(player.button("Resign"));
  // On this board a tap plays at once, so the question must lie clear of it.
  await doubleTap(player.page.getByRole("dialog").getByRole("button", { name: "Cancel" }));
  await expect(player.button("Accept the draw")).toBeEnabled();
  expect(await chain.row(id)).toMatchObject({ phase: "playing", moves: [0, 1] });

  await player.button("Accept the draw").tap();
  await doubleTap(player.page.getByRole("dialog").getByRole("button", { name: "Accept the draw" }));
  await expect(player.headline).toHaveText("Draw");
  expect(await chain.row(id)).toMatchObject({ reason: "agreed", moves: [0, 1], rematchId: undefined });
});

test("offers keep their places while others come and go", async ({ chain, open }) => {
  const me = await chain.newAccount("me");
  const [first, second, third] = [
    await chain.newAccount("ann"),
    await chain.newAccount("ben"),
    await chain.newAccount("cat"),
  ];
  await offer(chain, first, { challenger: me });
  const newer = await offer(chain, second, { challenger: me });
  const player = await open({ as: me, browser: PHONE });
  const accept = player.button(`Accept ${first}`);
  await accept.scrollIntoViewIfNeeded();
  const before = await accept.boundingBox();
  await chain.send(actStep(chain, "abort", newer, second), offerStep(chain, third, { challenger: me }));
  await expect(player.rows("Challenges")).toContainText([first, third]);
  expect(await accept.boundingBox()).toEqual(before);
});

test("Cancel stops a game that a slow node is holding up", async ({ chain, open }) => {
  const [me, friend] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const player = await open({ as: me });
  const { page } = player;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/get_account", (route) => released.then(() => route.continue()));
  await page.getByRole("link", { name: "New game" }).click();
  await player.choose("A friend");
  await page.getByLabel("Account name").fill(friend);
  await player.button("Start game").click();
  await expect(player.button("Start game")).toHaveAttribute("aria-busy", "true");
  await page.getByRole("link", { name: "Cancel" }).click();
  const answered = page.waitForResponse("**/get_account");
  release();
  await answered;

  // A game that is started afterwards is the only one.
  await player.button("Play the bot").click();
  await player.gameId();
  expect((await chain.queries.gamesOf(me, "host", 5)).games).toMatchObject([{ botLevel: "easy" }]);
});

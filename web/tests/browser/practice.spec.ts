import type { BrowserContext } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

const nodeDown = (context: BrowserContext) => context.route("**/v1/**", (route) => route.abort());

function moves(visitor: Visitor) {
  return visitor.region("Move list").getByRole("button", { name: /^Move \d/ });
}

async function setUp(visitor: Visitor, ...options: (string | RegExp)[]): Promise<void> {
  await visitor.button("New game").click();
  await visitor.choose(...options);
  await visitor.confirm("Start");
}

test("a visitor's first click is a practice game, which needs no node and can be taken back", async ({
  open,
}) => {
  const visitor = await open({ prepare: nodeDown });
  const fetched: string[] = [];
  visitor.page.context().on("request", (request) => fetched.push(request.url()));
  await visitor.page.getByRole("link", { name: /Practi[cs]e/ }).click();
  await expect(visitor.page.getByRole("main")).toContainText("pays nothing");
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([]);

  await visitor.play("H8");
  await expect(moves(visitor)).toHaveCount(2);
  expect(visitor.page.workers()).toHaveLength(1);
  await visitor.play("A15");
  await expect(moves(visitor)).toHaveCount(4);
  await expect(visitor.button("Review")).toHaveCount(0);
  await visitor.button("Take back").click();
  await visitor.sees("A15", "empty");
  await visitor.page.reload();
  await expect(moves(visitor)).toHaveCount(2);
  await visitor.sees("H8", "X");
  await expect(visitor.alert).toHaveCount(0);
});

test("on a phone, a player gets through the master's Swap2 opening", async ({ open }) => {
  const visitor = await open({ browser: PHONE });
  await visitor.page.goto(`${visitor.page.url()}#/practice`);
  await setUp(visitor, /Competitive/, "Master", "The bot");
  await expect(visitor.headline).toHaveText("Choose your side");
  await visitor.button("Add two").tap();
  for (const _ of [1, 2]) {
    await visitor.page
      .getByRole("grid")
      .getByRole("button", { name: /^H\d+, empty/ })
      .first()
      .tap();
    await expect(visitor.button(/^Place at/)).toBeInViewport({ ratio: 1 });
    await visitor.button(/^Place at/).tap();
  }
  await expect(visitor.region("Move list")).toContainText(/Player added two stones.*Master bot took [XO]/);
  await expect(visitor.headline).toHaveText("Your turn");
});

test("the bot says when its code does not load, and plays once it does", async ({ open }) => {
  const visitor = await open({ prepare: (context) => context.route("**/*.wasm", (route) => route.abort()) });
  await visitor.page.goto(`${visitor.page.url()}#/practice`);
  await visitor.play("H8");
  await expect(visitor.status).toContainText("The bot could not run. It did not load. Check your connection");
  await visitor.page.context().unroute("**/*.wasm");
  await visitor.button("Try again").click();
  await expect(moves(visitor)).toHaveCount(2);
});

test("a game's review comes only when it is over, marks the losing move and shows the line", async ({
  chain,
  open,
}) => {
  const match = await chain.match([4, 1, 0, 8, 6, 2]);
  const loser = await open({ as: match.second, game: match.id });
  await expect(moves(loser)).toHaveCount(6);
  await expect(loser.button("Review")).toHaveCount(0);
  await expect(loser.button("Share")).toHaveCount(0);
  const study = loser.page.getByRole("link", { name: "Study", exact: true });
  await expect(study).toHaveCount(0);

  await chain.move(match, 3);
  await loser.button("Review").click();
  const finding = loser.region("Review").getByRole("button");
  await expect(finding).toHaveText([
    new RegExp(`2. B3: ${match.second} let a forced win in. wins in 3 moves`),
  ]);
  await expect(moves(loser).nth(1)).toHaveAccessibleName(/let a forced win in/);
  await expect(loser.page.getByRole("navigation", { name: "Moves" })).toContainText("Move 2 of 7");
  await expect(loser.page.locator("[role=grid] [data-label]")).toHaveCount(5);
  await loser.button("Latest move").click();
  await expect(loser.page.locator("[role=grid] [data-label]")).toHaveCount(0);
  const middle = await loser.cell("B2").getAttribute("data-mark");
  await study.click();
  await expect(loser.headline).toHaveText(`${middle?.toUpperCase()} has won`);
});

test("two people at one device play a Swap2 game to its end, and share it", async ({ open }) => {
  const visitor = await open({ prepare: nodeDown, browser: { viewport: { width: 320, height: 568 } } });
  await visitor.page.getByRole("link", { name: /Practi[cs]e/ }).click();
  await setUp(visitor, /Competitive/, "Two at this device");
  for (const cell of ["H8", "A1", "I8"]) await visitor.play(cell);
  await expect(visitor.headline).toHaveText("Player 2 to choose");
  await visitor.button("Play X").click();
  await expect(visitor.status).toContainText(/Player 1 to move\s*You play O/);
  for (const cell of ["A3", "B2"]) await visitor.play(cell);
  await visitor.button("Take back").click();
  await visitor.page.reload();
  await expect(moves(visitor)).toHaveCount(4);
  for (const cell of ["J8", "A5", "K8", "A7", "L8"]) await visitor.play(cell);
  await expect(visitor.headline).toHaveText("Player 2 won");
  expect(visitor.page.workers()).toEqual([]);

  await visitor.button("Share").click();
  await visitor.page.goto(await visitor.page.getByRole("textbox").inputValue());
  await expect(visitor.page.getByRole("main")).toContainText("played in a browser");
  await expect(visitor.region("Players")).toContainText(/Player 1.*Player 2.*Won/);
});

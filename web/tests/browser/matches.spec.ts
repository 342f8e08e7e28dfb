import type { Step } from "./support/chain";
import { expect, PHONE, test } from "./support/fixtures";
import {
  act,
  FIVE,
  keepClearOfMidnight,
  newMember,
  offer,
  place,
  SWAP2,
  startMatch,
} from "./support/matches";
import type { Visitor } from "./support/visitor";

async function tapIn(player: Visitor, cell: string): Promise<void> {
  await player.cell(cell).tap();
  await player.button(`Place at ${cell}`).tap();
}

test("two people play Swap2 to a payout and a rematch, one of them on a phone", async ({ chain, open }) => {
  const [annName, benName] = [await newMember(chain, "ann"), await newMember(chain, "ben")];
  const [ann, ben] = [await open({ as: annName }), await open({ as: benName, browser: PHONE })];

  for (const player of [ann, ben]) {
    await player.choose(/Competitive/);
    await expect(player.page.getByRole("group", { name: "Game" }).locator("+ small")).toContainText("Ladder");
  }
  await ann.button("Play now").click();
  await expect(ann.headline).toHaveText("Waiting for an opponent");
  const id = await ann.gameId();
  await expect(ben.rows("Open seats").first()).toContainText(
    `Exactly 5 in a row, 15×15, Swap2 · 10 minutes + 10 seconds · ${annName} opens · Ladder`,
  );
  await expect(ben.region("Your balance")).toBeVisible();
  await ben.button("Play now").tap();
  expect(await ben.gameId()).toBe(id);

  await expect(ben.status).toContainText(`${annName} sets out three stones, then you pick a side`);
  for (const [index, cell] of ["H8", "A15", "I8"].entries()) {
    await expect(ann.status).toContainText(`Place stone ${index + 1} of 3, an ${"XOX"[index]}`);
    await ann.play(cell);
  }
  await expect(ben.headline).toHaveText("Choose your side");
  await expect(ben.cell("B14")).toBeDisabled();
  await ben.button("Add two stones").tap();
  for (const [index, cell] of ["A13", "J8"].entries()) {
    await expect(ben.status).toContainText(`Place stone ${index + 1} of 2, an ${"OX"[index]}`);
    await tapIn(ben, cell);
  }
  await expect(ann.button("Play X")).toBeVisible();
  await expect(ann.button("Add two stones")).toHaveCount(0);
  await ann.button("Play O").click();

  await expect(ben.status).toContainText("You play X. Exactly 5 in a row wins");
  await expect(ben.page.getByRole("timer")).toHaveText([/^(9|10):\d\d$/, /^(9|10):\d\d$/]);
  await ann.play("A11");
  await tapIn(ben, "K8");
  await ann.play("A9");
  await tapIn(ben, "L8");
  await expect(ben.status).toContainText(/You won.*You made 5 in a row.*10 TIC paid to you/);
  await expect(ann.status).toContainText(new RegExp(`You lost.*10 TIC paid to ${benName}`));
  await ann.sees("H8", "X, winning line");
  expect([await chain.balance(benName), await chain.balance(annName)]).toEqual(["10.0000 TIC", undefined]);
  expect((await chain.queries.player(benName))?.ladder_rating).toBe(1216);

  await ann.button("Rematch").click();
  await expect(ben.button("Accept the rematch")).toBeInViewport({ ratio: 1 });
  await ben.button("Accept the rematch").tap();
  await expect(ben.status).toContainText("Place stone 1 of 3");
  await expect(ann.page).toHaveURL(ben.page.url());
  await expect(ann.region("Players")).toContainText(new RegExp(`${annName}.*Score: 0.*${benName}.*Score: 1`));
  expect(await chain.row(await ann.gameId())).toMatchObject({
    ...SWAP2,
    rematchOf: id,
    opener: "challenger",
  });
});

test("two presses of Rematch, and a third after Back, give one match", async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain, [0, 3, 1, 4, 2]);
  const [ann, ben] = [await open({ as: host, game: id }), await open({ as: challenger, game: id })];
  const before = Number((await chain.queries.ledger())?.next_id);
  for (const player of [ann, ben]) await expect(player.button("Rematch")).toBeEnabled();
  await Promise.all([ann, ben].map((player) => player.button(/rematch/i).click()));
  await expect(ben.headline).toHaveText("Your turn");
  await ann.page.goBack();
  await ann.page.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(ann.headline).toHaveText(`${challenger} to move`);
  expect(Number((await chain.queries.ledger())?.next_id)).toBe(before + 1);
});

test("a six says why it did not win, and stepping back says how to play on", async ({ chain, open }) => {
  const cells = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38];
  const { id, host } = await startMatch(chain, cells, { ...FIVE, rule: "exact" });
  const player = await open({ as: host, game: id });
  await player.button("Previous move").click();
  await expect(player.status).toContainText("This is an earlier position");
  await player.button("Back to the game").click();
  await player.play("D15");
  await expect(player.status).toContainText("That line of 6 does not win: it takes exactly 5");
  await player.sees("F15", "X, too long to win");
  expect((await chain.row(id)).phase).toBe("playing");
});

test("a draw offer shows to a spectator, and its offerer hears that it was declined", async ({
  chain,
  open,
}) => {
  const { id, host, challenger } = await startMatch(chain, [0, 1]);
  const [offerer, watcher] = [await open({ as: challenger, game: id }), await open({ game: id })];
  await act(chain, "offerdraw", id, challenger);
  await expect(watcher.status).toContainText(`${challenger} offers a draw.`);
  await expect(offerer.status).toContainText("You offered a draw");
  await place(chain, id, 2);
  await expect(offerer.status).toContainText(`${host} declined the draw.`);
});

test("the master bot opens Swap2, and the rules page explains it", async ({ chain, open }) => {
  const player = await open({ as: await chain.newAccount("ann") });
  await player.page.getByRole("link", { name: "Rules" }).click();
  await expect(player.page.getByRole("article")).toContainText("The opener places X, O and X");
  await player.page.goBack();
  await player.page.getByRole("link", { name: "New game" }).click();
  await player.choose(/Competitive/, "The bot", "Master", "Opponent");
  await player.button("Start game").click();
  await player.button("Play O").click();
  await expect(player.status).toContainText(/Your turn.*You play O/);
  const id = await player.gameId();
  await expect.poll(() => chain.row(id)).toMatchObject({ botLevel: "master", choices: ["o"], rated: false });
});

const oracle = (action: string, data: object): Step => ["orng.wax", action, "orng.wax", data];
const pricing = (fee: number, freePerHour: number): Step[] => [
  oracle("setconfig", { config: "feepercall", value: fee }),
  oracle("configadptive", {
    ...{ total_capacity_calls_per_hr: 1000, free_min_calls_per_hr: 0, headroom_calls_per_hr: 0 },
    ...{ per_dapp_min_calls_per_hr: freePerHour, burst_window_hours: 100 },
    ...{ ema_half_life_sec: 900, ema_min_update_sec: 15 },
  }),
];
const OUTAGES: [cause: string, start: Step[], end: Step[]][] = [
  ["is paused", [oracle("pauserequest", { paused: true })], [oracle("pauserequest", { paused: false })]],
  ["has banned this game", [oracle("ban", { dapp: "tictactoe" })], [oracle("unban", { dapp: "tictactoe" })]],
  ["out of credit", pricing(1e15, 0), pricing(1e6, 10)],
];

test("while the stand-in oracle would refuse, a match is offered without a toss", async ({ chain, open }) => {
  const [me, host] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  await offer(chain, host, { challenger: me, first: "toss" });
  const player = await open({ as: me });
  for (const [cause, start, end] of OUTAGES) {
    await chain.send(...start);
    await expect(offer(chain, me, { challenger: "tictactoe", first: "toss" })).rejects.toThrow(
      /paused|maintenance|banned|credits/,
    );
    await player.page.reload();
    await player.button(cause === "is paused" ? `Accept ${host}` : "Play the bot").click();
    await expect(player.page.getByRole("dialog")).toContainText(cause);
    await player.page.getByRole("button", { name: /without a toss/ }).click();
    const opener = cause === "is paused" ? host : "Easy bot";
    await expect(player.page.getByRole("main")).toContainText(`${opener} opens`);
    expect(await chain.row(await player.gameId())).toMatchObject({ host: me, first: "challenger" });
    await player.page.goBack();
    await chain.send(...end);
  }
});

test("past the day's tosses, whoever accepts is told that the host opens", async ({ chain, open }) => {
  await keepClearOfMidnight(chain);
  await chain.configure({ requests_per_player: 1 });
  const { challenger: me, host } = await startMatch(chain, [], { first: "toss" });
  const id = await offer(chain, host, { first: "toss" });
  const player = await open({ as: me, game: id });
  await expect(player.status).toContainText("Tic-tac-toe · 1 hour a move · Coin toss · Unrated");
  await player.button("Join this game").click();
  await expect(player.page.getByRole("dialog")).toContainText("You have used your random numbers for today");
  await player.confirm("Play without a toss");
  await expect(player.headline).toHaveText(`${host} to move`);
});

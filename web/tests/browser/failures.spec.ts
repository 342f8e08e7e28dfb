import { idFrom } from "./support/chain";
import { expect, test } from "./support/fixtures";
import { offerStep } from "./support/matches";
import { nodeError } from "./support/node-faults";
import { answers, down, isPush, only, proxyTo, type Request } from "./support/proxy";
import { gameWithoutCredit, sendAndLoseRequest } from "./support/stand-in-oracle";
import { gate } from "./support/watching";

test("a move shows at once as pending, and is taken back when refused", async ({ chain, open }) => {
  const match = await chain.match();
  const proxy = await proxyTo(chain.nodeUrl);
  const player = await open({ as: match.first, game: match.id, config: { nodeUrl: proxy.url } });
  await expect(player.headline).toHaveText("Your turn");

  // Holds the page's traffic while the same account moves from somewhere else.
  const node = gate();
  proxy.set((_, pass) => node.opened.then(pass));
  await player.play("A3");
  await player.sees("A3", /[XO], pending/);
  await chain.move(match, 8);
  await expect.poll(() => proxy.requests.some(isPush)).toBe(true);
  node.open();

  await expect(player.alert).toContainText("That move was not played");
  await player.sees("A3", "empty");
  await player.sees("C1", /last move/);
});

test("a page that opens while the node is down says so, and catches up", async ({ chain, open }) => {
  const { id, first } = await chain.match([0, 3, 1, 4, 2]);
  const proxy = await proxyTo(chain.nodeUrl, down);
  const player = await open({ as: first, game: id, config: { nodeUrl: proxy.url } });
  await expect(player.alert).toContainText("Cannot reach the node");
  proxy.set();
  await expect(player.headline).toHaveText("You won");
  await expect(player.alert).toHaveCount(0);
});

test("a read that fails before signing says that nothing was sent, until the node is back", async ({
  chain,
  open,
}) => {
  const proxy = await proxyTo(
    chain.nodeUrl,
    only(({ table }) => table === "ledger", down),
  );
  const player = await open({ as: await chain.newAccount("ann"), config: { nodeUrl: proxy.url } });
  await player.button("Play the bot").click();
  await expect(player.alert).toContainText("The node did not answer Nothing was sent.");
  proxy.set();
  await expect(player.alert).toHaveCount(0);
  expect(proxy.requests.filter(isPush)).toEqual([]);
});

test("a balance that cannot be read is called unknown", async ({ chain, open }) => {
  const proxy = await proxyTo(
    chain.nodeUrl,
    only(({ table }) => table === "accounts", answers(500, { error: {} })),
  );
  const player = await open({ as: await chain.newAccount("ann"), config: { nodeUrl: proxy.url } });
  await expect(player.page.getByRole("banner")).toContainText("Balance unknown");
  proxy.set();
  await expect(player.page.getByRole("banner")).toContainText("0 TIC");
});

test("a silent stand-in oracle is waited for, then asked again", async ({ chain, open }) => {
  const me = await chain.newAccount("ann");
  const classicBot = { challenger: chain.config.gameAccount, botLevel: "random" };
  const id = idFrom(await sendAndLoseRequest(chain, chain.newGameStep(me, classicBot)));
  const player = await open({ as: me, game: id });
  await expect(player.status).toContainText("Waiting for the stand-in oracle's random number");
  await chain.skip(60);
  await expect(player.status).toContainText(/You can ask again in \d:\d\d/);
  await expect(player.button("Ask again")).toHaveCount(0);

  await chain.skip(540);
  await player.button("Ask again").click();
  await player.page.getByRole("grid").getByRole("button", { disabled: false }).first().click();
  await expect(player.page.getByRole("navigation", { name: "Moves" })).toContainText(
    /Move [23] of [23]: [A-C][1-3], Random bot/,
  );
});

test("a stand-in oracle's refusal that the page could not foresee is named as the cause", async ({
  chain,
  open,
}) => {
  const [gameAccount, me] = [await gameWithoutCredit(chain), await chain.newAccount("ben")];
  const [, ...offer] = offerStep(chain, await chain.newAccount("ann"), { challenger: me, first: "toss" });
  const [id = ""] = await chain.send([gameAccount, ...offer]);
  const readsOracle = ({ body }: Request) => body.includes('"code":"orng.wax"');
  const proxy = await proxyTo(chain.nodeUrl, only(readsOracle, nodeError("contract_table_query_exception")));
  const player = await open({ as: me, game: idFrom(id), config: { gameAccount, nodeUrl: proxy.url } });
  await player.button("Accept").click();
  await expect(player.alert).toContainText(/The oracle is out of credit.*Try again/);

  await chain.send(["orng.wax", "ban", "orng.wax", { dapp: gameAccount }]);
  await player.button("Accept").click();
  await expect(player.alert).toContainText("The oracle has banned this game Your own account is fine");
});

test("an account with no CPU is told so", async ({ chain, open }) => {
  const { id, first } = await chain.match();
  await chain.send(["eosio", "setacctcpu", "eosio", { account: first, cpu_weight: 0 }]);
  const player = await open({ as: first, game: id });
  await player.play("B2");
  await expect(player.alert).toContainText("Not enough CPU Get some with PowerUp");
  await player.sees("B2", "empty");
});

test("a winner with no RAM for a balance row still wins", async ({ chain, open }) => {
  await chain.configure({ funded_rows: 0 });
  const { id, first } = await chain.match([0, 3, 1, 4]);
  await chain.leaveNoFreeRam(first);
  const player = await open({ as: first, game: id });
  await player.play("C3");
  await expect(player.status).toContainText(/You won.*10 TIC credited to you/);
  await player.button("Claim 10 TIC").click();
  await expect(player.alert).toContainText("Not enough RAM");
});

test("a closed game and a wrong link are told apart", async ({ chain, open }) => {
  const host = await chain.newAccount("ann");
  const id = await chain.newGame(host);
  const visitor = await open({ game: id });
  await expect(visitor.headline).toContainText(host);
  await chain.send(chain.game("close", host, { game_id: id }));
  await expect(visitor.alert).toContainText("This game was closed");
  for (const wrong of [`${id}99`, "<b>"]) {
    await visitor.page.goto(`${chain.play.pageUrl}#/game/${wrong}`);
    await expect(visitor.alert).toContainText("There is no such game");
  }
});

for (const [fault, config, message] of [
  ["another chain", { chainId: "ab".repeat(32) }, /The node is on another chain.*"chainId" in config.json/],
  ["an account without the game", { gameAccount: "bob" }, /The game is not set up.*The account bob/],
  ["the relay's account for the game's", { gameAccount: "tic.relay" }, /The game is not set up.*tic\.relay/],
  ["a malformed field", { nodeUrl: "localhost" }, /config.json needs fixing.*"nodeUrl" is "localhost"/],
] as const) {
  test(`a config.json with ${fault} is explained`, async ({ open }) => {
    await expect((await open({ config })).alert).toContainText(message);
  });
}

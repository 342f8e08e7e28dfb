import { PrivateKey } from "@wharfkit/antelope";
import { anchorMock, providerMock } from "./support/anchor-mock";
import type { Chain, Step } from "./support/chain";
import { expect, test } from "./support/fixtures";
import { offer, startMatch } from "./support/matches";
import { isPush, isRead, only, proxyTo } from "./support/proxy";
import { openAsPublic, WALLET_SCRIPT, withCloudWallet } from "./support/public-page";
import { Visitor } from "./support/visitor";
import { cloudWalletMock } from "./support/wallet-mock";
import { gate, runDeviceFast } from "./support/watching";

const FEE = "0.01000000 WAX";

function waxTransfer(from: string, to: string, quantity = FEE): Step {
  return ["eosio.token", "transfer", from, { from, to, quantity, memo: "WAX fee for CPU" }];
}

async function accountWithWax(chain: Chain): Promise<string> {
  const name = await chain.newAccount("ann");
  await chain.send(waxTransfer("eosio", name, "1.00000000 WAX"));
  return name;
}

test("a log-in can be declined, outlasts a script that fails, and ends in every tab", async ({
  chain,
  open,
}) => {
  const me = await chain.newAccount("ann");
  const wallet = cloudWalletMock(chain, me);
  const player = await openAsPublic(chain, open, { prepare: wallet.install });
  const { page } = player;
  for (wallet.declining of [true, false]) {
    await player.button("Log in").click();
    await player.confirm("Choose a wallet");
    await player.button(/Cloud Wallet/).click();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expect(player.alert).toHaveCount(0);
  }
  await expect(page.getByRole("banner")).toContainText(me);

  await page.route(WALLET_SCRIPT, (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(player.alert).toContainText("The wallet could not be loaded");
  await page.reload();
  await expect(player.button(/^Play key/)).toBeVisible();

  const otherTab = new Visitor(await page.context().newPage());
  await otherTab.page.goto(page.url());
  await otherTab.button("Log out").click();
  await expect(player.button("Log in")).toBeVisible();
  await page.reload();
  await expect(player.button("Log in")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/PVT_|play-key/);
});

test("Cloud Wallet opens with no word from the node, on a fast device, and its fee is told", async ({
  chain,
  open,
}) => {
  const me = await accountWithWax(chain);
  const proxy = await proxyTo(chain.nodeUrl);
  const fast = (await chain.now()) * 1000 - Date.now() + 7_200_000;
  const [player, wallet] = await withCloudWallet(chain, open, me, {
    config: { nodeUrl: proxy.url },
    prepare: (context) => runDeviceFast(context, fast),
  });
  await expect(player.button(/^Play key/)).toBeVisible();
  expect(await player.page.evaluate(() => new Date().toISOString()).then(Date.parse)).toBeGreaterThan(
    Date.now() + 3_600_000,
  );

  wallet.declining = true;
  await player.button("Play the bot").click();
  await expect(player.alert).toContainText("Signing was cancelled Nothing was sent.");

  // `create` returns a game id too, so a page that went by position would open the wrong game.
  const decoy = chain.game("create", "dave", { host: "dave", challenger: "carol" });
  wallet.ownActions = [await chain.action(decoy), await chain.action(waxTransfer(me, "dave"))];
  wallet.declining = false;
  const [node, person] = [gate(), gate()];
  wallet.thinking = person.opened;
  proxy.set(only(isRead, (_, pass) => node.opened.then(pass)));
  await player.button("Play the bot").click();
  await expect.poll(() => wallet.popUps).toHaveLength(2);
  await expect(player.page.locator(".notice")).toContainText("may add a fee");
  node.open();
  person.open();
  await expect(player.page.locator(".notice")).toContainText("You paid a fee of 0.01 WAX");
  expect(await chain.row(await player.gameId())).toMatchObject({ host: me, botLevel: "easy" });
});

test("a blocked pop-up gets a second click, and what is approved after Back is not sent", async ({
  chain,
  open,
}) => {
  const [host, me] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const game = await offer(chain, host, { challenger: me });
  const proxy = await proxyTo(chain.nodeUrl);
  const [player, wallet] = await withCloudWallet(chain, open, me, { config: { nodeUrl: proxy.url } });
  await player.page.evaluate((id) => {
    location.hash = `#/game/${id}`;
    // Playwright's own calls count as clicks, so the browser would never block it.
    const { open: real } = window;
    window.open = () => {
      window.open = real;
      return null;
    };
  }, game);
  const person = gate();
  wallet.thinking = person.opened;
  await player.status.getByRole("button", { name: "Accept" }).click();
  await expect(player.page.getByRole("dialog")).toContainText("The wallet's window was blocked");
  await player.confirm("Open wallet");
  await expect.poll(() => wallet.popUps).toHaveLength(1);

  await player.page.goBack();
  await expect(player.button("Play the bot")).toBeVisible();
  person.open();
  await expect(player.page.locator(".notice")).toContainText("nothing was sent");
  expect(proxy.requests.filter(isPush)).toEqual([]);
});

test("Anchor signs on a fast device, with a resource provider that is free, charges or is down", async ({
  chain,
  open,
}) => {
  const me = await accountWithWax(chain);
  const { id } = await startMatch(chain, [], { host: me });
  const setCpu = (cpu_weight: number | null) =>
    chain.send(["eosio", "setacctcpu", "eosio", { account: me, cpu_weight }]);
  const [sponsor, key] = [await accountWithWax(chain), PrivateKey.generate("K1")];
  const auth = { threshold: 1, keys: [{ key: key.toPublic(), weight: 1 }], accounts: [], waits: [] };
  await chain.send([
    "eosio",
    "updateauth",
    sponsor,
    { account: sponsor, permission: "active", parent: "owner", auth },
  ]);
  const provider = await providerMock((transaction) =>
    key.signDigest(transaction.signingDigest(chain.config.chainId)),
  );
  const anchor = anchorMock(chain, me);
  const fast = (await chain.now()) * 1000 - Date.now() + 180_000;
  const player = await openAsPublic(chain, open, {
    game: id,
    config: { resourceProviderUrl: provider.url },
    session: { actor: me, walletPlugin: anchor.session },
    prepare: (context) => Promise.all([anchor.install(context), runDeviceFast(context, fast)]),
  });

  await player.say("provider down");
  await expect(player.chatLog).toContainText("provider down");

  await setCpu(0);
  const firstSigner = await chain.action([
    "eosio.token",
    "open",
    sponsor,
    { owner: sponsor, symbol: "8,WAX", ram_payer: sponsor },
  ]);
  provider.actions = [firstSigner];
  await player.say("for free");
  await expect(player.chatLog).toContainText("for free");

  Object.assign(provider, { fee: FEE, actions: [firstSigner, await chain.action(waxTransfer(me, sponsor))] });
  await player.say("for a fee");
  await expect(player.page.getByText("Accept Transaction Fee?")).toBeVisible();
  await player.button("Accept").click();
  await expect(player.page.locator(".notice")).toContainText("You paid a fee of 0.01 WAX");
  expect(provider.asked).toBe(3);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import type { Config } from "../../src/config";
import type { Chain } from "./support/chain";
import { expect, type Open, test } from "./support/fixtures";
import { staticHost } from "./support/servers";
import type { Visitor } from "./support/visitor";
import { cloudWalletMock } from "./support/wallet-mock";

/** The page as built for WAX testnet, but with the local node in place of the public one. */
function openAsPublic(
  chain: Chain,
  open: Open,
  url: string,
  more?: (context: BrowserContext) => Promise<void>,
): Promise<Visitor> {
  const preset: Config = JSON.parse(readFileSync(join(chain.play.site, "config.json"), "utf8"));
  return open({
    url,
    config: { ...preset, nodeUrl: chain.nodeUrl, localAccounts: undefined },
    async prepare(context) {
      await context.route("**/get_info", async (route) => {
        const info = await chain.client.call<object>({ path: "/v1/chain/get_info" });
        await route.fulfill({ json: { ...info, chain_id: preset.chainId } });
      });
      // WharfKit draws its dialogs in a closed shadow root, which a test cannot see into.
      await context.addInitScript(() => {
        const attach = Element.prototype.attachShadow;
        Element.prototype.attachShadow = function () {
          return attach.call(this, { mode: "open" });
        };
      });
      await more?.(context);
    },
  });
}

test("under a subpath, log-in loads the wallet code and offers Cloud Wallet and Anchor", async ({
  chain,
  open,
}) => {
  const host = await staticHost(chain.play.site, "/games/tic-tac-toe/");
  const visitor = await openAsPublic(chain, open, host.url, (context) =>
    // Anchor's relay is never contacted: its socket ends here.
    context.routeWebSocket(/cb\.anchor\.link/, () => {}),
  );
  const scripts = () =>
    visitor.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /([^/]+)-.{8}\.js$/.exec(name)?.[1] ?? []),
    );
  await expect(visitor.region("Leaderboard")).not.toContainText("Loading");
  await expect(visitor.button(/Play as/)).toHaveCount(0);
  expect(await scripts()).toEqual(["index"]);

  await visitor.button("Log in").click();
  await expect(visitor.button(/Cloud Wallet/)).toBeVisible();
  await expect(visitor.button(/Anchor/)).toBeVisible();
  expect(await scripts()).toContain("public-wallets");

  await visitor.page.keyboard.press("Escape");
  await expect(visitor.button("Log in")).toHaveAttribute("aria-busy", "false");

  await visitor.button("Log in").click();
  await visitor.button(/Anchor/).click();
  await expect(visitor.page.getByText("Launch Anchor")).toBeVisible();
  await visitor.page.keyboard.press("Escape");
  await expect(visitor.button("Log in")).toHaveAttribute("aria-busy", "false");
  await expect(visitor.alert).toHaveCount(0);
  expect(host.missed).toEqual([]);
});

test("with a mock wallet: log-in lasts, a cancel is reported, its own actions do no harm", async ({
  chain,
  open,
}) => {
  const me = await chain.newAccount("ann");
  const wallet = cloudWalletMock(chain, me);
  const player = await openAsPublic(chain, open, chain.play.pageUrl, wallet.install);
  await player.button("Log in").click();
  await player.button(/Cloud Wallet/).click();
  await expect(player.page.getByRole("banner")).toContainText(me);
  await player.page.reload();

  wallet.declining = true;
  await player.button(/Tic-tac-toe Play the bot/).click();
  await expect(player.alert).toContainText("Signing was cancelled Nothing was sent.");

  wallet.declining = false;
  await player.button(/Tic-tac-toe Play the bot/).click();
  expect(await chain.row(await player.gameId())).toMatchObject({ host: me, botLevel: "easy" });

  await player.button("Log out").click();
  await expect(player.button("Log in")).toBeVisible();
  await player.page.reload();
  await expect(player.button("Log in")).toBeVisible();
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import type { Chain } from "./chain";
import type { Open, Visit } from "./fixtures";
import type { Visitor } from "./visitor";
import { cloudWalletMock, type WalletMock } from "./wallet-mock";

const TESTNET_ID = "f16b1833c747c43682f4386fca9cbb327929334a762755ebec17f6f23c9b8a12";
export const WALLET_SCRIPT = "**/public-wallets-*.js";

interface PublicVisit extends Omit<Visit, "as"> {
  /** A log-in from an earlier visit. */
  session?: { actor: string; walletPlugin: object };
}

/** The page as a public site has it: no local accounts, and real wallet plugins. */
export function openAsPublic(
  chain: Chain,
  open: Open,
  { session, prepare, config, ...visit }: PublicVisit = {},
): Promise<Visitor> {
  const { chainId } = chain.config;
  const assets = join(chain.play.site, "assets");
  // Cloud Wallet's plugin serves only WAX and its testnet, so the local chain takes the testnet's place in it.
  const scripts = readdirSync(assets)
    .map((file) => ({ file, body: readFileSync(join(assets, file), "utf8") }))
    .filter(({ body }) => body.includes("mycloudwallet.com"));

  async function prepareAll(context: BrowserContext): Promise<void> {
    for (const { file, body } of scripts) {
      const script = { contentType: "text/javascript", body: body.replaceAll(TESTNET_ID, chainId) };
      await context.route(`**/${file}`, (route) => route.fulfill(script));
    }
    // WharfKit draws its dialogs in a closed shadow root, which a test cannot see into.
    await context.addInitScript(() => {
      const attach = Element.prototype.attachShadow;
      Element.prototype.attachShadow = function () {
        return attach.call(this, { mode: "open" });
      };
    });
    if (session) {
      const stored = {
        [`tictactoe:account:${chainId}`]: session.actor,
        [`wharf-${chainId}-session`]: JSON.stringify({ ...session, chain: chainId, permission: "active" }),
      };
      await context.addInitScript((entries) => {
        if (location.hostname !== "127.0.0.1" || localStorage.seeded) return;
        Object.assign(localStorage, entries, { seeded: true });
      }, stored);
    }
    await prepare?.(context);
  }
  return open({ ...visit, config: { localAccounts: undefined, ...config }, prepare: prepareAll });
}

/** A player who logged in earlier with the mock Cloud Wallet. */
export async function withCloudWallet(
  chain: Chain,
  open: Open,
  actor: string,
  visit: PublicVisit = {},
): Promise<[Visitor, WalletMock]> {
  const wallet = cloudWalletMock(chain, actor);
  const visitor = await openAsPublic(chain, open, {
    ...visit,
    session: { actor, walletPlugin: { id: "cloudwallet", data: {} } },
    async prepare(context) {
      await wallet.install(context);
      await visit.prepare?.(context);
    },
  });
  return [visitor, wallet];
}

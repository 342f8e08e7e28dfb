import { BrowserLocalStorage, type Session, SessionKit } from "@wharfkit/session";
import { TransactPluginResourceProvider } from "@wharfkit/transact-plugin-resource-provider";
import { WalletPluginAnchor } from "@wharfkit/wallet-plugin-anchor";
import { WalletPluginCloudWallet } from "@wharfkit/wallet-plugin-cloudwallet";
import type { Connection } from "../chain/connection";
import type { Config } from "../config";
import type { Signer } from "./calls";
import { withChainTime } from "./device-clock";
import { signWith } from "./session-signer";
import { WalletDialogs } from "./wallet-dialogs";
import { fromWallet } from "./wallet-errors";

const PROVIDER_TIMEOUT_MS = 4000;

const dialogs = new WalletDialogs();
let sharedKit: SessionKit | undefined;

/** A provider that is away counts as one that declines, and the player's own CPU is used. */
async function askProvider(url: string, request?: RequestInit): Promise<Response> {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
    return new Response(JSON.stringify(await response.json()), { status: response.status });
  } catch {
    return new Response("{}", { status: 400 });
  }
}

function kitFor(config: Config, connection: Connection): SessionKit {
  // WharfKit's own reads go through the page's connection, and so fail over and back off with it.
  async function fetchForKit(url: string, request?: RequestInit): Promise<Response> {
    const method = /\/v1\/chain\/(\w+)$/.exec(url)?.[1];
    if (!method) return askProvider(url, request);
    return new Response(
      JSON.stringify(await connection.read(method, JSON.parse(`${request?.body ?? "{}"}`), true)),
    );
  }
  const wallets = [new WalletPluginCloudWallet(), new WalletPluginAnchor()];
  sharedKit ??= new SessionKit(
    {
      appName: config.gameAccount,
      chains: [{ id: config.chainId, url: connection.node.url }],
      ui: dialogs,
      walletPlugins: wallets.map((wallet) => withChainTime(wallet, connection.clock)),
    },
    { fetch: fetchForKit, storage: new BrowserLocalStorage(config.chainId) },
  );
  return sharedKit;
}

function signerOf({ chainId, resourceProviderUrl }: Config, kit: SessionKit, session: Session): Signer {
  // Cloud Wallet changes a transaction, which would void a provider's signature.
  const providers =
    resourceProviderUrl && session.walletPlugin.id === "anchor"
      ? [new TransactPluginResourceProvider({ endpoints: { [chainId]: resourceProviderUrl } })]
      : [];
  return {
    name: String(session.actor),
    prompts: true,
    sign: signWith(session, providers),
    logOut: () => kit.logout(session),
  };
}

/** Offers Cloud Wallet and Anchor. */
export async function logIn(config: Config, connection: Connection): Promise<Signer> {
  const kit = kitFor(config, connection);
  const { session } = await dialogs.unlessClosed(kit.login()).catch(fromWallet);
  return signerOf(config, kit, session);
}

export async function restore(config: Config, connection: Connection): Promise<Signer | undefined> {
  const kit = kitFor(config, connection);
  const session = await kit.restore();
  return session && signerOf(config, kit, session);
}

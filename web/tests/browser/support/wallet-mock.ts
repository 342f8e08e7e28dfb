import type { BrowserContext } from "@playwright/test";
import { Action, Serializer, Transaction } from "@wharfkit/antelope";
import type { Chain } from "./chain";

// It gives up its name with its answer, or the next request could go to the window just as that closes.
const POPUP = `<script>
  const tell = (message) => { name = ""; opener.postMessage(message, "*"); setTimeout(close, 100); };
  if (location.pathname.includes("login")) mockLogin().then(tell);
  else {
    addEventListener("message", async ({ data }) => tell(await mockSign([...data.transaction])), { once: true });
    opener.postMessage({ type: "READY" }, "*");
  }
</script>`;

export interface WalletMock {
  declining: boolean;
  /** Put ahead of the page's actions, as the real wallet may do. */
  ownActions: Action[];
  /** The wallet waits for this before it answers. */
  thinking?: Promise<unknown>;
  /** The names of the actions in each signing pop-up so far. */
  popUps: string[][];
  install(context: BrowserContext): Promise<void>;
}

/**
 * Answers in place of Cloud Wallet's pop-up, which is never contacted. It exercises the page's side of a
 * wallet, and proves nothing about the real one.
 */
export function cloudWalletMock(chain: Chain, account: string): WalletMock {
  async function sign(data: number[]): Promise<object> {
    const transaction = Serializer.decode({ data, type: Transaction });
    mock.popUps.push(transaction.actions.map(({ name }) => String(name)));
    await mock.thinking;
    if (mock.declining) return { verified: false };
    transaction.actions.unshift(...mock.ownActions.map((action) => Action.from(action)));
    return {
      verified: true,
      serializedTransaction: [...Serializer.encode({ object: transaction }).array],
      signatures: [String(chain.key.signDigest(transaction.signingDigest(chain.config.chainId)))],
    };
  }
  const mock: WalletMock = {
    declining: false,
    ownActions: [],
    popUps: [],
    async install(context) {
      await context.route("https://www.mycloudwallet.com/**", (route) =>
        route.fulfill({ contentType: "text/html", body: POPUP }),
      );
      await context.exposeFunction("mockLogin", () => ({ verified: !mock.declining, userAccount: account }));
      await context.exposeFunction("mockSign", sign);
    },
  };
  return mock;
}

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { BrowserContext, WebSocketRoute } from "@playwright/test";
import { type Action, PrivateKey, Serializer, type Signature, Transaction } from "@wharfkit/antelope";
import { SealedMessage, unsealMessage } from "@wharfkit/sealed-messages";
import { SigningRequest } from "@wharfkit/session";
import type { Chain } from "./chain";
import { expect } from "./fixtures";
import { listen } from "./servers";

const zlib = { deflateRaw: deflateRawSync, inflateRaw: inflateRawSync };

function transactionIn(request: string): Transaction {
  return Transaction.from(SigningRequest.from(request, { zlib }).getRawTransaction());
}

/**
 * Plays a linked Anchor and its message relay, neither of which is contacted. `session` is what WharfKit
 * would have stored at log-in. It proves nothing about the real wallet.
 */
export function anchorMock(
  chain: Chain,
  actor: string,
): { session: object; install(context: BrowserContext): Promise<void> } {
  const [pageKey, walletKey] = [PrivateKey.generate("K1"), PrivateKey.generate("K1")];
  const channelUrl = `${chain.play.pageUrl}anchor-channel`;
  const data = {
    privateKey: String(pageKey),
    signerKey: String(walletKey.toPublic()),
    channelUrl,
    channelName: "mock",
    sameDevice: false,
  };
  const sockets: WebSocketRoute[] = [];

  async function answer(sealed: Buffer): Promise<void> {
    const { ciphertext, from, nonce } = Serializer.decode({ data: sealed, type: SealedMessage });
    const req = unsealMessage(ciphertext, walletKey, from, nonce);
    const transaction = transactionIn(req);
    const cid = chain.config.chainId;
    const sig = chain.key.signDigest(transaction.signingDigest(cid));
    const { expiration: ex, ref_block_num: rbn, ref_block_prefix: rid, id: tx } = transaction;
    await expect.poll(() => sockets.length).toBeGreaterThan(0);
    sockets.pop()?.send(JSON.stringify({ sig, tx, rbn, rid, ex, req, sa: actor, sp: "active", cid }));
  }

  return {
    session: { id: "anchor", data },
    async install(context) {
      await context.routeWebSocket(/cb\.anchor\.link/, (socket) => sockets.push(socket));
      await context.route(channelUrl, async (route) => {
        await route.fulfill({ headers: { "x-buoy-delivery": "delivered" } });
        await answer(route.request().postDataBuffer() ?? Buffer.alloc(0));
      });
    },
  };
}

export interface ProviderMock {
  url: string;
  asked: number;
  /** With none, it fails as a service that is down does. */
  actions?: Action[];
  fee?: string;
}

/** A stand-in for a resource provider. It puts its `actions` first, so that their signer pays for the CPU. */
export async function providerMock(sign: (transaction: Transaction) => Signature): Promise<ProviderMock> {
  const server = createServer(async (incoming, response) => {
    const transaction = transactionIn(((await json(incoming)) as { request: string }).request);
    const { actions, fee } = mock;
    mock.asked++;
    const code = actions ? (fee ? 402 : 200) : 502;
    transaction.actions.unshift(...(actions ?? []));
    const data = { request: ["transaction", transaction], signatures: [sign(transaction)], fee };
    response.writeHead(code, { "access-control-allow-origin": "*" });
    response.end(actions ? JSON.stringify({ code, data }) : "Bad Gateway");
  });
  const mock: ProviderMock = { url: `http://127.0.0.1:${await listen(server)}`, asked: 0 };
  return mock;
}

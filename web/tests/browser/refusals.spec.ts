import { PackedTransaction, PrivateKey, SignedTransaction, Transaction } from "@wharfkit/antelope";
import { NoAnswer, Refusal } from "../../src/chain/errors";
import { callNode } from "../../src/chain/node";
import type { Chain, Step } from "./support/chain";
import { expect, test } from "./support/fixtures";
import { actStep, FIVE, offerStep, startMatch } from "./support/matches";
import { withCloudWallet } from "./support/public-page";
import { cpuOf, RELAY } from "./support/relay";

test.use({ playFlags: ["--subjective-billing"] });

let serial = 0;

async function signed(chain: Chain, steps: Step[], changes: object = {}, key = chain.key): Promise<object> {
  const info = await chain.client.v1.chain.get_info();
  const actions = await Promise.all(steps.map((step) => chain.action(step)));
  const transaction = Transaction.from({ ...info.getTransactionHeader(300 + serial++), actions, ...changes });
  const signatures = [key.signDigest(transaction.signingDigest(info.chain_id))];
  return PackedTransaction.fromSigned(SignedTransaction.from({ ...transaction, signatures }), 0);
}

/** What the page makes of its node's answer. */
function kindOf(chain: Chain, request: object, method = "send_transaction"): Promise<string> {
  return callNode(chain.nodeUrl, method, request).then(
    () => "taken",
    (error) =>
      error instanceof Refusal ? error.kind : error instanceof NoAnswer ? "trouble" : String(error),
  );
}

test("the real node's errors have the kinds that the page gives them", async ({ chain }) => {
  const account = async (spoil?: (name: string) => Promise<unknown>) => {
    const name = await chain.newAccount("ann");
    await spoil?.(name);
    return offerStep(chain, name);
  };
  const noNet = (name: string) =>
    chain.send(["eosio", "setacctnet", "eosio", { account: name, net_weight: 0 }]);
  const heavy = new Array<Step>(300).fill(
    chain.game("sweep", await chain.newAccount("ann"), { game_ids: [] }),
  );
  const stranger = {
    ...(await chain.action(await account())),
    authorization: [{ actor: RELAY, permission: "gone" }],
  };
  const twice = await signed(chain, [await account()]);
  // Each has a signer of its own, since the node shuns one whose transactions keep failing.
  const cases: [string, object][] = [
    ["taken", twice],
    ["contract", await signed(chain, [actStep(chain, "resign", "1", await chain.newAccount("ann"))])],
    ["ram", await signed(chain, [await account((name) => chain.leaveNoFreeRam(name))])],
    ["cpu", await signed(chain, [await account((name) => chain.send(cpuOf(name, 0)))])],
    ["net", await signed(chain, [await account(noNet)])],
    ["overrun", await signed(chain, heavy, { max_cpu_usage_ms: 1 })],
    ["authority", await signed(chain, [await account()], {}, PrivateKey.generate("K1"))],
    ["authority", await signed(chain, [], { actions: [stranger] })],
    ["expired", await signed(chain, [await account()], { expiration: 1 })],
    ["trouble", await signed(chain, [await account()], { ref_block_prefix: 1 })],
    ["trouble", await signed(chain, [await account()], { expiration: 2 ** 32 - 1 })],
  ];
  await chain.catchUp();
  const kinds = [];
  for (const [, request] of cases) kinds.push(await kindOf(chain, request));
  expect(kinds).toEqual(cases.map(([kind]) => kind));
  await expect.poll(() => kindOf(chain, twice)).toBe("duplicate");
  expect(await kindOf(chain, { account_name: "nobody" }, "get_account")).toBe("missing");
  const table = { code: RELAY, scope: RELAY, table: "nothing", json: true };
  expect(await kindOf(chain, table, "get_table_rows")).toBe("missing");
});

test("a relay that one node has billed out is got round by another node, or else by the wallet", async ({
  chain,
  open,
}) => {
  const { id, host, challenger } = await startMatch(chain, [], FIVE);
  const nodeUrls = [chain.nodeUrl, chain.play.producerUrl];
  const [twoNodes, firstWallet] = await withCloudWallet(chain, open, host, {
    game: id,
    config: { nodeUrls },
  });
  const [oneNode, secondWallet] = await withCloudWallet(chain, open, challenger, { game: id });
  for (const [player, cell] of [
    [twoNodes, "A1"],
    [oneNode, "B1"],
  ] as const) {
    await expect(player.button("Play key: not set up")).toBeVisible();
    await expect(player.headline).toHaveText("Your turn");
    await player.play(cell);
    await expect(player.button("Play key: in use")).toBeVisible();
  }

  // Leaves the relay 60 ms, and has failing transactions use that up on the page's node alone.
  type Limits = { cpu_weight: number; cpu_limit: { used: number; max: number } };
  const { cpu_weight, cpu_limit } = await callNode<Limits>(chain.nodeUrl, "get_account", {
    account_name: RELAY,
  });
  await chain.send(cpuOf(RELAY, Math.ceil((cpu_weight * (cpu_limit.used + 60_000)) / cpu_limit.max)));
  const harmless = chain.game("sweep", RELAY, { game_ids: [] });
  const failing = [...new Array<Step>(300).fill(harmless), actStep(chain, "resign", "1", RELAY)];
  const burn = async () => {
    await kindOf(chain, await signed(chain, failing));
    return kindOf(chain, await signed(chain, [harmless]));
  };
  // One try a block keeps clear of the limit on failures, which passes by itself.
  await expect.poll(burn, { intervals: [1000] }).toBe("shunned");

  await twoNodes.play("A3");
  await twoNodes.sees("A3", /last move/);
  await expect(oneNode.headline).toHaveText("Your turn");
  await oneNode.play("B3");
  await expect(oneNode.page.getByRole("dialog")).toContainText("The node is turning the relay away");
  await oneNode.confirm("Open wallet");
  await oneNode.sees("B3", /last move/);
  await expect(twoNodes.button("Play key: in use")).toBeVisible();
  expect([firstWallet.popUps.slice(1), secondWallet.popUps.slice(1)]).toEqual([[], [["play"]]]);
});

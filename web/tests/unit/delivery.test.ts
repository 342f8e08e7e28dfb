import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../src/chain/connection";
import { Forestalled } from "../../src/problems";
import { deliver, type Look } from "../../src/wallet/delivery";

const CHAIN = "ab".repeat(32);
const taken = () => Response.json({}, { status: 202 });
const silent = () => new Promise<Response>(() => {});
const error = (name: string, message: string) => () =>
  Response.json({ error: { name, details: [{ message }] } }, { status: 500 });
const notYourTurn = error("eosio_assert_message_exception", "it is not your turn");
const duplicate = error("tx_duplicate", "duplicate transaction");
const shunned = error("tx_cpu_usage_exceeded", "exceeded failure limit");

/** Each as its node and which copy it was. */
let pushes: string[];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
  pushes = [];
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Sends a move through two stand-ins for nodes, which give `replies` in turn and then repeat the last. */
async function outcome(replies: (() => Response | Promise<Response>)[], look: Look<string>): Promise<string> {
  vi.stubGlobal("fetch", async (url: string, { body }: { body: string }) => {
    const head_block_time = new Date().toISOString().slice(0, -1);
    if (url.endsWith("get_info")) return Response.json({ chain_id: CHAIN, head_block_time });
    pushes.push(`${new URL(url).pathname[1]} ${JSON.parse(body).id}`);
    return replies[Math.min(pushes.length, replies.length) - 1]?.();
  });
  const connection = new Connection(["http://127.0.0.1/a", "http://127.0.0.1/b"], CHAIN);
  const sign = (id: string, expiration: number) => ({ id, expiration, packed: { id }, fees: [] });
  const delivery = deliver(connection, {
    signed: sign("first", Date.now() / 1000 + 30),
    copy: async (expiration) => sign("copy", expiration),
    effect: () => look,
    cancelled: new AbortController().signal,
  }).then(({ result }) => result, String);
  await vi.advanceTimersByTimeAsync(60_000);
  return delivery;
}

const never = async () => undefined;
const afterPushes = (count: number) => async () => (pushes.length >= count ? "shown" : undefined);

test("a transaction that nodes take and no table shows is given up, once it has expired", async () => {
  expect(await outcome([taken], never)).toContain("That did not reach the chain");
  expect(pushes.slice(0, 3)).toEqual(["a first", "b copy", "a copy"]);
});

test("a rival's effect ends the wait", async () => {
  expect(await outcome([taken], () => Promise.reject(new Forestalled("Taken", "")))).toContain("Taken");
  expect(pushes).toHaveLength(1);
});

test("a contract's refusal is final", async () => {
  expect(await outcome([notYourTurn], never)).toContain("it is not your turn");
  expect(pushes).toHaveLength(1);
});

test("a copy's refusal is not the move's, where the tables lag behind it", async () => {
  expect(await outcome([taken, notYourTurn, duplicate], afterPushes(3))).toBe("shown");
  expect(pushes).toEqual(["a first", "b copy", "b first"]);
});

test("a duplicate that was only in a node's queue, and failed there, is sent again", async () => {
  const inBlock: boolean[] = [];
  const look: Look<string> = (isInBlock) => {
    inBlock.push(isInBlock);
    return afterPushes(3)();
  };
  expect(await outcome([duplicate, taken], look)).toBe("shown");
  expect(pushes).toEqual(["a first", "a first", "b copy"]);
  expect(inBlock).not.toContain(true);
});

test.each([
  ["silent", silent],
  ["broken", error("timeout_exception", "deadline exceeded")],
  ["shunning", shunned],
])("the same bytes go to another node after a %s one", async (_, reply) => {
  expect(await outcome([reply, taken], afterPushes(2))).toBe("shown");
  expect(pushes).toEqual(["a first", "b first"]);
});

test("a signer whom every node shuns is refused", async () => {
  expect(await outcome([shunned], never)).toContain("exceeded failure limit");
  expect(pushes).toEqual(["a first", "b first", "a first"]);
});

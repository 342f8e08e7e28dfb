import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { errorOf, NoAnswer, type Refusal } from "../../src/chain/errors";
import { Declined, WindowBlocked } from "../../src/problems";
import { GAME, TOURNAMENTS } from "../../src/refusals";
import { type Call, findTrace } from "../../src/wallet/calls";
import { withExtras, withoutCulprit } from "../../src/wallet/extras";
import { keyTroubleOf } from "../../src/wallet/key-troubles";
import { explainRefusal } from "../../src/wallet/refused";
import { fromWallet } from "../../src/wallet/wallet-errors";

test("our action is found by account and name, wherever a wallet puts it", () => {
  const trace = (receiver: string, account: string, name: string, return_value_data: string) => ({
    receiver,
    act: { account, name },
    return_value_data,
  });
  const traces = [
    trace("boost.wax", "boost.wax", "newgame", "01"),
    trace("tictactoe", "tictactoe", "close", "02"),
    trace("bystander", "tictactoe", "newgame", "03"),
    trace("tictactoe", "tictactoe", "newgame", "04"),
  ];
  expect(findTrace(traces, "tictactoe", "newgame")?.return_value_data).toBe("04");
  expect(findTrace(traces, "tictactoe", "logresult")).toBeUndefined();
});

const thrown = (name: string, message: string) => errorOf({ name, details: [{ message }] }) as Refusal;
const assertion = (message: string) =>
  thrown("eosio_assert_message_exception", `assertion failure with message: ${message}`);
const cpu = (message: string) => thrown("tx_cpu_usage_exceeded", message);
const ram = (account: string, short: number) =>
  thrown(
    "ram_usage_exceeded",
    `account ${account} has insufficient ram; needs ${3000 + short} bytes has 3000 bytes`,
  );
const NO_CPU = cpu(
  "billed CPU time (375 us) is greater than the maximum billable CPU time for the transaction (2 us) reached account cpu limit 2us",
);
const TOO_LONG = "transaction 12ab was executing for too long 20061us";

test.each([
  { name: "timeout_exception", what: "Timeout", details: [{ message: "deadline exceeded" }] },
  { name: "exception", what: "unspecified", details: [{ message: "Unknown Exception" }] },
  { name: "exception", what: "Internal Service Error", details: [] },
  { name: "deadline_exception", details: [{ message: "deadline exceeded 30012us" }] },
  { name: "block_cpu_usage_exceeded", details: [{ message: "not enough time left in block" }] },
  {
    name: "tx_cpu_usage_exceeded",
    details: [{ message: `${TOO_LONG} reached node configured max-transaction-time` }],
  },
  {
    name: "invalid_ref_block_exception",
    details: [{ message: "Transaction's reference block did not match." }],
  },
  { name: "tx_resource_exhaustion", details: [{ message: "Transaction exceeded transient resource limit" }] },
  { name: "database_guard_exception" },
  {},
])("$name is the node's own trouble, and rests no key", (exception) => {
  expect(errorOf(exception)).toBeInstanceOf(NoAnswer);
  expect(keyTroubleOf(errorOf(exception), "relay", 0)).toBeUndefined();
});

test.each([
  [NO_CPU, "Not enough CPU"],
  [thrown("tx_net_usage_exceeded", "transaction net usage is too high: 128 > 0"), "Not enough NET"],
  [ram("alice", 1000), "Your account is 1,000 bytes short"],
  [ram("tictactoe", 1), "The account tictactoe is 1 byte short"],
  [assertion("Contract is paused"), "The oracle is paused"],
  [assertion("new rounds are paused"), "New games are paused"],
  [assertion("Account is banned from using this service"), "Your own account is fine"],
  [assertion("key version not set"), "The oracle is not ready"],
  [assertion("you host the limit of 20 games: close one"), "The limit is 20."],
  [assertion("size must be 3 to 20"), "The game refused that: Size must be 3 to 20."],
  [thrown("expired_tx_exception", "expired transaction 12ab"), "The request expired"],
])("%s is explained", (refusal, explanation) => {
  expect(explainRefusal(refusal, "alice").message).toContain(explanation);
});

test.each([
  ["Cloud Wallet closed before the login was completed", Declined],
  ["Error: The request was cancelled from Anchor.", Declined],
  ["Unable to open popup window", WindowBlocked],
])("a wallet's %s has a type", (text, type) => {
  expect(() => fromWallet(new Error(text))).toThrow(type);
});

test.each([
  [NO_CPU, "out of CPU", 120],
  [
    cpu("transaction 12ab exceeded failure limit for account relay until 2026"),
    "turning the relay away",
    120,
  ],
  [
    cpu(`${TOO_LONG} with a subjective cpu of (900 us) reached account cpu limit 9us`),
    "turning the relay away",
    120,
  ],
  [
    cpu(`${TOO_LONG} with a subjective cpu of (9 us) reached trx specified max_cpu_usage_ms 20000us`),
    "bot's reply",
    0,
  ],
  [ram("relay", 10), "out of RAM", 1800],
])(
  "%s hands a move to the wallet, and rests the key only if the relay is at fault",
  (refusal, why, until) => {
    expect(keyTroubleOf(refusal, "relay", 0)).toEqual({ why: expect.stringContaining(why), until });
  },
);

test.each([
  [assertion("nothing is owed"), ["say", "setkey"]],
  [ram("alice", 200), ["say", "setkey"]],
  [ram("relay", 200), ["open", "say", "claim"]],
  [NO_CPU, ["say"]],
  [ram("alice", 900), undefined],
  [ram("tictactoe", 200), undefined],
  [assertion("it is not your turn"), undefined],
])("after %s, a second try leaves out only what may be at fault", (refusal, names) => {
  const call = (account: string, name: string) => ({ account, name }) as Call;
  const reward = { open: call("token", "open"), claim: call("tictactoe", "claim") };
  const fewer = withoutCulprit({ reward, setKey: call("relay", "setkey") }, refusal, "alice");
  expect(fewer && withExtras([call("tictactoe", "say")], fewer).map(({ name }) => name)).toEqual(names);
});

function messagesOf(contract: string): string[] {
  const source = readFileSync(
    new URL(`../../../contracts/${contract}/src/error.rs`, import.meta.url),
    "utf8",
  );
  return [...source.matchAll(/=>\s+"(.+)",/g)].map(([, message = ""]) => message.replace("#", "7"));
}

test.each([
  ["view", GAME],
  ["tournaments", TOURNAMENTS],
])("every wording is for a message that the %s crate has", (crate, wordings) => {
  const messages = messagesOf(crate);
  const alternatives = wordings.flatMap(([pattern]) => pattern.source.split("|"));
  expect(
    alternatives.filter((pattern) => !messages.some((message) => new RegExp(pattern).test(message))),
  ).toEqual([]);
});

test("the wallet takes over after any refusal of the relay's, and after only one of the game's", () => {
  const handsOver = (message: string) => keyTroubleOf(assertion(message), "relay", 0) !== undefined;
  expect(messagesOf("view").filter(handsOver)).toEqual([
    "a play key cannot create your record: sign this with your wallet",
  ]);
  const ofForward = messagesOf("relay").filter((message) =>
    /play key|sponsored|relay|forward|transaction/.test(message),
  );
  expect(ofForward.length).toBeGreaterThan(10);
  expect(ofForward.filter((message) => !handsOver(message))).toEqual([]);
});

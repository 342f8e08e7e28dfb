import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NodeError } from "../../src/chain/node";
import { explain } from "../../src/problems";
import { GAME } from "../../src/refusals";
import { findTrace } from "../../src/wallet/calls";
import { keyTroubleOf } from "../../src/wallet/key-troubles";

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

test.each([
  [
    "billed CPU time (375 us) is greater than the maximum billable CPU time for the transaction (2 us)",
    "Not enough CPU",
  ],
  ["transaction net usage is too high: 128 > 0", "Not enough NET"],
  ["account alice has insufficient ram; needs 4000 bytes has 3000 bytes", "Your account is 1000 bytes short"],
  ["account tictactoe has insufficient ram; needs 11 bytes has 10 bytes", "The game is out of RAM"],
  ["assertion failure with message: Contract is paused", "The oracle is paused"],
  ["assertion failure with message: new rounds are paused", "New games are paused"],
  ["assertion failure with message: Account is banned from using this service", "Your own account is fine"],
  ["assertion failure with message: key version not set", "The oracle is not ready"],
  ["assertion failure with message: you host the limit of 20 games: close one", "The limit is 20."],
  ["assertion failure with message: size must be 3 to 20", "The game refused that: Size must be 3 to 20."],
  ["Cloud Wallet closed before the login was completed", "Signing was cancelled"],
  ["Error: The request was cancelled from Anchor.", "Signing was cancelled"],
  ["expired transaction 12ab", "The request expired"],
  ["Error: something new", "That did not work: Something new. Try again"],
])("%s is explained", (text, explanation) => {
  expect(explain(new Error(text), "alice").message).toContain(explanation);
});

function messagesOf(contract: string): string[] {
  const source = readFileSync(
    new URL(`../../../contracts/${contract}/src/error.rs`, import.meta.url),
    "utf8",
  );
  return [...source.matchAll(/=>\s+"(.+)",/g)].map(([, message = ""]) => message.replace("#", "7"));
}

function assertion(message: string): NodeError {
  const details = [{ message: `assertion failure with message: ${message}` }];
  return new NodeError({ name: "eosio_assert_message_exception", details });
}

test("every wording is for a message that the game has", () => {
  const messages = messagesOf("view");
  const alternatives = GAME.flatMap(([pattern]) => pattern.source.split("|"));
  expect(
    alternatives.filter((pattern) => !messages.some((message) => new RegExp(pattern).test(message))),
  ).toEqual([]);
});

test("the wallet takes over after any refusal of the relay's, and after only one of the game's", () => {
  const handsOver = (message: string) => keyTroubleOf(assertion(message), 0) !== undefined;
  expect(messagesOf("view").filter(handsOver)).toEqual([
    "a play key cannot create your record: sign this with your wallet",
  ]);
  const ofForward = messagesOf("relay").filter((message) =>
    /play key|sponsored|relay|forward|transaction/.test(message),
  );
  expect(ofForward.length).toBeGreaterThan(10);
  expect(ofForward.filter((message) => !handsOver(message))).toEqual([]);
});

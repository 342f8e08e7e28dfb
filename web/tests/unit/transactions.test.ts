import { expect, test } from "vitest";
import { explain } from "../../src/problems";
import { findTrace } from "../../src/wallet/calls";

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
  ["Error: The request was cancelled from Anchor.", "Signing was cancelled"],
  ["expired transaction 12ab", "The request expired"],
  ["Error: something new", "That did not work: Something new. Try again"],
])("%s is explained", (text, explanation) => {
  expect(explain(new Error(text), "alice").message).toContain(explanation);
});

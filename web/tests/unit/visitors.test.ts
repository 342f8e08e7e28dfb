import { expect, test } from "vitest";
import { nameKey } from "../../src/chain/table";
import type { Tables } from "../../src/generated/relay";
import { hostOfVisitor, visitorOf } from "../../src/names";
import * as replay from "../../src/replay/link";
import { sgfOf } from "../../src/replay/sgf";
import { codeOf, invitationOf } from "../../src/visitors/link";
import { type Seat, troubleOf } from "../../src/visitors/seat";
import { newKeyPair } from "../../src/wallet/key-signer";
import { TOURNAMENT_GAME } from "./support/rounds";

test("a visitor's name is the host's plus one", () => {
  for (const host of ["alice", "a.b", "twelveletter", "112233445511"]) {
    expect(nameKey(visitorOf(host))).toBe(nameKey(host) + 1n);
    expect([hostOfVisitor(visitorOf(host)), hostOfVisitor(host)]).toEqual([host, undefined]);
  }
  expect(visitorOf("alice")).toBe("alice.......1");
});

test("a link outlasts what chat and mail add, and no cut goes unnoticed", () => {
  const invitation = { host: "a.b", pair: newKeyPair() };
  const code = codeOf(invitation);
  for (const sent of [
    code,
    `${code}.`,
    `${code})`,
    `${code}?utm_source=chat`,
    `${code.slice(0, 20)}%0A${code.slice(20)}`,
  ])
    expect(invitationOf(sent)).toEqual(invitation);
  for (let length = 0; length < code.length; length++)
    expect(invitationOf(code.slice(0, length))).toBeUndefined();
});

test("each reason for which the relay would not serve a visitor is told apart", () => {
  const [pair, now] = [newKeyPair(), 86_400];
  const row = { key: pair.publicKey, expires: "1970-01-03T00:00:00", day: 1, spent: 4 } as Tables["keys"];
  const standing = {
    relay: "relay",
    settings: { units_per_player: 10, units_per_day: 0 } as Tables["config"],
    row,
  };
  const seat: Seat = { standing, isHostBlocked: false, isRelayOutOfCpu: false };
  const trouble = (changes: Partial<Seat>) => troubleOf({ ...seat, ...changes }, 30, now, pair);
  expect(trouble({ hostsKey: { ...row, spent: 5 } })).toBeUndefined();
  expect(trouble({ hostsKey: { ...row, spent: 6 } })).toBe("spent");
  expect(trouble({ hostsKey: { ...row, spent: 6, day: 0 } })).toBeUndefined();
  expect(trouble({ standing: undefined })).toBe("off");
  expect(trouble({ standing: { ...standing, row: undefined } })).toBe("gone");
  expect(trouble({ isHostBlocked: true })).toBe("blocked");
  expect(trouble({ isRelayOutOfCpu: true })).toBe("cpu");
  expect(troubleOf(seat, 30, now, newKeyPair())).toBe("replaced");
  expect(troubleOf(seat, 30, 2 * now, pair)).toBe("expired");
});

test("a visitor's game has a replay link and an SGF", () => {
  const round = { ...TOURNAMENT_GAME, rated: false, challenger: visitorOf(TOURNAMENT_GAME.host) };
  expect(replay.roundFromCode(replay.codeOf(round)).challenger).toBe(round.challenger);
  expect(sgfOf(round)).toContain(`[${round.challenger}]`);
});

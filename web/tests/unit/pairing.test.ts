import { expect, test } from "vitest";
import type { Game } from "../../src/game/model";
import { twinOf, wayToMatch } from "../../src/game/pairing";
import { game } from "./support/games";

const NOW = 10_000;
const TERMS = game({});
const seat = (id: string, age: number, changes: Partial<Game> = {}) =>
  game({ id, phase: "offered", host: "ann", challenger: "", since: NOW - age, ...changes });
const own = (age: number) => seat("own", age, { host: "bob" });
const bob = (...games: Game[]) => ({ name: "bob", games, avoids: ["pest"] });
const others = (count: number) => Array.from({ length: count }, () => seat("other", 1, { size: 9 }));

test.each<[string, Game[], Game[], object]>([
  ["no seat", [], [], { kind: "seek", hosts: true }],
  ["a new seat", [seat("a", 5)], [], { kind: "seek", hosts: false }],
  ["a seat too old for seek", [seat("a", 100)], [], { kind: "accept", seat: { id: "a" } }],
  ["a seat behind thirty others", [...others(30), seat("a", 5)], [], { kind: "accept", seat: { id: "a" } }],
  ["a seat with another opener", [seat("a", 5, { first: "challenger" })], [], { kind: "accept" }],
  ["an hour-old seat", [seat("a", 3600)], [], { kind: "seek", hosts: true }],
  ["a seat that a taker has left", [seat("a", 200, { round: 2 })], [], { kind: "seek", hosts: true }],
  ["a muted host's seat", [seat("a", 200, { host: "pest" })], [], { kind: "seek", hosts: true }],
  ["a rated seat", [seat("a", 200, { rated: !TERMS.rated })], [], { kind: "seek", hosts: true }],
  ["their own seat", [own(200)], [own(200)], { kind: "wait", seat: { id: "own" } }],
  ["their own seat, once left", [], [{ ...own(5), round: 2 }], { kind: "seek", closing: [{ id: "own" }] }],
  ["their own old seat", [], [own(3600)], { kind: "seek", closing: [{ id: "own" }] }],
  [
    "their own and another",
    [seat("a", 100), own(200)],
    [own(200)],
    { kind: "accept", closing: [{ id: "own" }] },
  ],
])("Play now with %s", (_, seats, games, way) => {
  expect(wayToMatch(seats, TERMS, bob(...games), NOW)).toMatchObject(way);
});

test("a waiting host is shown another's offer of the same match, and no other", () => {
  expect(twinOf(own(900), [...others(1), own(900), seat("a", 5)], bob(), NOW)?.id).toBe("a");
  const challenge = { ...own(5), challenger: "ann" };
  const from = (host: string) => seat(host, 5, { host, challenger: "bob" });
  expect(twinOf(challenge, [], bob(challenge, from("cat"), from("ann")), NOW)?.id).toBe("ann");
  expect(twinOf(challenge, [seat("a", 5)], bob(challenge, from("cat")), NOW)).toBeUndefined();
});

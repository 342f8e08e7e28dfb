import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wordRefusal } from "../../src/refusals";

const OUT_OF_REACH = [
  // The page never sends the action.
  /^(NotInline|SweepTooLong|SymbolInUse|NoSuchAccount|NoPairer|NeverTossed|JoinerRestartsEarly)$/,
  /^(StillOwed|StillPlaying|LeaveTooSoon|CountedToday)$/,
  // It offers no such value, or no such button in that game.
  /^(Bad\w+|\w+OffBoard|LevelWithoutBot|NoClock|RatedBot|VisitorTerms|ChatEmpty|ChatNotUtf8)$/,
  /^(NotInitialised|NotAMatch|UseAccept|UseRematch|Paired)$/,
  // The wallet signs instead.
  /^KeyWithoutRecord$/,
  // It takes 65,535 retries in one game.
  /^RequestsUsedUp$/,
];

test("every refusal of the game's that a player can meet is in the catalogue", () => {
  const source = readFileSync(new URL("../../../contracts/view/src/error.rs", import.meta.url), "utf8");
  const refusals = [...source.matchAll(/(\w+) =>\s+"(.+)",/g)];
  expect(refusals.length).toBeGreaterThan(80);
  const unworded = refusals
    .filter(([, name = ""]) => !OUT_OF_REACH.some((pattern) => pattern.test(name)))
    .filter(([, , message = ""]) => !wordRefusal(message.replace("#", "7")));
  expect(unworded.map(([, name]) => name)).toEqual([]);
});

// Wherever the page has its own copy of a rule, it must agree with the crate that the contract runs.
import { expect, test } from "vitest";
import { CHAIN_LEVELS, type Step } from "../../src/engine/rules";
import { positionAfter, winsWith } from "../../src/game/geometry";
import { hasSides, markOf, otherSeat, type Rules, SEATS } from "../../src/game/model";
import { BOT_LEVELS, fitsSwap2, SIZES } from "../../src/game/setup";
import { type Practice, roundOf } from "../../src/practice/game";
import { nextToAct } from "../../src/replay/order";
import { impossibility } from "../../src/replay/schema";
import { crate } from "./support/crate";

const RULES = ["freestyle", "exact"] as const;

function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

function accepts(rules: Rules): boolean {
  try {
    return Boolean(crate.start(rules));
  } catch {
    return false;
  }
}

function practice(rules: Rules, steps: Step[], opener: Practice["opener"] = "host"): Practice {
  return { ...rules, level: "easy", opener, steps };
}

test("the page and the crate allow the same boards, and Swap2 on the same ones", () => {
  for (const size of range(0, 22)) {
    for (const winLength of range(0, 22)) {
      const rules = { size, winLength, rule: "freestyle", opening: "free" } as const;
      const allowed = size <= SIZES.most && winLength >= SIZES.least && winLength <= size;
      expect([rules, accepts(rules)]).toEqual([rules, allowed]);
      expect([rules, accepts({ ...rules, opening: "swap2" })]).toEqual([rules, allowed && fitsSwap2(rules)]);
    }
  }
});

test.each(RULES)(
  "%s: every stone of a random game on every board wins or not as the crate says",
  (rule) => {
    let seed = 1;
    const seen = { line: 0, full: 0, overlines: 0 };
    const disagreements = [];
    for (const size of range(SIZES.least, SIZES.most)) {
      for (const winLength of range(SIZES.least, size)) {
        const rules = { size, winLength, rule, opening: "free" } as const;
        const steps: number[] = [];
        crate.start(rules);
        for (let result = "open"; result === "open"; ) {
          seed = (seed * 48_271) % 2_147_483_647;
          const cell = crate.botStep("random", seed) as number;
          const foreseen = winsWith(roundOf(practice(rules, steps)), cell);
          result = crate.take(cell);
          steps.push(cell);
          const round = roundOf(practice(rules, steps));
          if ((round.reason || "open") !== result || foreseen !== (result === "line"))
            disagreements.push(round);
          if (positionAfter(round).overline.size > 0) seen.overlines += 1;
          if (result === "line" || result === "full") {
            seen[result] += 1;
            expect(impossibility(round)).toBeUndefined();
          }
        }
      }
    }
    expect(disagreements).toEqual([]);
    expect([seen.line > 0, seen.full > 0, seen.overlines > 0]).toEqual([true, true, rule === "exact"]);
  },
  120_000,
);

test.each(RULES)("%s: a run of any length in any direction wins or not as the crate says", (rule) => {
  const rules = { size: 15, winLength: 5, rule, opening: "free" } as const;
  const outcomes = new Set();
  for (const [start, stride] of [
    [0, 1],
    [0, 15],
    [0, 16],
    [14, 14],
    [11, 1],
  ] as const) {
    for (const before of range(0, 4)) {
      for (const after of range(0, 4)) {
        const run = range(0, before + after).map((step) => start + step * stride);
        const gap = run.splice(before, 1);
        // O's stones lie apart, on the bottom rows.
        const steps = [...run.flatMap((cell, index) => [cell, 195 + index * 2]), ...gap];
        const result = crate.start(rules, steps.slice(0, -1)).take(gap[0] ?? 0);
        expect([steps, roundOf(practice(rules, steps)).reason || "open"]).toEqual([steps, result]);
        outcomes.add(result);
      }
    }
  }
  expect(outcomes).toEqual(new Set(["open", "line"]));
});

const OPENINGS: Step[][] = [["x"], ["o"], ["add", 30, 32, "x"], ["add", 30, 32, "o"]];

test.each(SEATS)("every Swap2 that the %s opens has the crate's order and sides", (opener) => {
  const rules = { size: 15, winLength: 5, rule: "exact", opening: "swap2" } as const;
  const seats = { opener, responder: otherSeat(opener) };
  for (const opening of OPENINGS) {
    const steps = [0, 2, 4, ...opening, 60, 62, 64, 66];
    for (const count of range(0, steps.length)) {
      const round = roundOf(practice(rules, steps.slice(0, count), opener));
      const [role, act] = crate.start(rules, steps.slice(0, count)).due().split(" ");
      expect(nextToAct(round)).toEqual({ seat: seats[role as "opener"], chooses: act === "chooses" });
      expect(round.starter).toBe(seats[crate.xHolder()]);
      if (hasSides(round)) expect(markOf(round, seats[crate.xHolder()])).toBe("x");
    }
  }
});

test("every level that the page offers plays a Swap2 game against itself to the end", () => {
  expect(BOT_LEVELS).toEqual([...CHAIN_LEVELS]);
  const rules = { size: 9, winLength: 5, rule: "exact", opening: "swap2" } as const;
  for (const level of CHAIN_LEVELS) {
    const steps: Step[] = [];
    while (!roundOf(practice(rules, steps)).reason) steps.push(crate.start(rules, steps).botStep(level, 7));
    expect(impossibility(roundOf(practice(rules, steps)))).toBeUndefined();
  }
}, 60_000);

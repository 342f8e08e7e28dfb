// Prints the timings in docs/replays.md. `npm run measure` runs this; `npm test` does not.
import type { Page } from "@playwright/test";
import { logAction } from "../unit/support/rounds";
import { test } from "./support/fixtures";
import { historyOf } from "./support/history";

const RUNS = 5;

/** Timed inside the page, from the start of its loading. */
async function timeUntil(page: Page, text: string): Promise<number> {
  await page.reload({ waitUntil: "commit" });
  const seen = await page.waitForFunction(
    (wanted) => document.body?.textContent.includes(wanted) && performance.now(),
    text,
  );
  return Math.round(Number(await seen.jsonValue()));
}

test("a profile with 2,000 games beside one with 10", async ({ chain, open }) => {
  const cases = [
    ["10 games, first page", 10, "vs ben"],
    ["2,000 games, first page", 2000, "vs ben"],
    ["2,000 games, all counted", 2000, "Against people2000"],
  ] as const;
  for (const [what, length, text] of cases) {
    const actions = Array.from({ length }, (_, index) => logAction(index + 1));
    const { page } = await open({ url: `${chain.play.pageUrl}#/player/alice`, prepare: historyOf(actions) });
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeUntil(page, text));
    console.log(`${what}: median ${times.sort((a, b) => a - b)[RUNS >> 1]} ms, of ${RUNS}`);
  }
});

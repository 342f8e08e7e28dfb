// Prints the timings in docs/publishing.md. `npm run measure` runs this; `npm test` does not.
import { expect, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

async function report(what: string, runs: number, measure: (run: number) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(Math.round(await measure(run)));
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[runs >> 1]} ms, slowest ${times.at(-1)} ms, of ${runs}`);
}

/** Timed inside the page, from the start of its loading. */
async function lobbyLoadTime({ page }: Visitor): Promise<number> {
  await page.reload({ waitUntil: "commit" });
  const filled = await page.waitForFunction(() => {
    const text = document.body?.textContent ?? "";
    return text.includes("Your games") && !text.includes("Loading") && performance.now();
  });
  return Number(await filled.jsonValue());
}

test("timings", async ({ chain, open }) => {
  const match = await chain.match([], { size: 20, winLength: 20 });
  // A spectator reads the game as often as a player who waits for the other side.
  const visitor = await open({ as: await chain.newAccount("cat"), game: match.id });
  await expect(visitor.headline).toContainText(match.first);
  await report("from a move's acceptance to its stone on 20x20", 21, async (run) => {
    // Otherwise every move would fall at the same point between two polls.
    await visitor.page.waitForTimeout(Math.random() * 1000);
    await chain.move(match, run);
    const accepted = performance.now();
    await visitor.page.waitForFunction(
      (moves) => document.querySelectorAll(".cell[data-mark]").length > moves,
      run,
    );
    return performance.now() - accepted;
  });

  await visitor.page.goto(chain.play.pageUrl);
  await report("loading the lobby with 1 game", 11, () => lobbyLoadTime(visitor));
  await chain.configure({ games_per_host: 0 });
  await chain.storeGames(10_000, await chain.newAccount("crowd", 10_000_000));
  await report("loading the lobby with 10,001 games", 11, () => lobbyLoadTime(visitor));
});

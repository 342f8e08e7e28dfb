// Prints the timings in docs/page-design.md. `npm run measure` runs this; `npm test` does not.
import { setTimeout as sleep } from "node:timers/promises";
import { BLOCK_MS } from "../../src/chain/rhythm";
import { cellName } from "../../src/game/geometry";
import { test } from "./support/fixtures";
import { both, startMatch } from "./support/matches";
import { dice } from "./support/node-faults";
import type { Visitor } from "./support/visitor";

/** The first moves set up the play keys. */
const WARM_UP = 6;
const MOVES = 240;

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

/** Notes by the machine's date when each click on the board, and each stone, comes. */
async function timeBoard({ page }: Visitor): Promise<() => Promise<{ clicks: number[]; stones: number[] }>> {
  const times = await page.evaluateHandle(() => {
    const noted = { clicks: [] as number[], stones: [] as number[] };
    addEventListener("click", () => noted.clicks.push(Date.now()), { capture: true });
    new MutationObserver(() => {
      const last = document.querySelector('[aria-label*="last move"]');
      const index = [...document.querySelectorAll("[role=grid] button")].indexOf(last as Element);
      if (last) noted.stones[index] ??= Date.now();
    }).observe(document, { subtree: true, attributes: true, childList: true });
    return noted;
  });
  return () => times.jsonValue();
}

test("from a click to the opponent's screen", async ({ chain, open }) => {
  test.setTimeout(900_000);
  const size = 19;
  const { id, host, challenger } = await startMatch(chain, [], {
    size,
    winLength: size,
    clockSeconds: 600,
    moveSeconds: 0,
  });
  const players = await both([host, challenger], (as) => open({ as, game: id }));
  let requests = 0;
  const timers = await both(players, timeBoard);
  const roll = dice(1);
  let started = 0;
  for (let ply = 0; ply < WARM_UP + MOVES; ply++) {
    const player = ply % 2 ? players[1] : players[0];
    if (ply === WARM_UP) {
      started = performance.now();
      for (const { page } of players) page.on("request", () => requests++);
    }
    if (ply > 0) await player.sees(cellName(size, ply - 1), /last move/);
    // Otherwise every move would fall at the same point between two blocks.
    await sleep(roll() * 1000);
    await player.play(cellName(size, ply));
  }
  await players[0].sees(cellName(size, WARM_UP + MOVES - 1), /last move/);
  const rate = (requests * 1000) / (performance.now() - started) / 2;
  const noted = await both(timers, (times) => times());
  const blocks = Array.from({ length: MOVES }, (_, move) => {
    const ply = WARM_UP + move;
    const [mover, other] = ply % 2 ? [noted[1], noted[0]] : noted;
    return (Number(other.stones[ply]) - Number(mover.clicks[ply >> 1])) / BLOCK_MS;
  }).sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => blocks[Math.ceil(share * MOVES) - 1]?.toFixed(2));
  console.log(
    `median ${median} blocks, 95th percentile ${high}, of ${MOVES}; ${rate.toFixed(2)} requests a second`,
  );
});

test("loading the lobby", async ({ chain, open }) => {
  await chain.match();
  const visitor = await open({ as: await chain.newAccount("cat") });
  await report("loading the lobby with a game or two", 11, () => lobbyLoadTime(visitor));
  await chain.configure({ games_per_host: 0 });
  await chain.storeGames(10_000, await chain.newAccount("crowd", 10_000_000));
  await report("loading the lobby with 10,000 more", 11, () => lobbyLoadTime(visitor));
});

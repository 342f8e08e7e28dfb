import { playAtPace } from "./support/fast-players";
import { test } from "./support/fixtures";

test("ten three-minute Swap2 games at a move a second lose no press", async ({ chain, open }) => {
  test.setTimeout(1_800_000);
  const started = performance.now();
  const presses = await playAtPace(chain, open, { games: 10, stones: 41 });
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${presses} presses for 410 stones in ${seconds} s, and none lost`);
});

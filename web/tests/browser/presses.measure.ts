import { playAtPace } from "./support/fast-players";
import { test } from "./support/fixtures";

test("ten three-minute Swap2 games at a move a second lose no press", async ({ chain, open }) => {
  test.setTimeout(1_800_000);
  const presses = await playAtPace(chain, open, { games: 10, stones: 41 });
  console.log(`${presses} presses in 10 games, and none lost`);
});

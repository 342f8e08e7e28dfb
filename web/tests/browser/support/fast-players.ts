import { setTimeout as sleep } from "node:timers/promises";
import { cellName } from "../../../src/game/geometry";
import type { Choice, Round, Seat } from "../../../src/game/model";
import { nextToAct, starterAfter } from "../../../src/replay/order";
import type { Chain } from "./chain";
import { pressOnce } from "./fingers";
import { expect, type Open, PHONE } from "./fixtures";
import { SWAP2, startMatch } from "./matches";
import type { Visitor } from "./visitor";

const TURN_MS = 1000;
/** Between the stones of one turn. */
const STONE_MS = 300;
const OPENINGS: Choice[][] = [["add", "o"], ["o"], ["x"], ["add", "x"]];
const CHOICE_BUTTONS = { x: "Play X", o: "Play O", add: "Add two stones" };

/** Stones that touch nothing, until X makes five with the last of an odd number. */
function cellsOf(stones: number): number[] {
  return Array.from({ length: stones }, (_, index) => {
    const fromEnd = stones - 1 - index;
    const scattered = Math.floor(index / 7) * 30 + (index % 7) * 2;
    return fromEnd % 2 === 0 && fromEnd < 10 ? 210 + fromEnd / 2 : scattered;
  });
}

/**
 * Two pages, one of them a phone, play three-minute Swap2 games and their rematches at a move a second.
 * Each press is made once, so one that is lost fails the run. Returns how many there were.
 */
export async function playAtPace(
  chain: Chain,
  open: Open,
  length: { games: number; stones: number },
): Promise<number> {
  const match = await startMatch(chain, [], { ...SWAP2, clockSeconds: 180, moveSeconds: 0 });
  const phone = await open({ as: match.host, game: match.id, browser: PHONE });
  const desktop = await open({ as: match.challenger, game: match.id });
  let presses = 0;
  async function press(player: Visitor, control: Parameters<typeof pressOnce>[0]): Promise<void> {
    presses++;
    await pressOnce(control, player === phone ? "finger" : "mouse");
  }

  async function play(id: string, choices: Choice[]): Promise<void> {
    const game: Round = await chain.row(id);
    const cells = cellsOf(length.stones);
    let last: { seat?: Seat; at: number } = { at: 0 };
    while (game.moves.length < cells.length) {
      const { seat, chooses } = nextToAct(game);
      const player = game[seat] === match.host ? phone : desktop;
      await sleep(Math.max(0, last.at + (seat === last.seat ? STONE_MS : TURN_MS) - performance.now()));
      if (seat !== last.seat) {
        // A player waits to see the opponent's step, and never for their own.
        const seen = player.page.locator("[role=grid] [data-mark][data-pending=false]");
        await seen.nth(game.moves.length - 1).waitFor({ state: game.moves.length ? "visible" : "detached" });
        await player.page
          .locator(chooses ? ".sides .stone" : ".field[data-playing]")
          .first()
          .waitFor();
      }
      last = { seat, at: performance.now() };
      if (chooses) {
        const choice = choices[game.choices.length] ?? "o";
        await press(player, player.button(CHOICE_BUTTONS[choice]));
        game.choices.push(choice);
        game.starter = starterAfter(game.opener ?? "host", game.choices);
      } else {
        const cell = cells[game.moves.length] ?? 0;
        const name = cellName(game.size, cell);
        await press(player, player.cell(name));
        if (player === phone) await press(player, player.button(`Place at ${name}`));
        game.moves.push(cell);
      }
    }
    for (const player of [phone, desktop]) await expect(player.headline).toHaveText(/You won|You lost/);
    expect(await chain.row(id)).toMatchObject({ moves: cells, choices, reason: "line" });
  }

  let { id } = match;
  for (let played = 0; played < length.games; played++) {
    if (played > 0) {
      await Promise.all([phone, desktop].map((player) => press(player, player.button(/ematch$/))));
      for (const player of [phone, desktop]) await expect(player.page).not.toHaveURL(new RegExp(id));
      id = await phone.gameId();
      await expect.poll(async () => (await chain.row(id)).phase).toBe("playing");
    }
    await play(id, OPENINGS[played % OPENINGS.length] ?? []);
    for (const player of [phone, desktop]) await expect(player.alert).toHaveCount(0);
  }
  return presses;
}

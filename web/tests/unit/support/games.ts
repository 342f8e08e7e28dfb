import type { Game } from "../../../src/game/model";

/** A match of tic-tac-toe in which alice is about to open against bob. */
export function game(changes: Partial<Game>): Game {
  return {
    ...{ id: "4294967296", round: 1, isMatch: true, host: "alice", challenger: "bob", botLevel: "" },
    ...{ size: 3, winLength: 3, rule: "freestyle", opening: "free", first: "host", rated: false },
    ...{ clockSeconds: 0, incrementSeconds: 0, moveSeconds: 60, since: 100, deadline: 160 },
    ...{ phase: "playing", opener: "host", starter: "host", turn: "host", choices: [], moves: [] },
    ...{ totals: { host: 0, challenger: 0 }, score: { host: 0, challenger: 0 } },
    ...{ wasOpenSeat: false, barred: "", reason: "", reward: "10.0000 TIC", payout: "" },
    ...changes,
  };
}

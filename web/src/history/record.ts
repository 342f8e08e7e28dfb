import { hasResult, type Round, seatOf } from "../game/model";

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export function outcomeFor(game: Round, name: string): keyof Tally | undefined {
  if (!hasResult(game)) return undefined;
  if (!game.winner) return "draws";
  return game.winner === seatOf(game, name) ? "wins" : "losses";
}

export function totalOf({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}

/** The chain counts both kinds of game together, so they are told apart from the games themselves. */
export function recordOf(games: readonly Round[], name: string): Record<"people" | "bots", Tally> {
  const record = { people: { wins: 0, losses: 0, draws: 0 }, bots: { wins: 0, losses: 0, draws: 0 } };
  for (const game of games) {
    const outcome = outcomeFor(game, name);
    if (outcome) record[game.botLevel ? "bots" : "people"][outcome] += 1;
  }
  return record;
}

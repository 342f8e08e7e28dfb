import { type Game, isOverdue, isTurnOf } from "./model";

/** Games that wait for this player come first, the most urgent on top; finished ones come last. */
export function byUrgency(games: Game[], player: string, now: number): Game[] {
  const rank = (game: Game): number => {
    if (isTurnOf(game, player)) return 0;
    if (isOverdue(game, now)) return 1;
    return game.phase === "over" ? 3 : 2;
  };
  return games.toSorted(
    (a, b) =>
      rank(a) - rank(b) || (rank(a) === 0 ? (a.deadline ?? 0) - (b.deadline ?? 0) : b.since - a.since),
  );
}

export type HostGroup = [first: Game, ...others: Game[]];

/** One group for each host, in the order in which they first appear. */
export function byHost(games: Game[]): HostGroup[] {
  const groups = new Map<string, HostGroup>();
  for (const game of games) groups.set(game.host, [...(groups.get(game.host) ?? []), game] as HostGroup);
  return [...groups.values()];
}

import type { Config } from "../config";
import type { Game } from "../game/model";
import { type Slot, slot } from "../storage";
import { keyOf, merged, type PastGame, pastGameFrom, pastGamesIn } from "./past-game";

export const MOST_SEEN = 200;

type Site = Pick<Config, "chainId" | "gameAccount">;

function slotFor({ chainId, gameAccount }: Site): Slot {
  return slot("localStorage", `seen:${chainId}:${gameAccount}`);
}

/** The finished games that this browser has shown, newest first. */
export function seenGames(site: Site): PastGame[] {
  return pastGamesIn(slotFor(site).read());
}

export function remember(site: Site, games: readonly Game[]): void {
  const finished = games.flatMap((game) => pastGameFrom({ ...game, endedAt: Math.floor(game.since) }) ?? []);
  const before = seenGames(site);
  const known = new Set(before.map(keyOf));
  const added = finished.filter((game) => !known.has(keyOf(game)));
  if (added.length === 0) return;
  slotFor(site).write(JSON.stringify(merged([...added, ...before].slice(0, MOST_SEEN))));
}

import { muted } from "../muted";
import { route } from "../router";
import type { Services } from "../services";
import { later, newsOf } from "./game-news";
import { addNews } from "./news";
import { isNotifying } from "./permission";

const INTERVAL_MS = 5000;
/** The board gets most of a live game's requests. */
const BESIDE_GAME_MS = 10_000;
const NOTIFYING_MS = 15_000;
const HIDDEN_MS = 60_000;

/** Makes news of a player's games, on whatever page they are, until the returned function is called. */
export function watchGames(me: string, { cache, games, reads }: Services): () => void {
  const read = {
    ...reads.myGames(me),
    everyMs: () => (route.peek().page === "game" ? BESIDE_GAME_MS : INTERVAL_MS),
    hiddenMs: () => (isNotifying() ? NOTIFYING_MS : HIDDEN_MS),
  };
  const watches = [cache.watch(read), cache.watch(reads.blocked())];
  const avoided = () => [...muted.value, ...(cache.reading(reads.blocked()).value.value ?? [])];
  /** A result is news only of a game that this tab has known unfinished. */
  const followed = new Set<string>();
  const remove = addNews(() =>
    (cache.reading(read).value.value?.games ?? []).flatMap((listed) => {
      const game = later(listed, games.of(listed.id).game.value);
      if (game.phase !== "over") followed.add(game.id);
      return (followed.has(game.id) && newsOf(game, me, avoided())) || [];
    }),
  );
  return () => {
    remove();
    for (const unwatch of watches) unwatch();
  };
}

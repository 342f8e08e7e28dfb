import type { Game } from "../game/model";
import { muted } from "../muted";
import { gameLink } from "../router";
import type { Services } from "../services";
import { newsOf } from "./news";
import { clearNotifications, notify } from "./notifications";

const INTERVAL_MS = 15_000;
/** What happened just before the player left may not have reached their screen. */
const UNSEEN_SECONDS = 2;

let consider: ((game: Game) => void) | undefined;

/** Passes on a fresh reading of a game, so that its news need not wait for the next look at them all. */
export function noticeGame(game: Game): void {
  consider?.(game);
}

/** While this tab is visible it holds a lock, which tells the player's other tabs that they are not away. */
function whileHere(lock: string): () => void {
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  void navigator.locks.request(lock, { mode: "shared" }, () => left);
  clearNotifications().catch(() => {});
  return leave;
}

function whileAway(lock: string, me: string, { cache, reads, status }: Services): () => void {
  const leftAt = status.now.peek() - UNSEEN_SECONDS;
  const told = new Set<string>();
  async function tell(game: Game): Promise<void> {
    const news = newsOf(game, me, muted.peek());
    if (!news || told.has(news.key) || game.since < leftAt) return;
    told.add(news.key);
    const { held = [] } = await navigator.locks.query();
    if (!held.some(({ name }) => name === lock)) await notify(news.title, news.body, gameLink(game.id));
  }
  const read = { ...reads.myGames(me), hiddenMs: INTERVAL_MS };
  const unwatch = cache.watch(read);
  const unsubscribe = cache.reading(read).subscribe(({ value }) => {
    // Nobody is here to read of a failure.
    for (const game of value?.games ?? []) tell(game).catch(() => {});
  });
  consider = (game) => void tell(game).catch(() => {});
  return () => {
    unwatch();
    unsubscribe();
    consider = undefined;
  };
}

/** Notifies `me` of their games' news whenever this tab is hidden, until the returned function is called. */
export function watchFor(me: string, services: Services): () => void {
  const lock = `tictactoe:here:${services.config.chainId}:${me}`;
  let stop = (): void => {};
  function follow(): void {
    stop();
    stop = document.hidden ? whileAway(lock, me, services) : whileHere(lock);
  }
  function open({ data }: MessageEvent<string>): void {
    location.hash = new URL(data).hash;
  }
  follow();
  document.addEventListener("visibilitychange", follow);
  navigator.serviceWorker.onmessage = open;
  return () => {
    stop();
    document.removeEventListener("visibilitychange", follow);
  };
}

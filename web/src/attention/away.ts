import type { Services } from "../services";
import { KeptKeys } from "./kept-keys";
import { allNews, pressing } from "./news";
import { closeNotifications, notify } from "./notifications";

/** Also the time for another of the player's tabs to come forward. */
const LOOK_MS = 1500;
/** A player with many games is told of the most urgent. */
const MOST_NOTIFICATIONS = 5;

const notified = new KeptKeys("notified");

/** While this tab is visible it holds a lock, which tells the player's other tabs that they are not away. */
function whileHere(lock: string): () => void {
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
  });
  void navigator.locks.request(lock, { mode: "shared" }, () => left);
  closeNotifications(() => true).catch(() => {});
  return leave;
}

/** Keeps the notifications in step with the news. What a visible tab holds back is told once that goes. */
function whileAway(lock: string, { status }: Services): () => void {
  let known: string[] = [];
  async function look(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const news = pressing(allNews.peek(), status.nowMs() / 1000);
    // Another tab may have told of something that this one has yet to read.
    const gone = known.filter((key) => !news.some((item) => item.key === key));
    known = news.map(({ key }) => key);
    if (gone.length > 0) await closeNotifications((key) => gone.includes(key));
    if (!document.hidden || held.some(({ name }) => name === lock)) return;
    for (const item of news.filter((item, place) => item.isPassing || place < MOST_NOTIFICATIONS)) {
      if (notified.has(item.key)) continue;
      notified.add(item.key);
      await notify(item);
    }
  }
  // Nobody is here to read of a failure.
  const tryToLook = () => void look().catch(() => {});
  const timer = setInterval(tryToLook, LOOK_MS);
  // A browser may run a long-hidden tab's timers only once a minute.
  const leftAt = performance.now();
  const unsubscribe = allNews.subscribe(() => performance.now() - leftAt > LOOK_MS && tryToLook());
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}

/** Notifies `me` of their news whenever they are away, until the returned function is called. */
export function notifyWhileAway(me: string, services: Services): () => void {
  const lock = `tictactoe:here:${services.config.chainId}:${me}`;
  let stop = (): void => {};
  function follow(): void {
    stop();
    stop = document.hidden ? whileAway(lock, services) : whileHere(lock);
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

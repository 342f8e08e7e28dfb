const HIDDEN_INTERVAL_MS = 60_000;
/** The least pause between runs, for a node that takes longer to answer than the interval. */
const BREATH_MS = 200;

export interface Poller {
  /** Runs the task at once, or straight after the run in progress. */
  now(): void;
  stop(): void;
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The interval to keep now: a hidden tab spares the node. */
export function intervalFor(visibleMs: number, hiddenMs: number = HIDDEN_INTERVAL_MS): number {
  return document.hidden ? Math.max(visibleMs, hiddenMs) : visibleMs;
}

/** Repeats a task that handles its own errors, `intervalMs()` from start to start. Runs never overlap. */
export function poll(task: () => Promise<void>, intervalMs: () => number): Poller {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = false;
  let again = false;
  let stopped = false;

  async function now(): Promise<void> {
    if (stopped) return;
    again = running;
    if (running) return;
    clearTimeout(timer);
    running = true;
    const started = performance.now();
    await task();
    running = false;
    timer = setTimeout(now, again ? 0 : Math.max(BREATH_MS, started + intervalMs() - performance.now()));
  }

  const onReturn = () => document.hidden || now();
  document.addEventListener("visibilitychange", onReturn);
  void now();
  return {
    now,
    stop() {
      stopped = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onReturn);
    },
  };
}

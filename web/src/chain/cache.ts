import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { BLOCK_MS } from "./rhythm";

const HIDDEN_MS = 60_000;
/** A read that fails is tried again this soon, and then ever less often, up to its usual interval. */
const RETRY_MS = 3000;
/** How overdue a read may be before what it last gave counts as stale. */
export const GRACE_MS = 4000;
/** A view that opens, or a player who comes back, gets a new reading of whatever is older than this. */
const RECENT_MS = 2000;
/** The least pause after a read, for a node that takes longer to answer than the interval. */
const BREATH_MS = 100;
const LONGEST_NAP_MS = 1000;
const KEEP_UNWATCHED_MS = 300_000;

type Interval = number | (() => number);

/** One thing to know from the chain, and how often to ask while a view shows it. */
export interface Read<Value> {
  /** A path such as `players/alice/record`. Reads with one key share their value. */
  key: string;
  fetch(): Promise<Value>;
  everyMs: Interval;
  /** In a hidden tab. Once a minute unless given. */
  hiddenMs?: Interval;
  /** Picks the moment of the next read, where the plain interval is too coarse. */
  nextAt?(lastAt: number, intervalMs: number): number;
}

export interface Reading<Value> {
  /** Undefined until the first answer. It outlasts a failed read. */
  value?: Value;
  /** Why the last read failed, if it did. */
  error?: unknown;
  /** The value may be out of date: say so, and draw no verdict from it. */
  stale: boolean;
}

interface Attempt<Value> {
  startedAt: number;
  outcome: Promise<Value>;
  endedAt?: number;
  /** Something has changed since it started. */
  outdated?: boolean;
}

interface Entry<Value> {
  reading: Signal<Reading<Value>>;
  watchers: Read<Value>[];
  latest?: Attempt<Value>;
  /** The attempt that gave the value. */
  source?: Attempt<Value>;
  /** In a row. */
  failures: number;
  usedAt: number;
}

function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

/** Views re-render on every new object, so an equal one is not stored. */
export function update<Value>(target: Signal<Value>, value: Value): void {
  if (fingerprint(value) !== fingerprint(target.peek())) target.value = value;
}

function millisecondsOf(interval: Interval): number {
  return typeof interval === "number" ? interval : interval();
}

/** Everything that the page knows of the chain, by key, and the one poller that keeps it fresh. */
export class Cache {
  private readonly entries = new Map<string, Entry<unknown>>();
  private timer?: ReturnType<typeof setTimeout>;
  private isHidden = false;
  /** Something is read at every block, so the rest is read half as often. */
  isHurried = false;
  /** When that was last so, by `performance.now()`. */
  hurriedAt = 0;

  reading<Value>(read: Read<Value>): ReadonlySignal<Reading<Value>> {
    return this.entry(read).reading;
  }

  /** Keeps a read fresh until the returned function is called. Of several watchers, the most eager counts. */
  watch<Value>(read: Read<Value>): () => void {
    const entry = this.entry(read);
    if (entry.watchers.length === 0) this.renew(entry);
    const watcher = { ...read };
    entry.watchers.push(watcher);
    this.wakeIn(0);
    return () => {
      entry.watchers = entry.watchers.filter((other) => other !== watcher);
      entry.usedAt = performance.now();
    };
  }

  /** The value, unless it is stale or known to be out of date. */
  current<Value>(read: Read<Value>): Value | undefined {
    const entry = this.entry(read);
    return entry.source?.outdated || this.isOverdue(entry, read) ? undefined : entry.reading.peek().value;
  }

  /** The current value, read first if need be. */
  async get<Value>(read: Read<Value>): Promise<Value> {
    const { latest } = this.entry(read);
    const isUnderWay = latest && latest.endedAt === undefined && !latest.outdated;
    return this.current(read) ?? (isUnderWay ? latest.outcome : this.fresh(read));
  }

  /** The value by a read that starts now. */
  fresh<Value>(read: Read<Value>): Promise<Value> {
    const entry = this.entry(read);
    const attempt: Attempt<Value> = { startedAt: performance.now(), outcome: read.fetch() };
    entry.latest = attempt;
    const end = (reading: Reading<Value>) => {
      attempt.endedAt = performance.now();
      // A reply that was overtaken has nothing to add.
      if (attempt.startedAt >= (entry.source?.startedAt ?? 0)) {
        entry.failures = "error" in reading ? entry.failures + 1 : 0;
        if (entry.failures === 0) entry.source = attempt;
        update(entry.reading, reading);
      }
      this.wakeIn(0);
    };
    attempt.outcome.then(
      (value) => end({ value, stale: false }),
      (error) => end({ ...entry.reading.peek(), error }),
    );
    return attempt.outcome;
  }

  /** Marks these keys, and all below them, as out of date. Those that are watched are read again at once. */
  invalidate(...paths: string[]): void {
    for (const [key, entry] of this.entries) {
      if (paths.some((path) => `${key}/`.startsWith(`${path}/`))) this.outdate(entry);
    }
    this.wakeIn(0);
  }

  /** The player has come back to the page, or has hidden it. */
  attend(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (!isHidden) for (const entry of this.entries.values()) this.renew(entry);
    this.wakeIn(0);
  }

  /** The device has slept, so nothing is as recent as its timers say. */
  invalidateAll(): void {
    this.invalidate(...this.entries.keys());
  }

  intervalOf({ everyMs, hiddenMs = HIDDEN_MS }: Read<unknown>): number {
    const interval = millisecondsOf(everyMs);
    if (this.isHidden) return Math.max(interval, millisecondsOf(hiddenMs));
    return this.isHurried && interval > RECENT_MS ? interval * 2 : interval;
  }

  private entry<Value>({ key }: Read<Value>): Entry<Value> {
    const entry = this.entries.get(key) ?? {
      reading: signal({ stale: false }),
      watchers: [],
      failures: 0,
      usedAt: 0,
    };
    this.entries.set(key, entry);
    entry.usedAt = performance.now();
    return entry as Entry<Value>;
  }

  private outdate({ latest, source }: Entry<unknown>): void {
    for (const attempt of [latest, source]) if (attempt) attempt.outdated = true;
  }

  /** Has an old value read again, and leaves it usable meanwhile. */
  private renew(entry: Entry<unknown>): void {
    const { endedAt } = entry.latest ?? {};
    if (endedAt !== undefined && performance.now() - endedAt > RECENT_MS) entry.latest = undefined;
  }

  private isOverdue({ source }: Entry<unknown>, read: Read<unknown>): boolean {
    // The read may have been put off by a hurry that has just ended.
    const allowedMs = Math.max(this.intervalOf(read), this.isHidden ? 0 : 2 * millisecondsOf(read.everyMs));
    return source?.endedAt !== undefined && performance.now() - source.endedAt > allowedMs + GRACE_MS;
  }

  private dueAt({ latest, failures }: Entry<unknown>, read: Read<unknown>): number {
    if (!latest) return 0;
    if (latest.endedAt === undefined) return Number.POSITIVE_INFINITY;
    if (latest.outdated) return 0;
    const interval = Math.min(
      this.intervalOf(read),
      failures > 0 && !this.isHidden ? RETRY_MS * failures : Infinity,
    );
    const planned = read.nextAt?.(latest.startedAt, interval) ?? latest.startedAt + interval;
    return Math.max(planned, latest.endedAt + BREATH_MS);
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.poll(), ms);
  }

  private poll(): void {
    const now = performance.now();
    const reads = [...this.entries.values()].flatMap((entry) => entry.watchers);
    this.isHurried = reads.some((read) => this.intervalOf(read) <= BLOCK_MS);
    if (this.isHurried) this.hurriedAt = now;
    let next = now + LONGEST_NAP_MS;
    for (const [key, entry] of this.entries) {
      const [read] = entry.watchers.toSorted((a, b) => this.intervalOf(a) - this.intervalOf(b));
      if (!read) {
        if (now - entry.usedAt > KEEP_UNWATCHED_MS) this.entries.delete(key);
        continue;
      }
      const dueAt = this.dueAt(entry, read);
      // The failure shows in the reading.
      if (dueAt <= now) this.fresh(read).catch(() => {});
      else next = Math.min(next, dueAt);
      const reading = entry.reading.peek();
      if (!reading.stale && this.isOverdue(entry, read)) entry.reading.value = { ...reading, stale: true };
    }
    if (reads.length > 0) this.wakeIn(next - now);
  }
}

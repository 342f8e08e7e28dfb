import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Game, isOnTheClock, isTurnOf, seatOf } from "../game/model";
import { HOST_PRESENT_SECONDS } from "../game/pairing";
import { gameFromRow } from "../game/rows";
import { flags, type Tables } from "../generated/tictactoe";
import { type Cache, type Read, update } from "./cache";
import type { Connection } from "./connection";
import { secondsOf } from "./node";
import { BLOCK_MS } from "./rhythm";
import { exactly, type TableReader, tableReader } from "./table";

/** An older state is believed once nothing else has been read for this much of the node's own chain. */
const FORK_SECONDS = 15;
/** A row is gone once this many reads in a row miss it: a single one may have met a node that lags. */
const MISSES_TO_CLOSE = 3;
const FIRST_ID = 1n << 32n;

/** An opponent with no more time than this may move at any moment, and start the viewer's own short clock. */
const SHORT_CLOCK_SECONDS = 900;
const AWAITING_MS = 1300;
/** On the viewer's own turn, and after the result, little else can happen. */
const QUIET_MS = 2000;
const ABSENT_MS = 10_000;
const DOUBT_MS = 600;
const HIDDEN_MS = 5000;

interface Sources {
  gameAccount: string;
  cache: Cache;
  connection: Connection;
  viewer: ReadonlySignal<string | undefined>;
}

type GameRow = Tables["games"];
export type Presence = "loading" | "stored" | "closed" | "unknown";

/** Every action that changes a game raises this, compared from the left. */
function progressOf(row: GameRow): number[] {
  const steps = [
    row.round,
    row.winner !== "none",
    row.challenger !== "" && row.stage !== "offered",
    row.move_count,
    [row.first_choice, row.second_choice].filter(Boolean).length,
    row.turn !== "none",
    secondsOf(row.since),
    row.draw_offer !== 0,
  ];
  return steps.map(Number);
}

/** Negative if `row` is an earlier state of the game than `other`, positive if a later one. */
function compareProgress(row: GameRow, other: GameRow): number {
  const theirs = progressOf(other);
  return progressOf(row).reduce((order, step, place) => order || step - (theirs[place] ?? 0), 0);
}

/** One game as the chain has it, never going back to an older state unless the chain itself did. */
export class GameFeed {
  /** The newest state seen, which outlasts the row. */
  readonly game: ReadonlySignal<Game | undefined> = computed(
    () => this.row.value && gameFromRow(this.row.value, this.sources.gameAccount),
  );
  readonly presence: Signal<Presence> = signal("loading");
  /** The chain second up to which nothing else had happened to the game. */
  readonly asOf: Signal<number> = signal(0);
  /** When a read last bore the state out, by the device's date, which unlike its timers runs on in sleep. */
  readonly confirmedAt: Signal<number> = signal(0);
  /** Set for a game that another table has shown, so that a node which lags cannot deny it. */
  expected = false;
  /** For the cache to watch. What it finds shows in the signals above. */
  readonly read: Read<void>;
  private readonly row: Signal<GameRow | undefined> = signal();
  private readonly connection: Connection;
  private readonly table: TableReader<Tables>;
  private confirmedSecond = 0;
  private misses = 0;

  constructor(
    private readonly sources: Sources,
    private readonly id: string,
  ) {
    this.connection = sources.connection;
    this.table = tableReader(sources.connection, sources.gameAccount, flags);
    this.read = {
      key: `game/${id}`,
      fetch: () => this.refresh(),
      everyMs: () => this.intervalMs(),
      hiddenMs: () => (this.awaitsShortClock() ? QUIET_MS : HIDDEN_MS),
      nextAt: (lastAt, intervalMs) =>
        intervalMs === BLOCK_MS ? this.connection.node.rhythm.nextBlock(lastAt) : lastAt + intervalMs,
    };
  }

  /** The game by a read that starts now. */
  async fresh(): Promise<Game | undefined> {
    await this.sources.cache.fresh(this.read);
    return this.game.peek();
  }

  private intervalMs(): number {
    if (this.misses > 0 && this.misses < MISSES_TO_CLOSE) return DOUBT_MS;
    if (["closed", "unknown"].includes(this.presence.peek())) return ABSENT_MS;
    if (this.awaitsShortClock() && !this.connection.node.isCautious) return BLOCK_MS;
    const game = this.game.peek();
    return game && (game.phase === "over" || isTurnOf(game, this.sources.viewer.peek()))
      ? QUIET_MS
      : AWAITING_MS;
  }

  private awaitsShortClock(): boolean {
    const game = this.game.peek();
    const seat = game && seatOf(game, this.sources.viewer.peek());
    if (!game || !seat || !isOnTheClock(game) || game.turn === seat) return false;
    const deadline = game.deadline ?? Number.POSITIVE_INFINITY;
    return deadline - game.since <= SHORT_CLOCK_SECONDS && this.asOf.peek() <= deadline;
  }

  private async refresh(): Promise<void> {
    if (!/^\d{10,15}$/.test(this.id) || BigInt(this.id) < FIRST_ID) return this.confirm("unknown", 0);
    // Only a read that follows a block from after the deadline shows that nobody moved in time.
    if (this.awaitsVerdict()) await this.connection.check(true);
    const proven = this.connection.node.provenSecond;
    const [row] = (await this.table("games", { ...exactly(BigInt(this.id)), urgent: true })).rows;
    const asOf = Math.min(proven, this.connection.node.provenSecond);
    if (row) this.take(row, asOf);
    else await this.miss(asOf);
  }

  private awaitsVerdict(): boolean {
    const row = this.row.peek();
    const deadline = row?.winner === "none" ? secondsOf(row.deadline) : 0;
    const passed = deadline > 0 && this.connection.clock.nowMs() / 1000 > deadline + 1;
    return passed && this.asOf.peek() <= deadline && this.connection.health.peek() === "good";
  }

  private take(row: GameRow, asOf: number): void {
    const shown = this.row.peek();
    const isOlder = this.presence.peek() === "closed" || (shown && compareProgress(row, shown) < 0);
    if (isOlder && asOf < this.confirmedSecond + FORK_SECONDS) return;
    this.misses = 0;
    const before = this.game.peek();
    this.connection.clock.observe(secondsOf(row.since) * 1000);
    update(this.row, row);
    this.confirm("stored", asOf);
    const phases = [before?.phase, this.game.peek()?.phase];
    if (!before || phases[0] === phases[1]) return;
    if (phases.includes("over")) this.sources.cache.invalidate("games", "players", "ledger");
    else if (phases.includes("offered")) this.sources.cache.invalidate("games");
  }

  private async miss(asOf: number): Promise<void> {
    if (this.presence.peek() === "closed") return this.confirm("closed", asOf);
    const [ledger] = (await this.table("ledger", { limit: 1, urgent: true })).rows;
    const wasIssued = ledger !== undefined && BigInt(this.id) < BigInt(ledger.next_id);
    if (!wasIssued && (this.row.peek() || this.expected)) {
      // This node has not got as far as the game, or a fork has undone it.
      this.confirmedSecond ||= this.connection.clock.nowMs() / 1000;
      if (asOf < this.confirmedSecond + FORK_SECONDS) return;
      this.row.value = undefined;
    }
    if (++this.misses < MISSES_TO_CLOSE || this.connection.node.isBehind) return;
    this.confirm(wasIssued ? "closed" : "unknown", asOf);
  }

  private confirm(presence: Presence, asOf: number): void {
    this.presence.value = presence;
    this.asOf.value = asOf;
    this.confirmedAt.value = Date.now();
    this.confirmedSecond = this.connection.clock.nowMs() / 1000;
  }
}

/** The feeds of the games that this tab has looked at, shared by the views and the commands. */
export class GameFeeds {
  private readonly feeds = new Map<string, GameFeed>();

  constructor(private readonly sources: Sources) {}

  of(id: string): GameFeed {
    const feed = this.feeds.get(id) ?? new GameFeed(this.sources, id);
    this.feeds.set(id, feed);
    return feed;
  }

  /** Watches a player's new offer on whatever page they wait, so that they hear at once when it is taken. */
  followOffer(id: string): void {
    const { game, presence, read } = this.of(id);
    const unwatch = this.sources.cache.watch(read);
    const timer = setTimeout(end, HOST_PRESENT_SECONDS * 1000);
    const stop = effect(() => {
      const isOpen = presence.value === "stored" && game.value?.phase === "offered";
      if (!isOpen && presence.value !== "loading") queueMicrotask(end);
    });
    function end(): void {
      clearTimeout(timer);
      stop();
      unwatch();
    }
  }
}

import { type Signal, signal } from "@preact/signals";
import { flags, type Tables } from "../generated/tictactoe";
import { explain, Problem } from "../problems";
import type { Connection } from "./connection";
import { NoAnswer, secondsOf } from "./node";
import { update } from "./status";
import { exactly, type TableReader, tableReader } from "./table";

/** An older state is believed once nothing else has been read for this much of the node's own chain. */
const FORK_SECONDS = 15;
/** A row is gone once this many reads in a row miss it: a single one may have met a node that lags. */
const MISSES_TO_CLOSE = 3;
const FIRST_ID = 1n << 32n;

export type GameRow = Tables["games"];
export type Presence = "loading" | "stored" | "closed" | "unknown";

export function choicesMade(row: GameRow): number {
  return [row.first_choice, row.second_choice].filter(Boolean).length;
}

/** Every action that changes a game raises this, compared from the left. */
function progressOf(row: GameRow): number[] {
  const steps = [
    row.round,
    row.winner !== "none",
    row.challenger !== "" && row.stage !== "offered",
    row.move_count,
    choicesMade(row),
    row.turn !== "none",
    secondsOf(row.since),
    row.draw_offer !== 0,
  ];
  return steps.map(Number);
}

/** Negative if `row` is an earlier state of the game than `other`, positive if a later one. */
export function compareProgress(row: GameRow, other: GameRow): number {
  const theirs = progressOf(other);
  return progressOf(row).reduce((order, step, place) => order || step - (theirs[place] ?? 0), 0);
}

/** One game as the chain has it, never going back to an older state unless the chain itself did. */
export class GameFeed {
  /** The newest state seen, which outlasts the row. */
  readonly row: Signal<GameRow | undefined> = signal();
  readonly presence: Signal<Presence> = signal("loading");
  /** Why the last read failed, if it did. */
  readonly problem: Signal<Problem | undefined> = signal();
  /** The chain second up to which nothing else had happened to the game. */
  readonly asOf: Signal<number> = signal(0);
  /** When a read last bore the state out, by the device's date, which unlike its timers runs on in sleep. */
  readonly confirmedAt: Signal<number> = signal(0);
  /** Set for a game that this tab has just started: a public node shows it only once it is in a block. */
  expected = false;
  private readonly read: TableReader<Tables>;
  private confirmedSecond = 0;
  private misses = 0;

  constructor(
    private readonly connection: Connection,
    gameAccount: string,
    private readonly id: string,
  ) {
    this.read = tableReader(connection, gameAccount, flags);
  }

  /** Whether a miss is waiting to be borne out. */
  get isInDoubt(): boolean {
    return this.misses > 0 && this.misses < MISSES_TO_CLOSE;
  }

  /** Reads the game once. It never rejects: see `problem`. */
  async refresh(): Promise<void> {
    if (!/^\d{10,15}$/.test(this.id) || BigInt(this.id) < FIRST_ID) return this.confirm("unknown", 0);
    try {
      // Only a read that follows a block from after the deadline shows that nobody moved in time.
      if (this.awaitsVerdict()) await this.connection.check(true);
      const proven = this.connection.node.provenSecond;
      const [row] = (await this.read("games", { ...exactly(BigInt(this.id)), urgent: true })).rows;
      const asOf = Math.min(proven, this.connection.node.provenSecond);
      if (row) this.take(row, asOf);
      else await this.miss(asOf);
      this.problem.value = undefined;
    } catch (error) {
      const { title, advice } = explain(error);
      this.problem.value = new Problem(title, error instanceof NoAnswer ? "The page keeps trying." : advice);
    }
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
    update(this.row, row);
    this.confirm("stored", asOf);
  }

  private async miss(asOf: number): Promise<void> {
    if (this.presence.peek() === "closed") return this.confirm("closed", asOf);
    const [ledger] = (await this.read("ledger", { limit: 1, urgent: true })).rows;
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

  constructor(
    private readonly connection: Connection,
    private readonly gameAccount: string,
  ) {}

  of(id: string): GameFeed {
    const feed = this.feeds.get(id) ?? new GameFeed(this.connection, this.gameAccount, id);
    this.feeds.set(id, feed);
    return feed;
  }
}

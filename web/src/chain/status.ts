import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as t from "#messages/problems";
import type { Config } from "../config";
import { flags, type Tables } from "../generated/tictactoe";
import { list } from "../i18n/format";
import { Problem } from "../problems";
import { type Cache, type Read, update } from "./cache";
import type { Connection } from "./connection";
import { PROBING_MS } from "./rhythm";
import { rowIfAny, tableReader } from "./table";

const CHECK_INTERVAL_MS = 10_000;
const TROUBLED_INTERVAL_MS = 3000;
/** Until it is known when the node's blocks come. */
const PROBE_INTERVAL_MS = 2000;
const MOST_PROBES = 8;
const SETTINGS_INTERVAL_MS = 60_000;
const TICK_MS = 250;
/** The device's date and its timers part by more than this only when it sleeps, or its date is set. */
const SLEEP_MS = 1500;

export interface Trouble {
  problem: Problem;
  /** There is nothing sound to show, as opposed to something out of date. */
  blocking: boolean;
}

/** Watches the node: whether it is usable, the game's settings on it, and what time it keeps. */
export class ChainStatus {
  readonly trouble: ReadonlySignal<Trouble | undefined> = computed(() => this.describeTrouble());
  /** Undefined until the node has first proved to be the right one. */
  readonly settings: Signal<Tables["config"] | undefined> = signal();
  /** Undefined where the operator has set none. Known once `settings` is. */
  readonly guards: Signal<Tables["guards"] | undefined> = signal();
  /** The account of the tournaments contract, if the game has one. Known once `settings` is. */
  readonly pairer: Signal<string | undefined> = signal();
  /** Chain time in whole seconds, for drawing clocks. It does not say that what was read is current. */
  readonly now: Signal<number> = signal(0);
  /** False from when the device wakes until a node has told the time. */
  readonly isClockSure: Signal<boolean> = signal(true);
  readonly settingsRead: Read<void> = {
    key: "settings",
    everyMs: () => (this.settings.peek() ? SETTINGS_INTERVAL_MS : TROUBLED_INTERVAL_MS),
    fetch: () => this.readSettings(),
  };
  private readonly isSetUp: Signal<boolean> = signal(true);
  private dateAheadMs = Date.now() - performance.now();
  private wokeAt = 0;
  private probes = 0;

  constructor(
    private readonly config: Config,
    private readonly connection: Connection,
    private readonly cache: Cache,
  ) {
    cache.watch({
      key: "node",
      fetch: () => this.check(),
      everyMs: () => this.checkIntervalMs(),
      nextAt: (lastAt, intervalMs) =>
        connection.node.rhythm.nextProbe(Math.max(lastAt + intervalMs, this.probesFrom())),
    });
    cache.watch(this.settingsRead);
    setInterval(() => this.tick(), TICK_MS);
  }

  nowMs(): number {
    return this.connection.clock.nowMs();
  }

  private tick(): void {
    const dateAheadMs = Date.now() - performance.now();
    if (dateAheadMs - this.dateAheadMs > SLEEP_MS) {
      this.wokeAt = performance.now();
      this.isClockSure.value = false;
      this.cache.invalidateAll();
    }
    this.dateAheadMs = dateAheadMs;
    this.now.value = Math.floor(this.nowMs() / 1000);
  }

  private checkIntervalMs(): number {
    if (!this.settings.peek() || this.trouble.peek()) return TROUBLED_INTERVAL_MS;
    const { rhythm, isCautious } = this.connection.node;
    const now = performance.now();
    // Reading every block leaves no requests over, so a game's probes wait for the player's own turn.
    const hasRoom = now < PROBING_MS || (!this.cache.isHurried && now < this.cache.hurriedAt + PROBING_MS);
    const isWanted = !rhythm.isKnown && !isCautious && this.probes < MOST_PROBES;
    return hasRoom && isWanted ? PROBE_INTERVAL_MS : CHECK_INTERVAL_MS;
  }

  /** A probe that has had to wait still needs its moment. */
  private probesFrom(): number {
    return this.cache.isHurried ? 0 : this.cache.hurriedAt;
  }

  private async check(): Promise<void> {
    const askedAt = performance.now();
    await this.connection.check(!this.isClockSure.peek());
    this.probes = this.connection.node.rhythm.isKnown ? 0 : this.probes + 1;
    this.tick();
    if (askedAt >= this.wokeAt) this.isClockSure.value = true;
  }

  private async readSettings(): Promise<void> {
    const read = tableReader<Tables>(this.connection, this.config.gameAccount, flags);
    const [row, guards, pairer] = await Promise.all([
      rowIfAny(read("config", { limit: 1 })),
      rowIfAny(read("guards", { limit: 1 })),
      rowIfAny(read("pairer", { limit: 1 })),
    ]);
    // Other contracts have a table of that name too.
    const settings = row && "reward" in row && "games_per_host" in row ? row : undefined;
    // Once the game has been seen, its absence is the node's fault and not the deployment's.
    this.isSetUp.value = Boolean(settings ?? this.settings.peek());
    if (!settings) return;
    this.tick();
    update(this.guards, guards);
    this.pairer.value = pairer?.account || undefined;
    update(this.settings, settings);
  }

  private describeTrouble(): Trouble | undefined {
    const { gameAccount, localAccounts, name: network, nodeUrls } = this.config;
    const { node } = this.connection;
    const trouble = (title: string, advice: string, blocking = !this.settings.value): Trouble => ({
      problem: new Problem(title, advice),
      blocking,
    });
    switch (this.connection.health.value) {
      case "another chain": {
        const advice = t.anotherChainAdvice({ url: node.url, chainId: node.info?.chain_id ?? "", network });
        return trouble(t.anotherChain, advice, true);
      }
      case "unreachable": {
        const hosts = list(
          nodeUrls.map((url) => new URL(url).host),
          "disjunction",
        );
        return trouble(t.unreachable, t.unreachableAdvice({ hosts, isLocal: localAccounts.length > 0 }));
      }
      case "limited":
        return trouble(t.limited, t.limitedAdvice);
      case "behind":
        return trouble(t.behind, t.behindAdvice, false);
      case "good":
        return this.isSetUp.value
          ? undefined
          : trouble(t.notSetUp, t.notSetUpAdvice({ account: gameAccount, network }));
    }
  }
}

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Config } from "../config";
import { flags, type Tables } from "../generated/tictactoe";
import { intervalFor, poll } from "../poll";
import { Problem } from "../problems";
import type { Connection } from "./connection";
import { rowIfAny, type TableReader, tableReader } from "./table";

const CHECK_INTERVAL_MS = 10_000;
const TROUBLED_INTERVAL_MS = 3000;
const SETTINGS_INTERVAL_MS = 60_000;
const TICK_MS = 250;

export interface Trouble {
  problem: Problem;
  /** There is nothing sound to show, as opposed to something out of date. */
  blocking: boolean;
}

/** Views re-render on every new object, so an equal one is not stored. */
export function update<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}

/** Watches the node: whether it is usable, the game's settings on it, and what time it keeps. */
export class ChainStatus {
  readonly trouble: ReadonlySignal<Trouble | undefined> = computed(() => this.describeTrouble());
  /** Undefined until the node has first proved to be the right one. */
  readonly settings: Signal<Tables["config"] | undefined> = signal();
  /** Undefined where the operator has set none. Known once `settings` is. */
  readonly guards: Signal<Tables["guards"] | undefined> = signal();
  /** Chain time in whole seconds, for drawing clocks. It does not say that what was read is current. */
  readonly now: Signal<number> = signal(0);
  /** Counts events after which every view should read again, such as a transaction from this tab. */
  readonly changes: Signal<number> = signal(0);
  private readonly isSetUp: Signal<boolean> = signal(true);
  private readonly read: TableReader<Tables>;
  private settingsDueAt = 0;

  constructor(
    private readonly config: Config,
    private readonly connection: Connection,
  ) {
    this.read = tableReader(connection, config.gameAccount, flags);
    const isWell = () => this.settings.peek() && !this.trouble.peek();
    poll(
      // A failure shows in the connection's health.
      () => this.check().catch(() => {}),
      () => intervalFor(isWell() ? CHECK_INTERVAL_MS : TROUBLED_INTERVAL_MS),
    );
    setInterval(() => this.tick(), TICK_MS);
  }

  nowMs(): number {
    return this.connection.clock.nowMs();
  }

  private tick(): void {
    this.now.value = Math.floor(this.nowMs() / 1000);
  }

  private async check(): Promise<void> {
    await this.connection.check();
    this.tick();
    if (performance.now() < this.settingsDueAt) return;
    const [settings, guards] = await Promise.all([
      rowIfAny(this.read("config", { limit: 1 })),
      rowIfAny(this.read("guards", { limit: 1 })),
    ]);
    // Once the game has been seen, its absence is the node's fault and not the deployment's.
    this.isSetUp.value = Boolean(settings ?? this.settings.peek());
    if (!settings) return;
    update(this.guards, guards);
    update(this.settings, settings);
    this.settingsDueAt = performance.now() + SETTINGS_INTERVAL_MS;
  }

  private describeTrouble(): Trouble | undefined {
    const { gameAccount, localAccounts, name, nodeUrls } = this.config;
    const { node } = this.connection;
    const trouble = (title: string, advice: string, blocking = !this.settings.value): Trouble => ({
      problem: new Problem(title, advice),
      blocking,
    });
    switch (this.connection.health.value) {
      case "another chain":
        return trouble(
          "The node is on another chain",
          `${node.url} serves the chain ${node.info?.chain_id}, which is not ${name}. Reload the page; if that does not help, the operator must correct "nodeUrl" or "chainId" in config.json.`,
          true,
        );
      case "unreachable": {
        const hosts = nodeUrls.map((url) => new URL(url).host).join(" or ");
        const hint =
          localAccounts.length > 0 ? "Is the local chain still running?" : "Check your connection.";
        return trouble("Cannot reach the node", `No answer from ${hosts}. ${hint} The page keeps trying.`);
      }
      case "limited":
        return trouble(
          "The node is limiting requests",
          "What you see may be out of date. The page keeps trying.",
        );
      case "behind":
        return trouble(
          "The node is behind",
          "What you see may be out of date. The page keeps checking.",
          false,
        );
      case "good":
        if (this.isSetUp.value) return undefined;
        return trouble(
          "The game is not set up",
          `The account ${gameAccount} on ${name} does not run the game. The operator must deploy it and call init, or correct "gameAccount" in config.json.`,
        );
    }
  }
}

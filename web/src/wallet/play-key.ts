import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as t from "#messages/keyTroubles";
import type { Cache, Read } from "../chain/cache";
import type { Connection } from "../chain/connection";
import { secondsOf } from "../chain/node";
import type { ChainStatus } from "../chain/status";
import type { Config } from "../config";
import { DAY_SECONDS } from "../game/rewards";
import { hostOfVisitor } from "../names";
import { type Slot, slot } from "../storage";
import { sleep } from "../time";
import type { Call, Header, Signed } from "./calls";
import type { KeyPair } from "./key-signer";
import { type KeyTrouble, keyTroubleOf, notGranted, tomorrow } from "./key-troubles";
import { isKeyOf, type KeyRow, readStanding, type Standing, whySpent } from "./standing";

const INTERVAL_MS = 300_000;
/** One address can hide a node that has not yet got the block with a new key. */
const ARRIVAL_MS = 10_000;
const ARRIVAL_GAP_MS = 1000;
const PATIENCE_MS = 5000;

export type KeyState =
  /** Nobody is logged in, or the game has no relay. */
  | { kind: "unavailable" }
  | { kind: "off" }
  /** The next transaction that the wallet signs in a game sets one up. */
  | { kind: "wanted"; why?: string }
  | { kind: "active"; expires: number }
  | ({ kind: "resting" } & KeyTrouble);

interface Sources {
  cache: Cache;
  config: Config;
  connection: Connection;
  status: ChainStatus;
}

/** What this browser keeps of a player's keys: their own, its switch, and those of their visitor's links. */
export function keySlot(config: Config, what: "key" | "off" | "invited", owner: string): Slot {
  return slot("localStorage", `play-${what}:${config.chainId}:${config.gameAccount}:${owner}`);
}

/** The logged-in player's play key: made and kept in this browser, and granted by the relay. */
export class PlayKey {
  private readonly read: Signal<Read<Standing> | undefined> = signal();
  /** Undefined unless the relay serves this game. */
  private readonly standing: ReadonlySignal<Standing | undefined> = computed(() => {
    const standing = this.read.value && this.sources.cache.reading(this.read.value).value.value;
    return standing?.settings?.game === this.sources.config.gameAccount ? standing : undefined;
  });
  private readonly pair: Signal<KeyPair | undefined> = signal();
  private readonly isOff: Signal<boolean> = signal(false);
  private readonly trouble: Signal<KeyTrouble | undefined> = signal();
  private arrivesBy = 0;

  constructor(
    private readonly sources: Sources,
    private readonly player: ReadonlySignal<string | undefined>,
  ) {
    const relay = computed(() => sources.status.guards.value?.relay);
    let previous: string | undefined;
    effect(() => {
      const owner = player.value;
      // Logging out forgets the keys, in whichever tab it happens. Taking a visitor's seat is no log-out.
      if (previous && previous !== owner && !hostOfVisitor(owner))
        for (const what of ["key", "invited"] as const) this.stored(what, previous).write(undefined);
      previous = owner;
      this.read.value = this.pair.value = this.trouble.value = undefined;
      return owner && relay.value ? this.follow(owner, relay.value) : undefined;
    });
  }

  get state(): KeyState {
    const { guards, now: clock } = this.sources.status;
    const [standing, trouble, now] = [this.standing.value, this.trouble.value, clock.value];
    if (!standing) return { kind: "unavailable" };
    if (this.isOff.value) return { kind: "off" };
    if (trouble && now < trouble.until) return { kind: "resting", ...trouble };
    if (!standing.row) return { kind: "wanted" };
    if (!isKeyOf(standing.row, this.pair.value)) return { kind: "wanted", why: t.elsewhere };
    const expires = secondsOf(standing.row.expires);
    if (now >= expires) return { kind: "wanted", why: t.expired };
    const why = whySpent(standing, guards.value?.guest_percent ?? 100, now);
    return why ? { kind: "resting", why, until: tomorrow(now) } : { kind: "active", expires };
  }

  /** The key that this browser has for the player. */
  get held(): KeyPair | undefined {
    return this.pair.value;
  }

  /** Takes the key of an invitation's link, for the visitor who has just been seated. */
  adopt(pair: KeyPair): void {
    const [owner, read] = [this.player.peek(), this.read.peek()];
    if (owner) this.stored("key", owner).write(JSON.stringify(pair));
    this.pair.value = pair;
    if (read) this.sources.cache.invalidate(read.key);
  }

  /** How long a new key lasts. */
  get lifetime(): number {
    return this.standing.value?.settings?.key_seconds ?? 0;
  }

  /** What was left of the player's own allowance for today, when last read. */
  get unitsLeft(): number {
    const { settings, row } = this.standing.value ?? {};
    const spent = row?.day === Math.floor(this.now() / DAY_SECONDS) ? row.spent : 0;
    return (settings?.units_per_player || Number.POSITIVE_INFINITY) - spent;
  }

  /** Waits briefly for the first reading after a log-in or a `setkey`, to spare the player a needless approval. */
  async settled(): Promise<KeyState> {
    const read = this.read.peek();
    if (read) await Promise.race([this.sources.cache.get(read).catch(() => {}), sleep(PATIENCE_MS)]);
    return this.state;
  }

  async sign(call: Call, header: Header): Promise<Signed> {
    const { signForward } = await import("./key-signer");
    const [pair, standing] = [this.pair.peek(), this.standing.peek()];
    if (!pair || !standing?.row) throw new Error("this account has no play key");
    const grant = { ...standing.row, relay: standing.relay };
    return signForward(pair, grant, call, header, this.sources.config.chainId);
  }

  /** The `setkey` to add to a transaction, if the player needs one. A game should not start on a key's last day. */
  request(startsGame: boolean, until = 0): Call | undefined {
    const { state } = this;
    const [owner, pair, account] = [this.player.peek(), this.pair.peek(), this.standing.peek()?.relay];
    const endsSoon = state.kind === "active" && state.expires < Math.max(until, this.now() + DAY_SECONDS);
    if (!owner || !pair || !account || !(state.kind === "wanted" || (startsGame && endsSoon)))
      return undefined;
    return { contract: "relay", account, name: "setkey", data: { owner, key: pair.publicKey } };
  }

  /** Follows up a `setkey` that is in a block. `forecast` is the return value that a node gave, if any did. */
  async requested(forecast: unknown): Promise<KeyState> {
    const isDenied = typeof forecast === "string" && forecast !== "granted";
    this.arrivesBy = isDenied ? 0 : performance.now() + ARRIVAL_MS;
    await this.reread().catch(() => {});
    if (isDenied && this.state.kind === "wanted") this.trouble.value = notGranted(forecast, this.now());
    return this.state;
  }

  /** Takes note of an error, if it is about the key or the relay, and then says what it means. */
  async failed(error: unknown): Promise<KeyTrouble | undefined> {
    const trouble = keyTroubleOf(error, this.standing.peek()?.relay, this.now());
    // A visitor has nothing else to sign with, so their key gets no rest.
    if (trouble && !hostOfVisitor(this.player.peek())) this.trouble.value = trouble;
    if (trouble?.until === 0) await this.reread().catch(() => {});
    return trouble;
  }

  /** Forgets the key at once. Returns the `dropkey` that also takes it off the relay, if it is there. */
  turnOff(): Call | undefined {
    const [owner, standing] = [this.player.peek(), this.standing.peek()];
    if (!owner || !standing) return undefined;
    const isOurs = standing.row && isKeyOf(standing.row, this.pair.value);
    this.stored("off", owner).write("yes");
    this.stored("key", owner).write(undefined);
    this.isOff.value = true;
    this.pair.value = undefined;
    return isOurs
      ? { contract: "relay", account: standing.relay, name: "dropkey", data: { owner } }
      : undefined;
  }

  async turnOn(): Promise<void> {
    const owner = this.player.peek();
    if (!owner) return;
    this.stored("off", owner).write(undefined);
    this.trouble.value = undefined;
    await this.loadPair(owner);
  }

  /** The player's row on the relay, by a read that starts now. */
  async reread(): Promise<KeyRow | undefined> {
    const read = this.read.peek();
    if (!read) return undefined;
    this.sources.cache.invalidate(read.key);
    return (await this.sources.cache.fresh(read)).row;
  }

  private now(): number {
    return this.sources.status.now.peek();
  }

  private stored(what: Parameters<typeof keySlot>[1], owner: string): Slot {
    return keySlot(this.sources.config, what, owner);
  }

  /** Makes the key ahead of the click that needs it. It is worth nothing until the wallet signs `setkey`. */
  private async loadPair(owner: string): Promise<void> {
    const { newKeyPair } = await import("./key-signer");
    if (this.player.peek() !== owner) return;
    this.isOff.value = Boolean(this.stored("off", owner).read());
    if (this.isOff.peek()) return;
    this.pair.value = this.storedPair(owner) ?? this.pair.peek() ?? newKeyPair();
    this.stored("key", owner).write(JSON.stringify(this.pair.peek()));
  }

  private storedPair(owner: string): KeyPair | undefined {
    try {
      const pair = JSON.parse(this.stored("key", owner).read() ?? "");
      return pair.privateKey && pair.publicKey ? pair : undefined;
    } catch {
      return undefined;
    }
  }

  private follow(owner: string, relay: string): () => void {
    const { cache, connection } = this.sources;
    const read: Read<Standing> = {
      key: `relay/${relay}/${owner}`,
      everyMs: () =>
        performance.now() < this.arrivesBy && this.state.kind === "wanted" ? ARRIVAL_GAP_MS : INTERVAL_MS,
      fetch: async () => {
        const [standing] = await Promise.all([readStanding(connection, relay, owner), this.loadPair(owner)]);
        return standing;
      },
    };
    // A reading from an earlier log-in would leave the key unloaded.
    cache.invalidate(read.key);
    this.read.value = read;
    const followOtherTab = () => {
      this.pair.value = this.storedPair(owner);
      this.isOff.value = Boolean(this.stored("off", owner).read());
    };
    const stops = [
      cache.watch(read),
      this.stored("key", owner).watch(followOtherTab),
      this.stored("off", owner).watch(followOtherTab),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}

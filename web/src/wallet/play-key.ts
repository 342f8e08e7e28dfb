import { effect, type Signal, signal } from "@preact/signals";
import type { Connection } from "../chain/connection";
import { NoAnswer, secondsOf } from "../chain/node";
import type { ChainStatus } from "../chain/status";
import { exactly, nameKey, rowIfAny, tableReader } from "../chain/table";
import type { Config } from "../config";
import { DAY_SECONDS } from "../game/rewards";
import type { Tables } from "../generated/relay";
import { intervalFor, poll, sleep } from "../poll";
import { slot } from "../storage";
import type { Call, Header, Signed } from "./calls";
import type { KeyPair } from "./key-signer";
import { type KeyTrouble, notGranted } from "./key-troubles";

const INTERVAL_MS = 300_000;
const RETRY_MS = 5000;
/** A new key shows on a public node within a few blocks. */
const ARRIVAL_READS = 5;
const ARRIVAL_GAP_MS = 700;
const PATIENCE_MS = 5000;

export type KeyState =
  /** Nobody is logged in, or the game has no relay. */
  | { kind: "unavailable" }
  | { kind: "off" }
  /** The next transaction that the wallet signs in a game sets one up. */
  | { kind: "wanted"; why?: string }
  | { kind: "active"; expires: number }
  | { kind: "resting"; why: string };

/** The logged-in player's play key: made and kept in this browser, and granted by the relay. */
export class PlayKey {
  private readonly relay: Signal<string | undefined> = signal();
  private readonly row: Signal<Tables["keys"] | undefined> = signal();
  private readonly pair: Signal<KeyPair | undefined> = signal();
  private readonly isOff: Signal<boolean> = signal(false);
  private readonly trouble: Signal<KeyTrouble | undefined> = signal();
  private arriving?: Promise<void>;

  constructor(
    private readonly config: Config,
    private readonly connection: Connection,
    private readonly status: ChainStatus,
    private readonly player: Signal<string | undefined>,
  ) {
    let previous: string | undefined;
    effect(() => {
      const owner = player.value;
      const relay = status.guards.value?.relay;
      // Logging out forgets the key, in whichever tab it happens.
      if (previous && previous !== owner) this.stored("key", previous).write(undefined);
      previous = owner;
      this.arriving = undefined;
      this.relay.value = this.row.value = this.pair.value = this.trouble.value = undefined;
      return owner && relay ? this.follow(owner, relay) : undefined;
    });
  }

  get state(): KeyState {
    const [row, trouble, now] = [this.row.value, this.trouble.value, this.status.now.value];
    if (!this.relay.value) return { kind: "unavailable" };
    if (this.isOff.value) return { kind: "off" };
    if (trouble && now < trouble.until) return { kind: "resting", why: trouble.why };
    if (!row) return { kind: "wanted" };
    if (!this.holds(row)) return { kind: "wanted", why: "Your play key is not in this browser." };
    const expires = secondsOf(row.expires);
    return now < expires
      ? { kind: "active", expires }
      : { kind: "wanted", why: "Your play key has expired." };
  }

  /** Waits briefly for the first reading after a log-in or a `setkey`, to spare the player a needless approval. */
  async settled(): Promise<KeyState> {
    await Promise.race([this.arriving, sleep(PATIENCE_MS)]);
    return this.state;
  }

  async sign(call: Call, header: Header): Promise<Signed> {
    const { signForward } = await import("./key-signer");
    const [pair, relay, row] = [this.pair.peek(), this.relay.peek(), this.row.peek()];
    if (!pair || !relay || !row) throw new Error("this account has no play key");
    return signForward(pair, { ...row, relay }, call, header, this.config.chainId);
  }

  /** The `setkey` to add to a transaction, if the player needs one. A game should not start on a key's last day. */
  request(startsGame: boolean): Call | undefined {
    const { state } = this;
    const [owner, pair, account] = [this.player.peek(), this.pair.peek(), this.relay.peek()];
    const endsSoon = state.kind === "active" && state.expires < this.status.now.peek() + DAY_SECONDS;
    if (!owner || !pair || !account || !(state.kind === "wanted" || (startsGame && endsSoon)))
      return undefined;
    return { contract: "relay", account, name: "setkey", data: { owner, key: pair.publicKey } };
  }

  /** Follows up a `setkey` that the chain took. `answer` is its return value, if that was seen. */
  requested(answer: unknown): void {
    if (typeof answer === "string" && answer !== "granted") {
      this.row.value = undefined;
      this.trouble.value = notGranted(answer, this.status.now.peek());
      return;
    }
    const before = JSON.stringify(this.row.peek());
    this.arriving = (async () => {
      for (let reads = 0; reads < ARRIVAL_READS; reads++) {
        if (!(await this.readRow())) return;
        if (JSON.stringify(this.row.peek()) !== before) return;
        await sleep(ARRIVAL_GAP_MS);
      }
    })();
  }

  /** Takes note that the key could not sign. */
  async failed(trouble: KeyTrouble): Promise<void> {
    this.trouble.value = trouble;
    if (trouble.until === 0) await this.readRow();
  }

  /** Forgets the key at once. Returns the `dropkey` that also takes it off the relay, if it is there. */
  turnOff(): Call | undefined {
    const [owner, account, row] = [this.player.peek(), this.relay.peek(), this.row.peek()];
    if (!owner || !account) return undefined;
    const isOurs = row && this.holds(row);
    this.stored("off", owner).write("yes");
    this.stored("key", owner).write(undefined);
    this.isOff.value = true;
    this.pair.value = this.row.value = undefined;
    return isOurs ? { contract: "relay", account, name: "dropkey", data: { owner } } : undefined;
  }

  /** Rejects if the relay cannot be read. */
  async isDropped(): Promise<boolean> {
    if (!(await this.readRow())) throw new NoAnswer();
    return !this.row.peek();
  }

  async turnOn(): Promise<void> {
    const owner = this.player.peek();
    if (!owner) return;
    this.stored("off", owner).write(undefined);
    this.trouble.value = undefined;
    await this.loadPair(owner);
  }

  private holds({ key }: Tables["keys"]): boolean {
    const pair = this.pair.value;
    return key === pair?.publicKey || key === pair?.legacyPublicKey;
  }

  private stored(what: "key" | "off", owner: string): ReturnType<typeof slot> {
    const { chainId, gameAccount } = this.config;
    return slot("localStorage", `play-${what}:${chainId}:${gameAccount}:${owner}`);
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
    let isCurrent = true;
    let failed = false;
    const look = async () => {
      const read = tableReader<Tables>(this.connection, relay);
      const [settings, row] = await Promise.all([
        rowIfAny(read("config", { limit: 1 })),
        rowIfAny(read("keys", exactly(nameKey(owner)))),
        this.loadPair(owner),
      ]);
      if (!isCurrent) return;
      this.row.value = row;
      this.relay.value = settings?.game === this.config.gameAccount ? relay : undefined;
    };
    const lookOnce = async () => {
      failed = await look().then(
        () => false,
        () => true,
      );
    };
    const poller = poll(
      () => {
        const looking = lookOnce();
        this.arriving ??= looking;
        return looking;
      },
      () => intervalFor(failed ? RETRY_MS : INTERVAL_MS),
    );
    const followOtherTab = () => {
      this.pair.value = this.storedPair(owner);
      this.isOff.value = Boolean(this.stored("off", owner).read());
    };
    const stops = [
      this.stored("key", owner).watch(followOtherTab),
      this.stored("off", owner).watch(followOtherTab),
    ];
    return () => {
      isCurrent = false;
      for (const stop of [poller.stop, ...stops]) stop();
    };
  }

  /** False if the read failed. */
  private async readRow(): Promise<boolean> {
    const [owner, relay] = [this.player.peek(), this.relay.peek()];
    if (!owner || !relay) return false;
    try {
      const query = { ...exactly(nameKey(owner)), urgent: true };
      const row = await rowIfAny(tableReader<Tables>(this.connection, relay)("keys", query));
      if (this.player.peek() === owner) this.row.value = row;
      return true;
    } catch {
      return false;
    }
  }
}

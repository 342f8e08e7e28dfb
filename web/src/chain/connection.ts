import { type Signal, signal } from "@preact/signals";
import { ChainClock } from "./clock";
import { Endpoint } from "./endpoint";
import { Limited, NoAnswer } from "./errors";

const READ_ATTEMPTS = 3;
/** Between reads from a node that has lately limited them. It leaves room for a move at two requests a second. */
const CAUTIOUS_GAP_MS = 700;
/** Reads wait this long at most for a transaction's reply. */
const RIGHT_OF_WAY_MS = 1500;
const STRIKES_TO_REPORT = 2;

export type Health = "good" | "behind" | "limited" | "unreachable" | "another chain";

/** The page's one way to the chain. It picks the node, paces reads, and lets transactions go first. */
export class Connection {
  readonly clock = new ChainClock();
  readonly health: Signal<Health> = signal("good");
  /** Counts the node's answers. */
  readonly answers: Signal<number> = signal(0);
  /** The node in use. It is kept until it fails or lags. */
  node: Endpoint;
  readonly nodes: readonly Endpoint[];
  private readonly waiting: (() => void)[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private lastSentAt = Number.NEGATIVE_INFINITY;
  private yieldsUntil = 0;

  constructor(urls: string[], chainId: string) {
    this.nodes = urls.map((url) => new Endpoint(url, chainId, this.clock));
    const [first] = this.nodes;
    if (!first) throw new Error("a connection needs a node");
    this.node = first;
  }

  /** The id of a final block, which a transaction can name as its anchor. */
  get anchorBlock(): string | undefined {
    const known = [this.node, ...this.nodes].find((node) => node.info && !node.isOnAnotherChain);
    return known?.info?.last_irreversible_block_id;
  }

  /** Reads in turn, or before other reads if `urgent`. A failure is tried again, on another node if there is one. */
  read<Reply>(method: string, params: object, urgent = false): Promise<Reply> {
    return this.inTurn(urgent, async (node) => {
      await node.verify();
      return node.call<Reply>(method, params);
    });
  }

  /** Learns how far the node's chain has got, and looks for a better node if it lags. */
  async check(urgent = false): Promise<void> {
    await this.inTurn(urgent, (node) => node.check());
    if (!this.node.isBehind) return;
    for (const other of this.nodes.filter((node) => node !== this.node)) {
      if (other.restsUntil > performance.now()) continue;
      const answered = await other.check().then(
        () => true,
        () => false,
      );
      if (answered && other.lagMs < this.node.lagMs) this.node = other;
      if (!this.node.isBehind) break;
    }
    this.review();
  }

  /** Turns to the next node that has not failed, if there is one. */
  moveOn(): void {
    const place = this.nodes.indexOf(this.node);
    const others = [...this.nodes.slice(place + 1), ...this.nodes.slice(0, place)];
    this.node = others.find((node) => node.strikes === 0 && !node.isBehind) ?? this.node;
  }

  /** Sends a transaction once, at once. */
  async push<Reply>(transaction: object): Promise<Reply> {
    this.lastSentAt = performance.now();
    this.yieldsUntil = this.lastSentAt + RIGHT_OF_WAY_MS;
    try {
      const reply = await this.on(this.node, async (node) => {
        await node.verify();
        return node.call<Reply>("send_transaction", transaction);
      });
      this.yieldsUntil = 0;
      return reply;
    } catch (error) {
      // Polling stays quiet for the next attempt.
      if (!(error instanceof Limited)) this.yieldsUntil = 0;
      throw error;
    } finally {
      this.release();
    }
  }

  private async inTurn<Reply>(urgent: boolean, request: (node: Endpoint) => Promise<Reply>): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      await new Promise<void>((go) => {
        // A read that keeps failing must not starve the others.
        if (urgent && attempt === 1) this.waiting.unshift(go);
        else this.waiting.push(go);
        this.release();
      });
      try {
        return await this.on(this.node, request);
      } catch (error) {
        if (!(error instanceof NoAnswer) || attempt >= Math.max(READ_ATTEMPTS, this.nodes.length))
          throw error;
      }
    }
  }

  private release(): void {
    clearTimeout(this.timer);
    while (this.waiting.length > 0) {
      const now = performance.now();
      const gap = this.node.isCautious ? CAUTIOUS_GAP_MS : 0;
      const wait = Math.max(this.node.restsUntil, this.yieldsUntil, this.lastSentAt + gap) - now;
      if (wait > 0) {
        this.timer = setTimeout(() => this.release(), wait);
        return;
      }
      this.lastSentAt = now;
      this.waiting.shift()?.();
    }
  }

  private async on<Reply>(node: Endpoint, request: (node: Endpoint) => Promise<Reply>): Promise<Reply> {
    try {
      const reply = await request(node);
      this.answers.value++;
      return reply;
    } catch (error) {
      if (error instanceof NoAnswer && node === this.node) {
        this.node = this.nodes.reduce((best, other) => (other.restsUntil < best.restsUntil ? other : best));
      }
      throw error;
    } finally {
      this.review();
    }
  }

  private review(): void {
    const usable = this.nodes.filter((node) => !node.isOnAnotherChain);
    if (usable.length === 0) this.health.value = "another chain";
    else if (usable.every((node) => node.strikes >= STRIKES_TO_REPORT)) {
      this.health.value = usable.some((node) => node.failure instanceof Limited) ? "limited" : "unreachable";
    } else this.health.value = this.node.isBehind ? "behind" : "good";
  }
}

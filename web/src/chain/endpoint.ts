import type { ChainClock } from "./clock";
import { Breakdown, Limited, NoAnswer } from "./errors";
import { callNode, secondsOf } from "./node";
import { Rhythm } from "./rhythm";

const FIRST_REST_MS = 500;
const LONGEST_REST_MS = 5000;
const LONGEST_RETRY_AFTER_MS = 30_000;
/** After a 429, reads go singly for this long. */
const CAUTION_MS = 30_000;
/** Browsers hide a 429 that lacks CORS headers, so two prompt failures this close together count as one. */
const REBUFFS_MS = 3000;
/** One address can hide several nodes at different blocks, so the worst of this many checks counts. */
const CHECKS_KEPT = 3;
/** A producer that misses its turn leaves a gap of six seconds. */
const LAG_LIMIT_MS = 8000;

export interface Info {
  chain_id: string;
  head_block_time: string;
  last_irreversible_block_id: string;
}

/** One address from `config.json`, and what is known of its health. Times are `performance.now()`. */
export class Endpoint {
  /** The last reply to `get_info`, on whatever chain. */
  info?: Info;
  /** Failures in a row, and the last of them. */
  strikes = 0;
  failure?: NoAnswer;
  restsUntil = 0;
  readonly rhythm = new Rhythm();
  private lagsMs: number[] = [];
  private cautiousUntil = 0;
  private checking?: Promise<void>;
  private rebuffedAt = Number.NEGATIVE_INFINITY;
  private failedMethod = "";

  constructor(
    readonly url: string,
    private readonly chainId: string,
    private readonly clock: ChainClock,
  ) {}

  get isOnAnotherChain(): boolean {
    return this.info !== undefined && this.info.chain_id !== this.chainId;
  }

  get lagMs(): number {
    return Math.max(0, ...this.lagsMs);
  }

  get isCautious(): boolean {
    return performance.now() < this.cautiousUntil;
  }

  get isBehind(): boolean {
    return this.lagMs > LAG_LIMIT_MS;
  }

  /** A chain second that whatever answers here has reached. */
  get provenSecond(): number {
    if (!this.info) return 0;
    return Math.floor(secondsOf(this.info.head_block_time) - (this.lagMs - (this.lagsMs[0] ?? 0)) / 1000);
  }

  async call<Reply>(method: string, params?: object): Promise<Reply> {
    const askedAt = performance.now();
    try {
      const reply = await callNode<Reply>(this.url, method, params);
      // A node that can do nothing else may still answer `get_info`, which needs no database.
      if (method !== "get_info" || this.failedMethod === method) this.strikes = 0;
      return reply;
    } catch (error) {
      if (error instanceof NoAnswer) this.rest(error, method, askedAt);
      else this.strikes = 0;
      throw error;
    }
  }

  /** Makes sure, once, that the node is on the right chain. */
  async verify(): Promise<void> {
    if (!this.info || this.isOnAnotherChain) await (this.checking ?? this.check());
  }

  check(): Promise<void> {
    this.checking = this.askInfo().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  /** Asks the node for its chain and its newest block. */
  private async askInfo(): Promise<void> {
    const [askedAt, askedAtMs] = [performance.now(), this.clock.nowMs()];
    const info = await this.call<Info>("get_info").catch((error) => {
      throw error instanceof NoAnswer ? error : this.rest(new NoAnswer());
    });
    const headMs = secondsOf(info.head_block_time) * 1000;
    if (Number.isNaN(headMs)) throw this.rest(new NoAnswer());
    this.info = info;
    if (this.isOnAnotherChain) throw this.rest(new NoAnswer());
    this.clock.observe(headMs);
    this.rhythm.observe(askedAt, headMs);
    this.lagsMs = [Math.max(0, askedAtMs - headMs), ...this.lagsMs].slice(0, CHECKS_KEPT);
  }

  private rest(failure: NoAnswer, method = "get_info", askedAt = performance.now()): NoAnswer {
    const now = performance.now();
    // Requests that were under way together fail together, and count once.
    const isNew = now >= this.restsUntil;
    if (isNew) this.strikes++;
    const isRebuff = isNew && !(failure instanceof Breakdown) && now - askedAt < REBUFFS_MS;
    if (failure instanceof Limited || (isRebuff && now - this.rebuffedAt < REBUFFS_MS))
      this.cautiousUntil = now + CAUTION_MS;
    if (isRebuff) this.rebuffedAt = now;
    const backOff = Math.min(FIRST_REST_MS * 2 ** (this.strikes - 1), LONGEST_REST_MS);
    const asked = failure instanceof Limited ? Math.min(failure.retryAfterMs, LONGEST_RETRY_AFTER_MS) : 0;
    this.restsUntil = Math.max(this.restsUntil, now + Math.max(backOff, asked));
    this.failure = failure;
    if (this.strikes <= 1 || method !== "get_info") this.failedMethod = method;
    return failure;
  }
}

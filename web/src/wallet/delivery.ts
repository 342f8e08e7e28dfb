import * as t from "#messages/sending";
import type { Connection } from "../chain/connection";
import { Limited, Refusal } from "../chain/errors";
import { secondsOf } from "../chain/node";
import { BLOCK_MS } from "../chain/rhythm";
import { Abandoned, Forestalled, Problem } from "../problems";
import { sleep } from "../time";
import type { Signed, Trace } from "./calls";

/** A node can take a transaction that never reaches a block. */
const RESEND_MS = 2500;
const PROMPT_LOOKS = 8;
const LONGEST_GAP_MS = 2500;
/** A busy node can overrun, and one that shuns a signer may relent at the next block. */
const RETRIES = 2;

/**
 * Looks in the tables for a transaction's own effect. It gives undefined while they show none, and throws
 * `Forestalled` if they show a rival's in its place. `isInBlock` says that nodes keep calling it a duplicate,
 * which matters only where later play can wipe the effect out.
 */
export type Look<Result> = (isInBlock: boolean) => Promise<Result | undefined>;

export interface Parcel<Result> {
  signed: Signed;
  /** Called just before the first sending, so that it can note what the tables held without the effect. */
  effect(): Look<Result> | Promise<Look<Result>>;
  /** Aborting stops it only until it is first sent. */
  cancelled: AbortSignal;
  /**
   * Signs it anew to expire at this second, where two of it cannot both apply. A node passes a transaction
   * on once, so after a producer has dropped it only a new one gets through.
   */
  copy?(expiration: number): Promise<Signed>;
}

export interface Delivered<Result> {
  result: Result;
  /** Undefined if it is not known which of several copies applied. */
  transactionId?: string;
  /** What a node expected it to do, which may not be what it did. Empty if no reply came. */
  forecast: Trace[];
}

interface Reply {
  processed?: { block_time: string; action_traces: Trace[] };
}

/** One signed transaction on its way to the chain. The same bytes can be sent again, since they apply at most once. */
class Delivery<Result> {
  private signed: Signed;
  private look?: Look<Result>;
  private forecast: Trace[] = [];
  /** Some node has it, or may have. */
  private isAbroad = false;
  private isTaken = false;
  /** Replies in a row that called it a duplicate. */
  private duplicates = 0;
  private refusal?: Refusal;
  private retries = 0;
  private resendAt = 0;

  constructor(
    private readonly connection: Connection,
    private readonly parcel: Parcel<Result>,
  ) {
    this.signed = parcel.signed;
  }

  async run(): Promise<Delivered<Result>> {
    for (let round = 0; ; round++) {
      await this.send();
      const isFinal = this.refusal && !this.isAbroad;
      if (!isFinal) await this.pause(round);
      const result = this.isAbroad || this.refusal ? await this.settle() : undefined;
      if (result !== undefined) {
        const transactionId = this.signed === this.parcel.signed ? this.signed.id : undefined;
        return { result, transactionId, forecast: this.forecast };
      }
      if (isFinal) throw this.refusal;
      if (!this.isAbroad && this.hasExpired()) throw new Problem(t.lost, t.lostAdvice);
    }
  }

  private async send(): Promise<void> {
    if (performance.now() < this.resendAt) return;
    try {
      this.look ??= await this.parcel.effect();
    } catch {
      // The tables cannot be read just now.
    }
    if (!this.isAbroad && this.parcel.cancelled.aborted) throw new Abandoned();
    if (!this.look) return;
    if (this.isTaken) await this.takeAnotherWay();
    this.refusal = undefined;
    this.isTaken = false;
    const replied = this.push().then(() => true);
    const hasChoice = this.connection.nodes.length > 1;
    if (await (hasChoice ? Promise.race([replied, sleep(RESEND_MS)]) : replied)) return;
    // A clock may be running, so a node that keeps silent is not waited out.
    this.isAbroad = true;
    this.connection.moveOn();
  }

  /** A node also calls a duplicate what is only waiting in its queue, and may yet fail. So once is not enough. */
  private get isInBlock(): boolean {
    return this.duplicates > 1;
  }

  private async push(): Promise<void> {
    try {
      const { processed } = await this.connection.push<Reply>(this.signed.packed);
      this.isAbroad = this.isTaken = true;
      this.duplicates = 0;
      this.resendAt = performance.now() + RESEND_MS;
      if (!processed) return;
      this.forecast = processed.action_traces;
      this.connection.clock.observe(secondsOf(processed.block_time) * 1000 - BLOCK_MS);
    } catch (error) {
      if (error instanceof Refusal) this.refused(error);
      else if (!(error instanceof Limited)) this.isAbroad = true;
    }
  }

  private async takeAnotherWay(): Promise<void> {
    this.connection.moveOn();
    const copy = await this.parcel.copy?.(this.signed.expiration - 1).catch(() => undefined);
    this.signed = copy ?? this.signed;
  }

  private refused(refusal: Refusal): void {
    const { kind } = refusal;
    this.duplicates = kind === "duplicate" ? this.duplicates + 1 : 0;
    if (kind === "duplicate") {
      this.isAbroad = true;
      this.resendAt = performance.now() + RESEND_MS;
      return;
    }
    // The likeliest cause is that the original has applied after all, which sending that again will show.
    if (kind === "contract" && this.signed !== this.parcel.signed) {
      this.signed = this.parcel.signed;
      return;
    }
    // A node that lags judges by a state that is gone.
    if (kind === "contract" && this.connection.node.isBehind) return;
    const mayPass = kind === "overrun" || kind === "shunned";
    if (mayPass && this.retries++ < Math.max(RETRIES, this.connection.nodes.length)) this.connection.moveOn();
    else this.refusal = refusal;
  }

  /** Nothing new can show before the next block. */
  private async pause(round: number): Promise<void> {
    const now = performance.now();
    const later = Math.min(Math.max(0, round - PROMPT_LOOKS) * BLOCK_MS, LONGEST_GAP_MS);
    await sleep(this.connection.node.rhythm.nextBlock(now + later) - now);
  }

  /** The effect, or undefined while it may yet come. Throws once it is sure that it will not. */
  private async settle(): Promise<Result | undefined> {
    const { connection } = this;
    const isLate = this.isAbroad && (this.hasExpired() || this.refusal?.kind === "expired");
    if (isLate) await connection.check(true).catch(() => {});
    const provenBefore = connection.node.provenSecond;
    try {
      const result = await this.look?.(this.isInBlock);
      if (result !== undefined) return result;
    } catch (error) {
      if (error instanceof Forestalled) throw error;
      return undefined;
    }
    if (!this.isAbroad) return undefined;
    if (Math.min(provenBefore, connection.node.provenSecond) > this.parcel.signed.expiration) {
      throw this.isInBlock
        ? new Problem(t.unconfirmed, t.unconfirmedAdvice)
        : new Problem(t.lost, t.lostAdvice);
    }
    if (this.refusal && !isLate && !connection.node.isBehind) throw this.refusal;
    return undefined;
  }

  private hasExpired(): boolean {
    return this.connection.clock.nowMs() / 1000 > this.parcel.signed.expiration;
  }
}

/**
 * The page's one rule: an action has happened when a table shows its own effect. A node's acceptance is only a
 * forecast. This resolves with the effect, rejects once there will be none, and until then keeps trying.
 */
export function deliver<Result>(connection: Connection, parcel: Parcel<Result>): Promise<Delivered<Result>> {
  return new Delivery(connection, parcel).run();
}

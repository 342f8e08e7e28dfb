import { showWait } from "../notices";
import { sleep } from "../poll";
import { Problem } from "../problems";
import type { Receipt, Signed } from "../wallet/calls";
import type { Connection } from "./connection";
import { Limited, NodeError, secondsOf } from "./node";

const QUIET_MS = 2500;
const LOOK_GAP_MS = 600;
const LONGEST_GAP_MS = 3000;
/** A node can take a transaction that never reaches a block. */
const RESEND_TAKEN_MS = 4000;
const UNSURE_RETRIES = 2;
const OVERRUNS = ["tx_cpu_usage_exceeded", "deadline_exception", "leeway_deadline_exception"];

/** How to tell from the chain's tables that a transaction was applied. */
export interface Evidence {
  /** `wasTaken` says that a node has accepted it. This rejects if the chain cannot be read. */
  isApplied(wasTaken: boolean): Promise<boolean>;
  /** A node's acceptance is not enough: wait until the tables show it. */
  mustShow?: boolean;
}

interface Reply {
  processed?: { block_time: string; action_traces: Receipt["traces"] };
}

/** One signed transaction on its way to the chain. The same bytes can be sent again, since they apply at most once. */
class Delivery {
  /** Set once a node has accepted it. */
  private receipt?: Receipt;
  /** An attempt went unanswered, and may have arrived. */
  private isInDoubt = false;
  private refusal?: NodeError;
  private unsureRefusals = 0;
  private resendAt = 0;

  constructor(
    private readonly connection: Connection,
    private readonly signed: Signed,
    private readonly evidence: Evidence,
  ) {}

  async run(): Promise<Receipt> {
    for (let round = 1; ; round++) {
      if (performance.now() >= this.resendAt) await this.send();
      if (this.receipt && !this.evidence.mustShow) return this.receipt;
      if (this.receipt || this.isInDoubt) {
        if (await this.settle()) return this.receipt ?? this.bareReceipt();
      } else if (this.refusal) throw this.refusal;
      else if (this.hasExpired()) throw new Limited(0);
      await sleep(Math.min(LOOK_GAP_MS * Math.ceil(round / 3), LONGEST_GAP_MS));
    }
  }

  private async send(): Promise<void> {
    this.refusal = undefined;
    try {
      const { processed } = await this.connection.push<Reply>(this.signed.packed);
      this.taken({ transactionId: this.signed.id, traces: processed?.action_traces ?? [] });
      if (processed) this.connection.clock.observe(secondsOf(processed.block_time) * 1000 - 500);
    } catch (error) {
      if (error instanceof Limited) return;
      if (!(error instanceof NodeError)) this.isInDoubt = true;
      else if (error.kind === "tx_duplicate") this.taken(this.receipt ?? this.bareReceipt());
      else this.refused(error);
    }
  }

  /** A refusal with no cause is believed only when it is repeated. So is an overrun, which a busy node can cause. */
  private refused(error: NodeError): void {
    const isSure = error.reasoned && !OVERRUNS.includes(error.kind);
    if (isSure || ++this.unsureRefusals > UNSURE_RETRIES) this.refusal = error;
    else if (!error.reasoned) this.isInDoubt = true;
  }

  private taken(receipt: Receipt): void {
    this.receipt = receipt;
    this.resendAt = performance.now() + RESEND_TAKEN_MS;
  }

  /** True if it was applied, and false while that is unknown. Throws once it is sure that it was not. */
  private async settle(): Promise<boolean> {
    const isLate = this.hasExpired() || this.refusal?.kind === "expired_tx_exception";
    if (isLate) await this.connection.check(true).catch(() => {});
    const isBeyondExpiry = this.connection.node.provenSecond > this.signed.expiration;
    const isApplied = await this.evidence.isApplied(this.receipt !== undefined).catch(() => undefined);
    if (isApplied !== false) return isApplied === true;
    if (isBeyondExpiry) {
      throw new Problem("That did not reach the chain", "It has expired, so it never will. Try again.");
    }
    if (this.refusal && !isLate && !this.connection.node.isBehind) throw this.refusal;
    return false;
  }

  private hasExpired(): boolean {
    return this.connection.clock.nowMs() / 1000 > this.signed.expiration;
  }

  private bareReceipt(): Receipt {
    return { transactionId: this.signed.id, traces: [] };
  }
}

/** Resolves once the chain has the transaction, and rejects only if it does not. Until either is known, it keeps trying. */
export async function deliver(connection: Connection, signed: Signed, evidence: Evidence): Promise<Receipt> {
  let endWait = () => {};
  const timer = setTimeout(() => {
    const advice = "The chain has not confirmed it yet. The page keeps trying, and it cannot count twice.";
    endWait = showWait(new Problem("Still sending", advice));
  }, QUIET_MS);
  try {
    return await new Delivery(connection, signed, evidence).run();
  } finally {
    clearTimeout(timer);
    endWait();
  }
}

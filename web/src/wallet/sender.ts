import type { Connection } from "../chain/connection";
import { deliver, type Evidence } from "../chain/delivery";
import { NoAnswer, NodeError } from "../chain/node";
import { amount } from "../game/rewards";
import { announce, showWait } from "../notices";
import { Abandoned, explain, isGameRefusal, Problem } from "../problems";
import { ask } from "../questions";
import type { Account } from "./account";
import { type Call, findTrace, type Header, type Receipt, type Signed, type Signer } from "./calls";
import { keyTroubleOf } from "./key-troubles";
import type { PlayKey } from "./play-key";

const WALLET_EXPIRY_SECONDS = 120;
/** Short, since a move whose fate is unknown is in doubt until it expires. */
const KEY_EXPIRY_SECONDS = 30;
/** After they have spoiled a transaction, extras are left out for this long. */
const NO_EXTRAS_MS = 600_000;

/** Something that the player asked for. */
export interface Intent {
  calls: Call[];
  evidence: Evidence;
  /** "sign": the play key may sign the one call. "start": a game starts, and will need a key. */
  key?: "sign" | "start";
  /** Useful beside `calls` when the wallet signs, but never worth their failure. */
  extras?: { before: Call[]; after: Call[] };
  /** Aborts when the player no longer means it. What is signed after that is not sent. */
  cancelled: AbortSignal;
}

/** Gets an intent signed, by the play key if it can and else by the wallet, and onto the chain. */
export class Sender {
  private lastExpiration = 0;
  private noExtrasUntil = 0;

  constructor(
    private readonly connection: Connection,
    private readonly account: Account,
    private readonly playKey: PlayKey,
  ) {}

  async send(intent: Intent): Promise<Receipt> {
    try {
      const [call] = intent.calls;
      const state = intent.key && (await this.playKey.settled());
      const isKeyed = call && intent.key === "sign" && state?.kind === "active";
      return await (isKeyed ? this.byKey(intent, call) : this.byWallet(intent));
    } catch (error) {
      throw explain(error, this.account.name.peek());
    }
  }

  private async byKey(intent: Intent, call: Call): Promise<Receipt> {
    try {
      return await this.silently(intent, KEY_EXPIRY_SECONDS, (header) => this.playKey.sign(call, header));
    } catch (error) {
      const trouble = keyTroubleOf(error, this.connection.clock.nowMs() / 1000);
      if (!trouble) throw error;
      // The key's transaction was refused, so the wallet's cannot repeat it.
      await this.playKey.failed(trouble);
      if ((await this.account.signer()).prompts) {
        await this.click(intent, "Sign this with your wallet", `${trouble.why} Nothing has been sent yet.`);
      } else announce(`${trouble.why} Your wallet signs instead.`);
      return this.byWallet(intent);
    }
  }

  private async byWallet(intent: Intent): Promise<Receipt> {
    const signer = await this.account.signer();
    if (performance.now() < this.noExtrasUntil) return this.signAndDeliver(signer, intent, intent.calls);
    const setKey = intent.key && this.playKey.request(intent.key === "start");
    const { before = [], after = [] } = intent.extras ?? {};
    const calls = [...before, ...intent.calls, ...after, ...(setKey ? [setKey] : [])];
    try {
      const receipt = await this.signAndDeliver(signer, intent, calls);
      if (setKey) this.noteKey(setKey, receipt);
      return receipt;
    } catch (error) {
      const mayBeExtras = error instanceof NodeError && !isGameRefusal(error) && !/^expired/.test(error.kind);
      if (calls.length === intent.calls.length || !mayBeExtras) throw error;
      this.noExtrasUntil = performance.now() + NO_EXTRAS_MS;
      if (signer.prompts) {
        const text = `It was refused together with the play key or reward that the page added (${explain(error, signer.name).title}). It may go through on its own.`;
        await this.click(intent, "Sign it again on its own", text);
      }
      return this.signAndDeliver(signer, intent, intent.calls);
    }
  }

  private noteKey(setKey: Call, { traces }: Receipt): void {
    this.playKey.requested(findTrace(traces, setKey.account, "setkey")?.return_value_data);
    const { state } = this.playKey;
    if (state.kind === "resting") announce(`${state.why} Your wallet signs each move.`);
  }

  private async signAndDeliver(signer: Signer, intent: Intent, calls: Call[]): Promise<Receipt> {
    if (!signer.prompts)
      return this.silently(intent, WALLET_EXPIRY_SECONDS, (header) => signer.sign(calls, header));
    // Browsers open a window only for a moment after a click, and a log-in or a slow read can outlast it.
    if (navigator.userActivation?.isActive === false) await this.click(intent);
    const signed = await this.approved(signer, intent, calls).catch(async (error) => {
      if (!/popup/i.test(String(error))) throw error;
      await this.click(intent, "The wallet's window was blocked", "Allow pop-ups if it is blocked again.");
      return this.approved(signer, intent, calls);
    });
    const receipt = await deliver(this.connection, signed, intent.evidence);
    if (signed.fees.length > 0)
      announce(`You paid a fee of ${signed.fees.map(amount).join(" and ")} for CPU, NET or RAM.`);
    return receipt;
  }

  /** Opens the wallet. Cancelling cannot close its window, but what it then signs goes nowhere. */
  private async approved(signer: Signer, { cancelled, key }: Intent, calls: Call[]): Promise<Signed> {
    if (cancelled.aborted) throw new Abandoned();
    const { state } = this.playKey;
    const notes = [
      key === "sign" && "why" in state && state.why,
      calls.some(({ name }) => name === "setkey") && "It adds a play key, so moves need no approval.",
      "The wallet may add a fee for CPU.",
    ];
    const endWait = showWait(new Problem("Approve it in your wallet", notes.filter(Boolean).join(" ")));
    cancelled.addEventListener("abort", endWait);
    try {
      const signed = await signer.sign(calls, this.header(WALLET_EXPIRY_SECONDS));
      if (!cancelled.aborted && this.account.name.peek() === signer.name) return signed;
      announce("That was cancelled before you approved it, so nothing was sent.");
      throw new Abandoned();
    } catch (error) {
      throw cancelled.aborted ? new Abandoned() : error;
    } finally {
      endWait();
    }
  }

  /** For a signer that asks nothing of the player, and so can sign again if the page's clock had fallen behind. */
  private async silently(
    intent: Intent,
    seconds: number,
    sign: (header: Header) => Promise<Signed>,
  ): Promise<Receipt> {
    const attempt = async () => {
      const signed = await sign(this.header(seconds));
      if (intent.cancelled.aborted) throw new Abandoned();
      return deliver(this.connection, signed, intent.evidence);
    };
    return attempt().catch(async (error) => {
      if (!(error instanceof NodeError) || error.kind !== "expired_tx_exception") throw error;
      await this.connection.check(true);
      return attempt();
    });
  }

  private async click(
    intent: Intent,
    title = "Ready to sign",
    text = "Your wallet opens in its own window.",
  ): Promise<void> {
    if (!(await ask(title, text, "Open wallet", intent.cancelled))) throw new Abandoned();
  }

  /** Made from what the page already knows of the chain. */
  private header(seconds: number): Header {
    const block = this.connection.anchorBlock;
    if (!block) throw new NoAnswer();
    let expiration = Math.floor(this.connection.clock.nowMs() / 1000) + seconds;
    // The chain drops an identical transaction as a duplicate, such as one chat line sent twice in a second.
    if (expiration <= this.lastExpiration && this.lastExpiration < expiration + 10)
      expiration = this.lastExpiration + 1;
    this.lastExpiration = expiration;
    return {
      expiration,
      ref_block_num: Number.parseInt(block.slice(4, 8), 16),
      ref_block_prefix: Number.parseInt(block.slice(16, 24).match(/../g)?.reverse().join("") ?? "", 16),
    };
  }
}

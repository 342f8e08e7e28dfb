import * as t from "#messages/sending";
import type { Connection } from "../chain/connection";
import { isRefusal, NoAnswer, Refusal } from "../chain/errors";
import { amount } from "../game/rewards";
import { list } from "../i18n/format";
import { announce, showWait } from "../notices";
import { Abandoned, explain, Problem, WindowBlocked } from "../problems";
import { ask } from "../questions";
import type { Account } from "./account";
import { type Call, findTrace, type Header, type Signed, type Signer } from "./calls";
import { type Delivered, deliver, type Parcel } from "./delivery";
import { type Extras, isRewardAtFault, withExtras, withoutCulprit } from "./extras";
import type { PlayKey } from "./play-key";
import { explainRefusal } from "./refused";

const WALLET_EXPIRY_SECONDS = 120;
/** Short, since a move whose fate is unknown is in doubt until it expires. */
const KEY_EXPIRY_SECONDS = 30;
/** A reward that the player has no RAM for is left out for this long. */
const NO_REWARD_MS = 600_000;
const QUIET_MS = 3000;

/** Something that the player asked for. */
export interface Intent<Result> extends Pick<Parcel<Result>, "effect"> {
  calls: Call[];
  /** "sign": the play key may sign the one call. "start": a game starts, and will need a key. */
  key?: "sign" | "start";
  /** With "start": a key that expires before this chain second is renewed. */
  keyUntil?: number;
  /** The page sends the one call unasked, so only the play key signs, and nothing shows. */
  isChore?: boolean;
  /** Added when the wallet signs. */
  reward?: Extras["reward"];
  /** Two such transactions cannot both apply, as with a `play`, which names its position. */
  isRepeatable?: boolean;
  /** Aborts when the player no longer means it. What is signed after that is not sent. */
  cancelled: AbortSignal;
}

export interface Sent<Result> extends Delivered<Result> {
  byKey: boolean;
}

function unserved(why = ""): Problem {
  return new Problem(t.visitorUnserved, t.visitorUnservedAdvice({ why }));
}

/** Gets an intent signed, by the play key if it can and else by the wallet, and onto the chain. */
export class Sender {
  private lastExpiration = 0;
  private noRewardUntil = 0;

  constructor(
    private readonly connection: Connection,
    private readonly account: Account,
    private readonly playKey: PlayKey,
  ) {}

  /** Rejects with a `Problem`. */
  async send<Result>(intent: Intent<Result>): Promise<Sent<Result>> {
    try {
      const [call, ...more] = intent.calls;
      if (call && intent.isChore) return { ...(await this.asChore(intent, call)), byKey: true };
      const state = intent.key && (await this.playKey.settled());
      const isKeyed = call && more.length === 0 && intent.key === "sign" && state?.kind === "active";
      if (this.account.isVisitor && !isKeyed) throw unserved(state && "why" in state ? state.why : "");
      const keyed = isKeyed ? await this.byKey(intent, call) : undefined;
      return { ...(keyed ?? (await this.byWallet(intent))), byKey: keyed !== undefined };
    } catch (error) {
      throw error instanceof Refusal ? explainRefusal(error, this.account.name.peek()) : explain(error);
    }
  }

  /** A refusal does not rest the key: a chore costs more than a move, which may still be paid for. */
  private asChore<Result>(intent: Intent<Result>, call: Call): Promise<Delivered<Result>> {
    return this.playKey
      .sign(call, this.header(KEY_EXPIRY_SECONDS))
      .then((signed) => deliver(this.connection, { ...intent, signed }));
  }

  /** Undefined if the wallet is to sign instead. */
  private async byKey<Result>(intent: Intent<Result>, call: Call): Promise<Delivered<Result> | undefined> {
    try {
      return await this.silently(intent, KEY_EXPIRY_SECONDS, (header) => this.playKey.sign(call, header));
    } catch (error) {
      const trouble = await this.playKey.failed(error);
      if (!trouble) throw error;
      if (this.account.isVisitor) throw unserved(trouble.why);
      if ((await this.account.signer()).prompts) {
        await this.click(intent, t.signWithWallet, t.signWithWalletText(trouble));
      } else announce(t.walletSignsInstead(trouble));
      return undefined;
    }
  }

  private async byWallet<Result>(intent: Intent<Result>): Promise<Delivered<Result>> {
    const signer = await this.account.signer();
    let extras: Extras = {
      reward: performance.now() < this.noRewardUntil ? undefined : intent.reward,
      setKey: intent.key && this.playKey.request(intent.key === "start", intent.keyUntil),
    };
    for (;;) {
      try {
        const delivered = await this.signAndDeliver(signer, intent, withExtras(intent.calls, extras));
        if (extras.setKey) void this.noteKey(extras.setKey, delivered);
        return delivered;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const fewer = withoutCulprit(extras, error, signer.name);
        if (!fewer) throw error;
        if (error.kind === "ram" && isRewardAtFault(extras, error, signer.name))
          this.noRewardUntil = performance.now() + NO_REWARD_MS;
        // The signer's own lack of CPU or NET says nothing of the relay.
        if (isRefusal(error, "contract", "ram") && !fewer.setKey) await this.playKey.failed(error);
        extras = fewer;
        const { title, advice } = explainRefusal(error, signer.name);
        if (signer.prompts) await this.click(intent, title, t.withoutExtrasText({ advice }));
      }
    }
  }

  private async noteKey({ account }: Call, { forecast }: Delivered<unknown>): Promise<void> {
    const state = await this.playKey.requested(findTrace(forecast, account, "setkey")?.return_value_data);
    if (state.kind === "resting") announce(t.walletSignsEachMove(state));
  }

  private async signAndDeliver<Result>(
    signer: Signer,
    intent: Intent<Result>,
    calls: Call[],
  ): Promise<Delivered<Result>> {
    if (!signer.prompts)
      return this.silently(intent, WALLET_EXPIRY_SECONDS, (header) => signer.sign(calls, header));
    // Browsers open a window only for a moment after a click, and a log-in or a slow read can outlast it.
    if (navigator.userActivation?.isActive === false) await this.click(intent, t.ready, t.readyText);
    const signed = await this.approved(signer, intent, calls).catch(async (error) => {
      if (!(error instanceof WindowBlocked)) throw error;
      await this.click(intent, error.title, t.blockedText);
      return this.approved(signer, intent, calls);
    });
    const delivered = await this.deliver({ ...intent, signed });
    if (signed.fees.length > 0) announce(t.paidFee({ fees: list(signed.fees.map(amount)) }));
    return delivered;
  }

  /** Opens the wallet. Cancelling cannot close its window, but what it then signs goes nowhere. */
  private async approved(
    signer: Signer,
    { cancelled, key }: Intent<unknown>,
    calls: Call[],
  ): Promise<Signed> {
    if (cancelled.aborted) throw new Abandoned();
    const { state } = this.playKey;
    const notes = [
      key === "sign" && "why" in state && state.why,
      calls.some(({ name }) => name === "setkey") && t.addsKey,
      t.mayAddFee,
    ];
    const endWait = showWait(new Problem(t.approve, notes.filter(Boolean).join(" ")));
    cancelled.addEventListener("abort", endWait);
    try {
      const signed = await signer.sign(calls, this.header(WALLET_EXPIRY_SECONDS));
      if (!cancelled.aborted && this.account.name.peek() === signer.name) return signed;
      announce(t.calledOff);
      throw new Abandoned();
    } catch (error) {
      throw cancelled.aborted ? new Abandoned() : error;
    } finally {
      endWait();
    }
  }

  /** For a signer that asks nothing of the player, and so can sign again if the page's clock had fallen behind. */
  private async silently<Result>(
    intent: Intent<Result>,
    seconds: number,
    sign: (header: Header) => Promise<Signed>,
  ): Promise<Delivered<Result>> {
    const attempt = async () => {
      const header = this.header(seconds);
      const copy = intent.isRepeatable ? (expiration: number) => sign({ ...header, expiration }) : undefined;
      return this.deliver({ ...intent, signed: await sign(header), copy });
    };
    return attempt().catch(async (error) => {
      if (!isRefusal(error, "expired")) throw error;
      await this.connection.check(true);
      return attempt();
    });
  }

  private async deliver<Result>(parcel: Parcel<Result>): Promise<Delivered<Result>> {
    let endWait = () => {};
    const timer = setTimeout(() => {
      endWait = showWait(new Problem(t.stillSending, t.stillSendingAdvice));
    }, QUIET_MS);
    try {
      return await deliver(this.connection, parcel);
    } finally {
      clearTimeout(timer);
      endWait();
    }
  }

  private async click({ cancelled }: Intent<unknown>, title: string, text: string): Promise<void> {
    if (!(await ask(title, text, t.openWallet, cancelled))) throw new Abandoned();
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

import type { Refusal } from "../chain/errors";
import type { Call } from "./calls";

/** A balance row and its table, which is all the RAM that extras cost the player. */
const BALANCE_ROW_BYTES = 240;
/** The contracts' messages that only a claim, or only a `setkey`, can cause. */
const OF_CLAIM = /^nothing is owed|^the treasury is empty|^overdrawn balance|^symbol /;
const OF_KEY = /play key/;

/** Useful beside the player's own calls when the wallet signs, but never worth their failure. */
export interface Extras {
  /** The opening of a balance row, and a claim of what is owed. */
  reward?: { open?: Call; claim?: Call };
  setKey?: Call;
}

export function withExtras(calls: Call[], { reward, setKey }: Extras): Call[] {
  return [reward?.open, ...calls, reward?.claim, setKey].filter((call) => call !== undefined);
}

export function isRewardAtFault({ reward }: Extras, refusal: Refusal, player: string): boolean {
  const { kind, message, shortage } = refusal;
  if (!shortage) return kind === "contract" && reward?.claim !== undefined && OF_CLAIM.test(message);
  return reward?.open !== undefined && shortage.account === player && shortage.bytes <= BALANCE_ROW_BYTES;
}

/** The extras less those that may have caused a refusal. Undefined if it would come without them too. */
export function withoutCulprit(extras: Extras, refusal: Refusal, player: string): Extras | undefined {
  const { reward, setKey } = extras;
  const { kind, message, shortage } = refusal;
  if (isRewardAtFault(extras, refusal, player)) return { setKey };
  const isOfKey =
    kind === "contract" ? OF_KEY.test(message) : shortage?.account === setKey?.account && shortage;
  if (setKey && isOfKey) return { reward };
  const isTooHeavy = ["cpu", "net", "overrun"].includes(kind);
  return isTooHeavy && withExtras([], extras).length > 0 ? {} : undefined;
}

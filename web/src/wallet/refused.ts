import * as general from "#messages/problems";
import * as t from "#messages/sending";
import type { Refusal } from "../chain/errors";
import { explain, Problem, sentence } from "../problems";
import { wordRefusal } from "../refusals";

/** The signer's own account lacks RAM. */
export class ShortOfRam extends Problem {
  constructor(readonly bytes: number) {
    super(t.noRam, t.noRamAdvice({ bytes }));
  }
}

/** The refusal of a transaction, in words for the player who signed it. */
export function explainRefusal(refusal: Refusal, player: string | undefined): Problem {
  const { kind, message, shortage } = refusal;
  if (shortage) {
    return shortage.account === player
      ? new ShortOfRam(shortage.bytes)
      : new Problem(t.gameNoRam, t.gameNoRamAdvice(shortage));
  }
  switch (kind) {
    case "contract":
      return new Problem(...(wordRefusal(message) ?? [t.refused, sentence(message)]));
    case "cpu":
    case "shunned":
      return new Problem(t.noCpu, t.resourceAdvice);
    case "net":
      return new Problem(t.noNet, t.resourceAdvice);
    case "overrun":
      return new Problem(t.overrun, t.overrunAdvice);
    case "authority":
      return new Problem(t.badSignature, t.badSignatureAdvice);
    case "expired":
      return new Problem(general.expired, general.expiredAdvice);
    default:
      return explain(refusal);
  }
}

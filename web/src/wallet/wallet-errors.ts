import * as t from "#messages/problems";
import { Declined, Problem, textOf, WindowBlocked } from "../problems";

/** WharfKit and its plugins pass on only the text of an error. This is the one place that gives it a type. */
export function fromWallet(error: unknown): never {
  const text = textOf(error);
  if (/popup/i.test(text)) throw new WindowBlocked();
  if (/cancel|modal closed|closed before|declined/i.test(text)) throw new Declined();
  throw /expired|timed out/i.test(text) ? new Problem(t.expired, t.expiredAdvice) : error;
}

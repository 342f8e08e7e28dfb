import { codeOf } from "../replay/link";
import { replayLink } from "../router";
import type { PastGame } from "./past-game";

// Anybody can write a replay's link. These are the ones that this page wrote from the chain's own record.
const vouched = new Map<string, PastGame>();

export function linkTo(game: PastGame): string {
  const code = codeOf(game);
  vouched.set(code, game);
  return replayLink(code);
}

export function vouchedFor(code: string): PastGame | undefined {
  return vouched.get(code);
}

import { codeOf } from "../replay/link";
import { replayLink } from "../router";
import { slot } from "../storage";
import { type PastGame, pastGamesIn } from "./past-game";

// Anybody can write a replay's link. These are the ones that this page wrote from the chain's own record.
const vouched = new Map<string, PastGame>();

/** The ones that this tab has opened, so that they are as whole after a reload. */
const opened = slot("sessionStorage", "vouched");
const MOST_OPENED = 20;

export function linkTo(game: PastGame): string {
  const code = codeOf(game);
  vouched.set(code, game);
  return replayLink(code);
}

export function vouchedFor(code: string): PastGame | undefined {
  const before = pastGamesIn(opened.read());
  const known = before.find((game) => codeOf(game) === code);
  const game = vouched.get(code);
  if (game && !known) opened.write(JSON.stringify([game, ...before].slice(0, MOST_OPENED)));
  return game ?? known;
}

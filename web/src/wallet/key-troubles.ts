import * as t from "#messages/keyTroubles";
import { Refusal } from "../chain/errors";
import { DAY_SECONDS } from "../game/rewards";

/** Why the wallet must sign in the key's place. */
export interface KeyTrouble {
  why: string;
  /** The chain second at which to try the key again. Zero if it needs no rest, or only a new key will help. */
  until: number;
}

const SHORT_REST_SECONDS = 120;
const LONG_REST_SECONDS = 1800;

const noRest = () => 0;
const soon = (now: number) => now + SHORT_REST_SECONDS;
const later = (now: number) => now + LONG_REST_SECONDS;
export const tomorrow = (now: number): number => (Math.floor(now / DAY_SECONDS) + 1) * DAY_SECONDS;

type Cause = [why: string, until: (now: number) => number];

/** The contracts' own messages about a key. The first match wins. */
const ASSERTIONS: [RegExp, ...Cause][] = [
  [/play key has expired/, t.expired, noRest],
  [/has no play key/, t.removed, noRest],
  [/cannot create your record/, t.firstMove, noRest],
  [/your sponsored actions/, t.ownSpent, tomorrow],
  [/guests' sponsored actions/, t.guestsSpent, tomorrow],
  [/relay's sponsored actions/, t.allSpent, tomorrow],
  [/blocked account cannot use a play key/, t.blocked, later],
  [/does not use this relay|relay is not set up/, t.turnedOff, later],
  [/play key|forward must|must limit itself/, t.refused, later],
];

function causeOf({ kind, message, shortage }: Refusal, relay: string | undefined): Cause | undefined {
  switch (kind) {
    case "contract":
      return ASSERTIONS.find(([pattern]) => pattern.test(message))?.slice(1) as Cause | undefined;
    case "authority":
      return [/does not have signatures/.test(message) ? t.replaced : t.removed, noRest];
    case "ram":
      return shortage?.account === relay ? [t.relayRam, later] : undefined;
    case "cpu":
    case "net":
      return [t.relayCpu, soon];
    case "shunned":
      return [t.shunned, soon];
    case "overrun":
      return [t.overrun, noRest];
    default:
      return undefined;
  }
}

/** Undefined for a failure that the wallet would meet too, such as the game's own refusal or a node's breakdown. */
export function keyTroubleOf(error: unknown, relay: string | undefined, now: number): KeyTrouble | undefined {
  const cause = error instanceof Refusal ? causeOf(error, relay) : undefined;
  return cause && { why: cause[0], until: cause[1](now) };
}

const NOT_GRANTED: Record<string, string> = { full: t.full, guestsfull: t.guestsFull, blocked: t.blocked };

/** `answer` is what `setkey` returned in place of `granted`. */
export function notGranted(answer: string, now: number): KeyTrouble {
  return { why: NOT_GRANTED[answer] ?? t.notGranted, until: later(now) };
}

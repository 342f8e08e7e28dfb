import { NodeError } from "../chain/node";
import { DAY_SECONDS } from "../game/rewards";

/** Why the wallet must sign in the key's place. */
export interface KeyTrouble {
  why: string;
  /** The chain second at which to try the key again. Zero if only a new key will help. */
  until: number;
}

const SHORT_REST_SECONDS = 120;
const LONG_REST_SECONDS = 1800;

const gone = () => 0;
const soon = (now: number) => now + SHORT_REST_SECONDS;
const later = (now: number) => now + LONG_REST_SECONDS;
const tomorrow = (now: number) => (Math.floor(now / DAY_SECONDS) + 1) * DAY_SECONDS;

/** The first match wins. Each is tried on the exception's name and its text. */
const TROUBLES: [RegExp, string, (now: number) => number][] = [
  [/play key has expired/, "Your play key has expired.", gone],
  [/unsatisfied_authorization/, "Your play key was replaced, perhaps from another device.", gone],
  [/has no play key|missing_auth|permission/, "Your play key was removed.", gone],
  [/cannot create your record/, "A play key cannot make your first move.", gone],
  [/your sponsored actions/, "You have used today's free moves. They start again at midnight UTC.", tomorrow],
  [/guests' sponsored actions/, "Guests have used today's free moves. Members still have theirs.", tomorrow],
  [
    /relay's sponsored actions/,
    "Today's free moves are used up. They start again at midnight UTC.",
    tomorrow,
  ],
  [/blocked account cannot use a play key/, "A blocked account cannot use a play key.", later],
  [/does not use this relay|relay is not set up/, "The operator has turned play keys off.", later],
  [/play key|forward must|must limit itself/, "The relay refused your play key.", later],
  [/ram_usage|insufficient ram/, "The relay that pays for moves is out of RAM.", later],
  [/failure limit/, "The node is turning the relay away for a while.", soon],
  [/cpu|net_usage|deadline_exception/i, "The relay that pays for moves is out of CPU or NET.", soon],
];

/** Undefined for a failure that the wallet would meet too, such as one of the game's own refusals. */
export function keyTroubleOf(error: unknown, now: number): KeyTrouble | undefined {
  if (!(error instanceof NodeError)) return undefined;
  const match = TROUBLES.find(([pattern]) => pattern.test(`${error.kind} ${error.message}`));
  if (match) return { why: match[1], until: match[2](now) };
  if (/^eosio_assert|^expired_tx/.test(error.kind)) return undefined;
  return { why: "The node would not take your play key's signature.", until: soon(now) };
}

const NOT_GRANTED: Record<string, string> = {
  full: "The relay has no room for another play key.",
  guestsfull: "The relay has no room for another guest's play key.",
  blocked: "A blocked account cannot have a play key.",
};

/** `answer` is what `setkey` returned in place of `granted`. */
export function notGranted(answer: string, now: number): KeyTrouble {
  return { why: NOT_GRANTED[answer] ?? "The relay gave you no play key.", until: later(now) };
}

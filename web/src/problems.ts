import { refusesAction, wordRefusal } from "./refusals";

/** A failure in a player's words: what happened, and what to do about it. */
export class Problem extends Error {
  constructor(
    readonly title: string,
    readonly advice: string,
  ) {
    super(`${title}: ${advice}`);
  }
}

/** The player left before signing, so there is nothing to tell them. */
export class Abandoned extends Problem {
  constructor() {
    super("Cancelled", "Nothing was sent.");
  }
}

const SIGNING_CANCELLED = "Signing was cancelled";

export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed.charAt(0).toUpperCase() + trimmed.slice(1) + (/[.!?]$/.test(trimmed) ? "" : ".");
}

function outOfRam([, account, needs, has]: RegExpExecArray, signer?: string): Problem {
  const short = Number(needs) - Number(has);
  return account === signer
    ? new Problem(
        "Not enough RAM",
        `Your account is ${short} bytes short. Buy RAM in your wallet, or close finished games to get theirs back.`,
      )
    : new Problem(
        "The game is out of RAM",
        `The account ${account} is ${short} bytes short. Tell the game's operator, and try again later.`,
      );
}

const ASSERTION = /assertion failure with message: (.*)/s;

function refusal(reason: string): Problem {
  return new Problem(...(wordRefusal(reason) ?? ["The game refused that", sentence(reason)]));
}

type Explanation = [RegExp, (match: RegExpExecArray, signer?: string) => Problem];

function always(title: string, advice: string): () => Problem {
  return () => new Problem(title, advice);
}

// WharfKit's session passes on only the text of an error, so text is what we match. The first match wins.
const EXPLANATIONS: Explanation[] = [
  [ASSERTION, ([, reason = ""]) => refusal(reason)],
  [/account (\S+) has insufficient ram; needs (\d+) bytes has (\d+)/, outOfRam],
  [
    /billable CPU|CPU usage|cpu resources|executing for too long|exceeded failure limit/i,
    always(
      "Not enough CPU",
      "Get some with PowerUp in your wallet, stake WAX, or wait for it to refill, then try again.",
    ),
  ],
  [
    /net usage|network resources/i,
    always(
      "Not enough NET",
      "Get some with PowerUp in your wallet, stake WAX, or wait for it to refill, then try again.",
    ),
  ],
  [
    /dynamically imported module|module script failed|Unable to preload/,
    always("The wallet could not be loaded", "Check your connection and reload the page."),
  ],
  [
    /popup/i,
    always("The wallet's window was blocked", "Allow pop-ups for this page in your browser, then try again."),
  ],
  [
    /cancel|modal closed|closed before|declined/i,
    always(SIGNING_CANCELLED, "Nothing was sent. Try again when you are ready."),
  ],
  [
    /expired|timed out/i,
    always("The request expired", "It was not signed in time, and nothing changed. Try again."),
  ],
  [
    /does not have signatures|irrelevant signatures/,
    always(
      "The signature was not accepted",
      "The key does not match your account. Log out, then log in again.",
    ),
  ],
];

function textOf(error: unknown): string {
  // The node's own errors keep their cause in `details`.
  const { details, message } = Object(error) as { details?: { message?: string }[]; message?: string };
  return String(details?.[0]?.message ?? message ?? error).replace(/^(\w*Error: )+/, "");
}

/** Whether a contract refused the player's own action, as opposed to something sent along with it. */
export function isGameRefusal(error: unknown): boolean {
  return refusesAction(ASSERTION.exec(textOf(error))?.[1] ?? "");
}

export function explain(error: unknown, signer?: string): Problem {
  if (error instanceof Problem) return error;
  const text = textOf(error);
  for (const [pattern, describe] of EXPLANATIONS) {
    const match = pattern.exec(text);
    if (match) return describe(match, signer);
  }
  return new Problem("That did not work", `${sentence(text)} Try again, or reload the page.`);
}

/** Whether the player called it off, in the page or in their wallet. */
export function isCancellation(error: unknown): boolean {
  return error instanceof Abandoned || explain(error).title === SIGNING_CANCELLED;
}

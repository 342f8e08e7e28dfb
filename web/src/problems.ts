import * as t from "#messages/problems";
import { Limited, NoAnswer } from "./chain/errors";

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
    super(t.cancelled, t.nothingSent);
  }
}

/** The player said no in their wallet. */
export class Declined extends Problem {
  constructor() {
    super(t.signingCancelled, t.signingCancelledAdvice);
  }
}

export class WindowBlocked extends Problem {
  constructor() {
    super(t.windowBlocked, t.windowBlockedAdvice);
  }
}

export class NotLoggedIn extends Problem {
  constructor() {
    super(t.notLoggedIn, t.notLoggedInAdvice);
  }
}

/** No node answered. It passes as soon as one does. */
export class Unanswered extends Problem {}

/** A table shows somebody else's effect where the player's would have been. */
export class Forestalled extends Problem {}

export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed.charAt(0).toUpperCase() + trimmed.slice(1) + (/[.!?]$/.test(trimmed) ? "" : ".");
}

export function textOf(error: unknown): string {
  return String(Object(error).message ?? error).replace(/^(\w*Error: )+/, "");
}

/** `retries` says that the page will try again by itself. */
export function explain(error: unknown, retries = false): Problem {
  if (error instanceof Problem) return error;
  if (!(error instanceof NoAnswer)) {
    return new Problem(t.unexpected, t.unexpectedAdvice({ cause: sentence(textOf(error)) }));
  }
  return new Unanswered(
    error instanceof Limited ? t.limited : t.noAnswer,
    retries ? t.keepsTrying : t.noAnswerAdvice,
  );
}

/** Whether the player called it off, in the page or in their wallet. */
export function isCancellation(error: unknown): boolean {
  return error instanceof Abandoned || error instanceof Declined;
}

/** Code that is fetched late, with a failure to fetch it in a player's words. */
export function loaded<Module>(loading: Promise<Module>, title: string = t.notLoaded): Promise<Module> {
  return loading.catch(() => Promise.reject(new Problem(title, t.notLoadedAdvice)));
}

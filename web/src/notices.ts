import { type Signal, signal } from "@preact/signals";
import { Abandoned, explain, type Problem } from "./problems";

const NEWS_MS = 5000;
/** However soon its cause passes, a problem stays long enough to be read. */
const READING_MS = 5000;

export const problem: Signal<Problem | undefined> = signal();
export const news: Signal<string | undefined> = signal();
/** What the page is still waiting for, oldest first. */
export const waits: Signal<Problem[]> = signal([]);

let reportedAt = 0;
let newsTimer: ReturnType<typeof setTimeout> | undefined;

/** A problem stays up until its cause passes, it is dismissed, or the player tries something else. */
export function report(error: unknown): void {
  if (error instanceof Abandoned) return;
  problem.value = explain(error);
  reportedAt = performance.now();
}

export function clearProblem(): void {
  problem.value = undefined;
}

/** Takes down the present problem if `hasPassed` holds for it. */
export function retireProblem(hasPassed: (problem: Problem) => boolean = () => true): void {
  const shown = problem.peek();
  if (!shown || !hasPassed(shown)) return;
  setTimeout(() => problem.peek() === shown && clearProblem(), reportedAt + READING_MS - performance.now());
}

export function announce(text: string): void {
  news.value = text;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => {
    news.value = undefined;
  }, NEWS_MS);
}

/** Shows `wait` until the returned function is called. */
export function showWait(wait: Problem): () => void {
  waits.value = [...waits.peek(), wait];
  return () => {
    waits.value = waits.peek().filter((other) => other !== wait);
  };
}

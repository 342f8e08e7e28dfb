import { type Signal, signal } from "@preact/signals";
import { currentVisit } from "./visit";

export interface OpenQuestion {
  title: string;
  text: string;
  yes: string;
  /** Somewhere to go instead, which answers no. */
  detour?: { label: string; link: string };
  answer(agreed: boolean): void;
}

export const question: Signal<OpenQuestion | undefined> = signal();

/**
 * Asks the player to confirm; `yes` labels the button that does. The question goes, answered no,
 * when the player leaves the page or `lapses` aborts.
 */
export function ask(
  title: string,
  text: string,
  yes: string,
  lapses?: AbortSignal,
  detour?: OpenQuestion["detour"],
): Promise<boolean> {
  const reasons = [currentVisit(), ...(lapses ? [lapses] : [])];
  if (lapses?.aborted) return Promise.resolve(false);
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const drop = () => answer(false);
    function answer(agreed: boolean): void {
      for (const reason of reasons) reason.removeEventListener("abort", drop);
      question.value = undefined;
      resolve(agreed);
    }
    for (const reason of reasons) reason.addEventListener("abort", drop);
    question.value = { title, text, yes, detour, answer };
  });
}

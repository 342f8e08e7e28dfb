import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const pageTitle = signal<string>();

/** Names the page in the tab's title, where a player in another tab can see it. News from elsewhere goes first. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    pageTitle.value = title;
    return () => {
      if (pageTitle.peek() === title) pageTitle.value = undefined;
    };
  }, [title]);
}

import { currentVisit } from "./visit";

// The browser restores a scroll before the page has drawn what was there, so the page does it itself.

const scrolls = new Map<number, number>();
let entry = markEntry();

/** Names the present entry of the browser's history. */
function markEntry(): number {
  if (!history.state) history.replaceState(Math.random(), "");
  return history.state;
}

/** Follows the page down as it fills, until it gets there or the player takes over. */
function scrollWhenDrawn(top: number): void {
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) observer.disconnect();
  });
  observer.observe(document.body);
  const signal = currentVisit();
  const stop = () => observer.disconnect();
  signal.addEventListener("abort", stop);
  for (const input of ["pointerdown", "wheel", "keydown"]) addEventListener(input, stop, { signal });
}

/** A link leads to the top of a page, and Back to where the player was. */
export function keepScrolls(): void {
  history.scrollRestoration = "manual";
  // This comes before `hashchange`, and so before the page is drawn anew.
  addEventListener("popstate", () => {
    scrolls.set(entry, scrollY);
    entry = markEntry();
  });
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    const top = scrolls.get(entry);
    if (top) scrollWhenDrawn(top);
  });
}

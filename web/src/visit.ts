let visit = new AbortController();

// The pure modules' tests import this without a window.
globalThis.addEventListener?.("hashchange", () => {
  visit.abort();
  visit = new AbortController();
});

/** Aborts when the player leaves the page that they are on now: by a link, by Cancel or by Back. */
export function currentVisit(): AbortSignal {
  return visit.signal;
}

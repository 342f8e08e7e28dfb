export interface Slot {
  read(): string | undefined;
  write(value: string | undefined): void;
  /** Calls `listener` when another tab changes the value, until the returned function is called. */
  watch(listener: () => void): () => void;
}

/** One remembered value. Browsers may forbid storage; the page then works on and merely forgets. */
export function slot(area: "localStorage" | "sessionStorage", name: string): Slot {
  const key = `tictactoe:${name}`;
  return {
    read() {
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value) window[area].setItem(key, value);
        else window[area].removeItem(key);
      } catch {
        // Forgetting is the fallback.
      }
    },
    watch(listener) {
      // Clearing all of the storage names no key.
      const onChange = (event: StorageEvent) => [key, null].includes(event.key) && listener();
      // The pure modules' tests have no window.
      globalThis.addEventListener?.("storage", onChange);
      return () => removeEventListener("storage", onChange);
    },
  };
}

import type { BrowserContext, Page } from "@playwright/test";

/** Records every value that the texts under `selector` take from now on, however briefly. */
export async function watchTexts(page: Page, selector: string): Promise<() => Promise<string[][]>> {
  const log = await page.evaluateHandle((wanted) => {
    const seen: string[][] = [];
    function look(): void {
      const texts = [...document.querySelectorAll(wanted)].map((element) => element.textContent ?? "");
      if (JSON.stringify(texts) !== JSON.stringify(seen.at(-1))) seen.push(texts);
    }
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    look();
    return seen;
  }, selector);
  return () => log.jsonValue();
}

/** Headless browsers show every tab, so the page is told that it is hidden. */
export async function hideTab(page: Page): Promise<void> {
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Something that waits until the test lets it go on. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Puts the device's date ahead, and leaves its timers alone. */
export async function runDeviceFast(context: BrowserContext, byMs: number): Promise<void> {
  await context.addInitScript((ms) => {
    const now = Date.now;
    globalThis.Date = new Proxy(Date, {
      construct: (real, parts) => Reflect.construct(real, parts.length > 0 ? parts : [now() + ms]),
    });
    Date.now = () => now() + ms;
  }, byMs);
}

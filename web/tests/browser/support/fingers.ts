import { expect, type Locator } from "@playwright/test";

const DOUBLE_TAP_MS = 250;

async function centreOf(control: Locator): Promise<{ x: number; y: number }> {
  await expect(control).toBeEnabled();
  await control.scrollIntoViewIfNeeded();
  return control.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
}

/** Taps a control, and then whatever has taken its place. The page times the gap, which a busy machine would stretch. */
export async function doubleTap(control: Locator): Promise<void> {
  const point = await centreOf(control);
  const second = await control.page().evaluateHandle(
    ({ x, y, gap }) => ({
      done: new Promise<void>((resolve) => {
        const again = () => {
          document
            .elementFromPoint(x, y)
            ?.closest("button, a")
            ?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2, clientX: x, clientY: y }));
          resolve();
        };
        addEventListener("click", () => setTimeout(again, gap), { once: true, capture: true });
      }),
    }),
    { ...point, gap: DOUBLE_TAP_MS },
  );
  await control.tap();
  await second.evaluate(({ done }) => done);
}

/** Aims at a control, and presses that spot as soon as `change` puts another button there. Returns that one's name. */
export async function pressAsItChanges(control: Locator, change: () => Promise<unknown>): Promise<string> {
  const press = await control.page().evaluateHandle(
    ({ x, y }) => {
      const under = () => document.elementFromPoint(x, y)?.closest("button");
      const nameOf = (button?: HTMLElement | null) => button?.ariaLabel ?? button?.textContent?.trim();
      const aimedAt = nameOf(under());
      const name = new Promise<string>((resolve) => {
        const timer = setInterval(() => {
          const found = nameOf(under());
          if (!found || found === aimedAt) return;
          clearInterval(timer);
          under()?.click();
          resolve(found);
        }, 20);
      });
      return { name };
    },
    await centreOf(control),
  );
  await change();
  return press.evaluate(({ name }) => name);
}

/** Presses where a control is, once, as a person does: whether or not it is listening, and with no second try. */
export async function pressOnce(control: Locator, by: "mouse" | "finger" = "mouse"): Promise<void> {
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not on the screen`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await (by === "finger" ? control.page().touchscreen.tap(x, y) : control.page().mouse.click(x, y));
}

import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

/** Someone at the page, who finds things as a screen reader would: by role and name. */
export class Visitor {
  readonly headline: Locator;
  readonly status: Locator;
  readonly alert: Locator;
  readonly chatLog: Locator;
  readonly draft: Locator;

  constructor(readonly page: Page) {
    this.status = this.region("Status");
    this.headline = this.status.getByRole("heading");
    this.alert = page.getByRole("alert");
    this.chatLog = page.getByRole("log");
    this.draft = page.getByRole("textbox", { name: "Message" });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** The rows of one of the lobby's lists. */
  rows(list: string): Locator {
    return this.region(list).getByRole("listitem");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(name: string): Locator {
    return this.page.locator(`[role=grid] button[aria-label^="${name},"]`);
  }

  async sees(cell: string, state: string | RegExp): Promise<void> {
    const label = typeof state === "string" ? `${cell}, ${state}` : state;
    await expect(this.cell(cell)).toHaveAttribute("aria-label", label);
  }

  async choose(...options: (string | RegExp)[]): Promise<void> {
    for (const name of options) await this.page.getByRole("radio", { name }).check();
  }

  async confirm(button: string): Promise<void> {
    await this.page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click();
  }

  /** Waits for the turn, since a cell is disabled until then. */
  async play(cell: string): Promise<void> {
    await this.cell(cell).click();
  }

  async say(text: string): Promise<void> {
    await this.draft.fill(text);
    await this.draft.press("Enter");
  }

  /** The screen as it stands has no accessibility fault, and does not scroll sideways. */
  async audit(): Promise<void> {
    const { page } = this;
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  }

  async gameId(): Promise<string> {
    await this.page.waitForURL(/#\/game\/\d+$/);
    return this.page.url().replace(/.*\//, "");
  }
}

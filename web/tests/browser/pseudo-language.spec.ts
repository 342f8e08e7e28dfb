import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { isAccountName } from "../../src/names";
import { expect, test } from "./support/fixtures";
import { act, actStep, newMember, offer, place, SWAP2, startMatch } from "./support/matches";
import { staticHost } from "./support/servers";
import { announce } from "./support/tournaments";

/** Every word in Latin letters that the page shows, or tells a screen reader. */
function latinWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title];
    // Each language is named in itself.
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement?.closest("noscript, .languages"))
        texts.push(walker.currentNode.nodeValue ?? "");
    }
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      for (const element of document.querySelectorAll(`[${name}]`))
        texts.push(element.getAttribute(name) ?? "");
    }
    return [...new Set(texts.join(" ").match(/[a-z]{2}[a-z1-5.]*[a-z1-5]|[a-z]{2}/gi))];
  });
}

test("in a pseudo-language, picked from the browser's, no screen has a word from outside the catalogue", async ({
  chain,
  open,
}) => {
  const site = mkdtempSync(join(tmpdir(), "pseudo-"));
  const root = fileURLToPath(new URL("../..", import.meta.url));
  await build({ root, mode: "pseudo", logLevel: "error", build: { outDir: site } });

  const {
    id,
    host: me,
    challenger,
  } = await startMatch(chain, [112, 0, 113], { ...SWAP2, clockSeconds: 3600 });
  const challenge = await offer(chain, challenger, { challenger: me });
  const { url } = await staticHost(site, "/");
  const { page } = await open({
    as: me,
    url,
    config: { name: "δίκτυο", siteName: "ιστότοπος" },
    browser: { locale: "el-GR" },
  });

  /** Waits for `selector`, and then reads the whole page. */
  async function check(selector: string, link?: string): Promise<void> {
    if (link) await page.goto(`${url}#/${link}`);
    await page.locator(selector).first().waitFor();
    const strays = [];
    for (const word of await latinWords(page)) {
      const isAccount = isAccountName(word) && (await chain.queries.accountExists(word));
      if (!isAccount && !["TIC", "WAX", "SGF", "UTC", "kB"].includes(word)) strays.push(word);
    }
    expect(strays, `${link ?? ""} ${selector}`).toEqual([]);
  }
  async function checkDialog(button: string): Promise<void> {
    await page.locator(button).first().click();
    await check("dialog[open]");
    await page.keyboard.press("Escape");
  }

  await check(".lobby:has(.game-row):has(.guest)");
  await expect(page.locator("html")).toHaveAttribute("lang", "el-x-pseudo");
  for (const button of [".play-key", ".attention-button"]) await checkDialog(button);
  await check(".new-game", "new");
  await check(".announce", "announce");
  const tournament = await announce(chain, await newMember(chain, "org"), { title: "αγώνας" });
  await check(".tournament", `tournament/${tournament}`);
  await check(".rules", "rules");
  await check(".practice", "practice");
  await check(".study .chances", "board/h8i9");
  await check(".dead-end", "replay/1-0");
  await check(".status .terms", `game/${challenge}`);
  await check(".game:has(.sides):has(.move-list)", `game/${id}`);
  await checkDialog(".leave");

  await act(chain, "choose", id, challenger, { choice: "x" });
  await place(chain, id, 2, 114);
  await chain.send(actStep(chain, "offerdraw", id, challenger));
  await check(".draw.gold");
  await chain.leaveNoFreeRam(me);
  await page.getByRole("textbox").fill("γεια");
  await page.keyboard.press("Enter");
  await check(".notice.problem");
  await act(chain, "resign", id, challenger);
  await check(".payout");
  await check(".past-game", `player/${me}`);
  await page.locator(".outcome").first().click();
  await check(".round-footer");
  rmSync(site, { recursive: true });
});

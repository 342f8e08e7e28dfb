import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { act, actStep, longNamed, newMember, offer, place, SWAP2 } from "./support/matches";
import { openAsPublic } from "./support/public-page";
import { announce } from "./support/tournaments";

const NARROWEST = { ...PHONE, viewport: { width: 320, height: 568 } };

/** The controls, headings and prompts whose words do not fit, and the page itself if it is too wide. */
function cutTexts(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const parts = document.querySelectorAll("html, dialog, h1, h2, dl, .results, .button, .option, .prompt");
    const isCut = (part: Element) =>
      part.scrollWidth > part.clientWidth + 1 ||
      part.getBoundingClientRect().right > document.documentElement.clientWidth + 1 ||
      (part.matches(".prompt, .button") && part.scrollHeight > part.clientHeight + 2);
    return [...parts]
      .filter((part) => part.clientWidth > 1 && isCut(part))
      .map((part) => `${part.localName}: ${part.textContent.trim().slice(0, 60)}`);
  });
}

test("the browser's language is used until the player picks another, and only it is loaded", async ({
  chain,
  open,
}) => {
  const visitor = await openAsPublic(chain, open, {
    browser: { ...NARROWEST, locale: "sk-SK" },
    config: { siteName: undefined },
  });
  const { page } = visitor;
  await expect(visitor.button("Hrať s botom")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "sk");
  await expect(page).toHaveTitle("Piškvorky");
  const scripts = await page.evaluate(() =>
    Promise.all(
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  const inEach = /Hrať s botom|Hrát s botem|Contra el bot|Play the bot/g;
  expect(scripts.join().match(inEach)).toEqual(["Hrať s botom"]);

  await visitor.button("español").tap();
  await expect(visitor.button("Contra el bot")).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");

  // WharfKit has none of the three, and must fall back on English and not on its keys.
  await visitor.button("Entrar").tap();
  await expect(page.getByRole("dialog")).toContainText("Un monedero es una aplicación");
  expect(await cutTexts(page)).toEqual([]);
  await visitor.confirm("Elegir monedero");
  await expect(page.getByText("Connect your wallet")).toBeVisible();
});

for (const [locale, { clock, refusal }] of Object.entries({
  cs: { clock: "50 minut + 10 sekund", refusal: "Nedostatek RAM" },
  sk: { clock: "50 minút + 10 sekúnd", refusal: "Nedostatok RAM" },
  es: { clock: "50 minutos + 10 segundos", refusal: "No hay RAM suficiente" },
})) {
  test(`in ${locale}, the main screens fit the narrowest phone`, async ({ chain, open }) => {
    const [me, rival] = [await longNamed(chain, "ann"), await longNamed(chain, "ben")];
    const terms = { ...SWAP2, clockSeconds: 3000, incrementSeconds: 10, moveSeconds: 0 };
    const id = await offer(chain, rival, { ...terms, challenger: me });
    const tournament = await announce(chain, await newMember(chain, "org"));
    const visitor = await open({ as: me, browser: { ...NARROWEST, locale } });
    const { page } = visitor;

    async function fits(selector: string, link?: string): Promise<void> {
      if (link) await page.goto(`${chain.play.pageUrl}#/${link}`);
      await page.locator(selector).first().waitFor();
      expect.soft(await cutTexts(page), selector).toEqual([]);
    }

    await fits(".lobby:has(.game-row)");
    await fits(".new-game", "new");
    await fits(".announce", "announce");
    await fits(".tournament", `tournament/${tournament}`);
    await fits(".study .chances", "board/h8i9");
    await fits(".rules", "rules");
    await fits(".practice", "practice");
    await page.locator(".status .button").last().click();
    await fits(".practice-setup");
    await page.keyboard.press("Escape");
    await fits(".status .terms", `game/${id}`);
    await expect(page.locator(".status")).toContainText(clock);

    await act(chain, "accept", id, me);
    await fits(".status .prompt:has-text('ben')");
    await place(chain, id, 112, 0, 113);
    await fits(".status .button .stone");
    await act(chain, "choose", id, me, { choice: "x" });
    await place(chain, id, 2, 114);
    await chain.send(actStep(chain, "offerdraw", id, rival));
    await fits(".draw.gold");
    await act(chain, "resign", id, rival);
    await fits(".payout");
    await chain.leaveNoFreeRam(me);
    await page.getByRole("textbox").fill("…");
    await page.keyboard.press("Enter");
    await expect(visitor.alert).toContainText(refusal);
    await fits(".notice");
    await fits(".past-game", `player/${me}`);
  });
}

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, PHONE, test } from "./support/fixtures";
import { staticHost } from "./support/servers";

test("from a home screen and a subpath, practice works offline, and an upgrade arrives at once", async ({
  chain,
  open,
}) => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  cpSync(chain.play.site, site, { recursive: true });
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replace(from, to));
  writeFileSync(join(site, "config.json"), JSON.stringify({ ...chain.config, siteName: "Old name" }));
  const host = await staticHost(site, "/games/five/");
  const visitor = await open({ url: host.url, browser: PHONE });
  const { page } = visitor;
  const copies = () => page.evaluate(() => caches.keys());

  await expect(page).toHaveTitle("Old name");
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Tic-tac-toe", startUrl: host.url, scope: host.url });
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const picture of [preview, ...(manifest.icons ?? []).map(({ url }) => url)]) {
    expect((await fetch(new URL(picture ?? "none", host.url))).status).toBe(200);
  }

  // The notifications' worker has assets/ for its scope, and must not come between the bot and the copy.
  const notifier = readdirSync(join(site, "assets")).find((file) =>
    readFileSync(join(site, "assets", file), "utf8").includes("notificationclick"),
  );
  await page.evaluate(async (script) => {
    await navigator.serviceWorker.register(script);
    dispatchEvent(new Event("appinstalled"));
    await navigator.serviceWorker.ready;
  }, `assets/${notifier}`);
  const [oldCopy] = await copies();

  edit("config.json", "Old name", "New name");
  edit("index.html", "<body>", "<body data-upgraded>");
  edit("offline.js", '"version":"', '"version":"next');
  await page.reload();
  await expect(page).toHaveTitle("New name");
  await expect(page.locator("body")).toHaveAttribute("data-upgraded");
  await expect.poll(copies).toEqual([oldCopy?.replace(" ", " next")]);
  expect(host.missed).toEqual([]);

  host.stop();
  await page.context().route("**/v1/**", (route) => route.abort());
  await page.reload();
  await expect(page).toHaveTitle("New name");
  await visitor.button("čeština").tap();
  await page.getByRole("link", { name: /trénuj|Trénovat/ }).tap();
  await visitor.cell("H8").press("Enter");
  await expect(visitor.region("Seznam tahů").getByRole("button", { name: /^Tah \d/ })).toHaveCount(2);
  rmSync(site, { recursive: true });
});

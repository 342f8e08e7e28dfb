import { expect, test } from "./support/fixtures";
import { openAsPublic } from "./support/public-page";
import { staticHost } from "./support/servers";

test("under a subpath, log-in loads the wallet code and offers Cloud Wallet and Anchor", async ({
  chain,
  open,
}) => {
  const host = await staticHost(chain.play.site, "/games/tic-tac-toe/");
  const visitor = await openAsPublic(chain, open, {
    url: host.url,
    // Anchor's relay is never contacted: its socket ends here.
    prepare: (context) => context.routeWebSocket(/cb\.anchor\.link/, () => {}),
  });
  const scripts = () =>
    visitor.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /([^/]+)-.{8}\.js$/.exec(name)?.[1] ?? []),
    );
  await expect(visitor.button("Play the bot")).toBeVisible();
  await expect(visitor.button(/Play as/)).toHaveCount(0);
  expect((await scripts()).join()).not.toMatch(/wallet|packing|signer/);

  await visitor.button("Log in").click();
  await expect(visitor.page.getByRole("dialog")).toContainText("A wallet is an app");
  await visitor.page.getByRole("link", { name: "Practise with no account" }).click();
  await visitor.play("H8");

  await visitor.button("Log in").click();
  await visitor.confirm("Choose a wallet");
  await expect(visitor.button(/Cloud Wallet/)).toBeVisible();
  await expect(visitor.button(/Anchor/)).toBeVisible();
  expect(await scripts()).toEqual(expect.arrayContaining(["public-wallets", "packing"]));

  await visitor.page.keyboard.press("Escape");
  await expect(visitor.button("Log in")).toHaveAttribute("aria-busy", "false");

  await visitor.button("Log in").click();
  await visitor.confirm("Choose a wallet");
  await visitor.button(/Anchor/).click();
  await expect(visitor.page.getByText("Launch Anchor")).toBeVisible();
  await visitor.page.keyboard.press("Escape");
  await expect(visitor.button("Log in")).toHaveAttribute("aria-busy", "false");
  await expect(visitor.alert).toHaveCount(0);
  expect(host.missed).toEqual([]);
});

test("config.json names the site, however an editor saved it", { tag: "@firefox" }, async ({
  chain,
  open,
}) => {
  const siteName = "Café <b>五子棋</b>";
  const text = JSON.stringify({ ...chain.config, siteName }, null, 2).replaceAll("\n", "\r\n");
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  let body = Buffer.from(text, "latin1");
  const visitor = await open({
    // A host's guess at the charset must not outweigh the file.
    prepare: (context) =>
      context.route("**/config.json", (route) =>
        route.fulfill({ body, contentType: "text/plain; charset=iso-8859-1" }),
      ),
  });
  await expect(visitor.alert).toContainText("Save it again as UTF-8");
  for (body of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16()]) {
    await visitor.page.reload();
    await expect(visitor.page.getByRole("banner")).toContainText(siteName);
    await expect(visitor.page).toHaveTitle(siteName);
  }
});

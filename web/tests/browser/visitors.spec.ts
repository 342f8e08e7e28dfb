import type { BrowserContext } from "@playwright/test";
import type { Chain } from "./support/chain";
import { expect, type Open, PHONE, test } from "./support/fixtures";
import { openAsPublic, withCloudWallet } from "./support/public-page";
import { withRelay } from "./support/relay";
import type { Visitor } from "./support/visitor";

const KEY_SECONDS = 3000;

const prepare = (context: BrowserContext) => context.grantPermissions(["clipboard-read", "clipboard-write"]);

/** Presses a button that copies a link, and returns that link. */
async function copied(player: Visitor, button: string): Promise<string> {
  const clipboard = () => player.page.evaluate(() => navigator.clipboard.readText());
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.button(button).click();
  await expect.poll(clipboard).not.toBe("");
  return clipboard();
}

async function invite(chain: Chain, open: Open): Promise<{ name: string; host: Visitor; link: string }> {
  const name = await chain.newAccount("ann");
  const host = await open({ as: name, prepare });
  await host.button("Invite a friend").click();
  return { name, host, link: await copied(host, "Send the invitation") };
}

test("a friend with no account plays from a link with one tap, and on into a rematch", async ({
  chain,
  open,
}) => {
  const name = await chain.newAccount("ann");
  const [host, wallet] = await withCloudWallet(chain, open, name, { prepare });
  await expect(host.button("Play key: not set up")).toBeVisible();
  await host.button("Invite a friend").click();
  const id = await host.gameId();
  await expect(host.region("Invitation")).toContainText("whoever has it has the seat");
  await host.page.reload();
  const link = await copied(host, "Copy the invitation");
  const key = link.replace(/.*\//, "");

  const requests: string[] = [];
  const friend = await openAsPublic(chain, open, {
    // Chat apps take the sentence's full stop into the link.
    url: `${link}.`,
    browser: PHONE,
    async prepare(context) {
      await prepare(context);
      context.on("request", (request) =>
        requests.push(JSON.stringify([request.url(), request.headers(), request.postData()])),
      );
    },
  });
  expect(await friend.gameId()).toBe(id);
  await expect(friend.status).toContainText("Tic-tac-toe");
  await friend.button("Accept").tap();
  await friend.cell("A1").tap();
  await expect(host.region("Players")).toContainText(`${name}'s visitor`);
  await host.play("A2");
  await friend.sees("A2", /last move/);
  await friend.page.reload();
  await friend.cell("B1").tap();
  await host.play("B2");
  await friend.sees("B2", /last move/);
  await expect(friend.draft).toHaveCount(0);
  await friend.cell("C1").tap();
  await expect(friend.headline).toHaveText("You won");
  await expect(friend.region("Invitation")).toContainText("With a WAX account");
  expect(wallet.popUps).toEqual([["offer", "setkey", "setkey"]]);
  expect(await copied(friend, "Copy link")).toBe(`${chain.play.pageUrl}#/game/${id}`);

  await host.button("Rematch").click();
  await friend.button("Accept the rematch").tap();
  await expect(friend.page).not.toHaveURL(new RegExp(id));
  await host.play("B2");
  await friend.sees("B2", /last move/);
  const rematch = await friend.gameId();
  await friend.page.goto(link);
  await expect(friend.page).toHaveURL(new RegExp(`#/game/${rematch}$`));

  await chain.send(chain.game("block", chain.config.gameAccount, { account: name, blocked: true }));
  await friend.cell("A1").tap();
  await expect(friend.alert).toContainText("A visitor has no wallet");
  for (const player of [host, friend]) {
    await player.page.reload();
    await expect(player.region("Invitation")).toContainText(`The account ${name} is blocked`);
  }
  expect(requests.filter((request) => request.includes(key))).toEqual([]);
});

test("a link that was cut, was replaced or has expired says which", async ({ chain, open }) => {
  const { name, host, link } = await invite(chain, open);
  await host.page.goto(link);
  await expect(host.headline).toHaveText("Waiting for your friend");

  const [member] = await withCloudWallet(chain, open, "bob", { url: link });
  await member.confirm("Take the seat");
  await expect(member.headline).toHaveText(`${name} challenges you`);
  await member.button("Log out").click();
  await expect(member.page.getByRole("banner").getByRole("link", { name: "bob" })).toBeVisible();
  await member.page.close();

  const friend = await open({ url: link.slice(0, -4) });
  await expect(friend.alert).toContainText("This invitation was cut short");
  await expect(friend.page).toHaveURL(/#\/invite$/);

  await host.page.goto(`${chain.play.pageUrl}#/new`);
  await host.choose(/Competitive/, "By link");
  await host.button("Start game").click();
  await expect(host.page.getByRole("dialog")).toContainText("will stop working");
  await withRelay(chain, { key_seconds: KEY_SECONDS }, async () => {
    await host.confirm("End it");
    await host.gameId();
  });
  const newer = await copied(host, "Copy the invitation");
  expect(await chain.row(await host.gameId())).toMatchObject({ opening: "swap2", rated: false });
  expect((await chain.queries.newestOf(name, "host", 5)).length).toBe(1);
  await friend.page.goto(link);
  await expect(friend.alert).toContainText("replaced by a newer one");

  await chain.skip(KEY_SECONDS);
  await friend.page.goto("about:blank");
  await friend.page.goto(newer);
  await expect(friend.alert).toContainText("This invitation has expired");
});

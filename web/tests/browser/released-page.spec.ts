import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { staticHost } from "./support/servers";

const BUILD_RELEASED = fileURLToPath(new URL("../../../scripts/build-released.sh", import.meta.url));

test("the second release's page plays a match on today's contracts", async ({ chain, open }) => {
  const site = execFileSync(BUILD_RELEASED, ["page"], { encoding: "utf8" }).trim();
  const { url } = await staticHost(site, "/");
  const [annName, benName] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const { name, chainId, gameAccount } = chain.config;
  function openAs(account: string, game?: string) {
    const localAccounts = [{ name: account, privateKey: String(chain.key) }];
    const json = { name, chainId, gameAccount, nodeUrl: chain.nodeUrl, localAccounts };
    async function prepare(context: BrowserContext): Promise<void> {
      await context.route("**/config.json", (route) => route.fulfill({ json }));
      // That page silently drops a press on a control that it has just seen move, so it sees none move.
      await context.addInitScript(() => {
        Element.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
      });
    }
    return open({ as: account, url, game, prepare });
  }

  const ann = await openAs(annName);
  await expect(ann.region("Your balance")).toBeVisible();
  await ann.button("Play now").click();
  const id = await ann.gameId();
  const ben = await openAs(benName, id);
  await expect(ben.button("Play key: not set up")).toBeVisible();
  await ben.button("Join this game").click();
  const [x, o] = (await chain.tossed(id)).first === annName ? [ann, ben] : [ben, ann];
  for (const [index, cell] of ["A1", "A2", "B1", "B2", "C1"].entries()) {
    const player = index % 2 === 0 ? x : o;
    await expect(player.button("Play key: in use")).toBeVisible();
    await player.cell(cell).click();
  }
  await expect(x.headline).toHaveText("You won");
  await expect(o.headline).toHaveText("You lost");
  expect((await chain.row(id)).payout).toBe("paid");
});

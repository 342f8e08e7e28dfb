import { anchorMock } from "./support/anchor-mock";
import { idFrom } from "./support/chain";
import { expect, PHONE, test } from "./support/fixtures";
import { act, newMember, offerStep, SWAP2, startMatch } from "./support/matches";
import { openAsPublic } from "./support/public-page";
import { sendAndLoseRequest } from "./support/stand-in-oracle";

test("the rules say what membership takes", async ({ chain, open }) => {
  const visitor = await open({ url: `${chain.play.pageUrl}#/rules` });
  await expect(visitor.page.getByRole("article")).toContainText("Stake 100 WAX to your own CPU or NET");
});

test("a game that waits on a paused stand-in oracle says so, and what can be done", async ({
  chain,
  open,
}) => {
  const me = await chain.newAccount("ann");
  const tossed = offerStep(chain, me, {
    challenger: chain.config.gameAccount,
    botLevel: "easy",
    first: "toss",
  });
  const id = idFrom(await sendAndLoseRequest(chain, tossed));
  await chain.send(["orng.wax", "pause", "orng.wax", { paused: true }]);
  const player = await open({ as: me, game: id });
  await expect(player.status).toContainText("The oracle is paused. You can wait for it");
  await expect(player.status.getByRole("button")).toHaveText(["Abort"]);
});

test("Anchor's log-in has a proper heading", async ({ chain, open }) => {
  const visitor = await openAsPublic(chain, open, { prepare: anchorMock(chain, "alice").install });
  await visitor.button("Log in").click();
  await visitor.confirm("Choose a wallet");
  await visitor.page.getByRole("button", { name: "Anchor" }).click();
  const dialog = visitor.page.getByRole("dialog");
  await expect(dialog).toContainText("Launch Anchor");
  await expect(dialog.getByRole("heading").first()).toHaveText("Login");
  await expect(dialog).not.toContainText("Status Message");
});

test("the narrowest phone has room for a rating and a score beside the longest clock", async ({
  chain,
  open,
}) => {
  const [host, challenger] = [await newMember(chain, "ann"), await newMember(chain, "ben")];
  const terms = { ...SWAP2, host, challenger, rated: true, clockSeconds: 3000, moveSeconds: 1200 };
  const { id } = await startMatch(chain, [112, 0, 113], terms);
  await act(chain, "choose", id, challenger, { choice: "x" });
  await act(chain, "resign", id, challenger);
  for (const name of [host, challenger]) await act(chain, "rematch", id, name);
  const browser = { ...PHONE, viewport: { width: 320, height: 568 } };
  const player = await open({ as: challenger, game: (await chain.row(id)).rematchId, browser });
  const notes = player.page.locator(".seat > small");
  await expect(notes).toContainText([/1\d{3}/, /1\d{3}/]);

  expect(await notes.evaluateAll((all) => all.map((note) => note.scrollWidth - note.clientWidth))).toEqual([
    0, 0,
  ]);
});

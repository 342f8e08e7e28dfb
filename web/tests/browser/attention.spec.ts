import type { BrowserContext } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import { act, actStep, offer, place } from "./support/matches";
import { Visitor } from "./support/visitor";

/** Notes the pitch of each tone that the page starts. */
function listen(context: BrowserContext) {
  return context.addInitScript(() => {
    const heard: number[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === "running") heard.push(this.frequency.value);
      start.call(this, when);
    };
    Object.assign(window, { heard });
  });
}

function heard({ page }: Visitor): Promise<number[]> {
  return page.evaluate("heard");
}

/** A browser under test has no hidden tabs, so the page is told that it is one. */
function setHidden({ page }: Visitor, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

function notifications({ page }: Visitor): Promise<string[]> {
  return page.evaluate(async () => {
    const [registration] = await navigator.serviceWorker.getRegistrations();
    return ((await registration?.getNotifications()) ?? []).map(({ title }) => title).sort();
  });
}

async function flip(visitor: Visitor, name: RegExp, checked: boolean): Promise<void> {
  await visitor.button("Sounds and notifications").click();
  await visitor.page.getByRole("switch", { name }).click();
  await expect(visitor.page.getByRole("switch", { name })).toBeChecked({ checked });
  await visitor.confirm("Done");
}

test("a move, a low clock and a result each have a sound, and a mute is remembered", async ({
  chain,
  open,
}) => {
  const match = await chain.match([0, 3], { moveSeconds: 600 });
  const player = await open({ as: match.second, game: match.id, prepare: listen });
  const quiet = await open({ game: match.id, prepare: listen });
  await flip(quiet, /^Sounds/, false);
  await quiet.page.reload();
  for (const visitor of [player, quiet]) await visitor.headline.click();

  await chain.move(match, 1);
  await expect.poll(() => heard(player)).toEqual([520]);
  // Ahead to shortly before the warning, leaving the page time to notice the jump.
  await chain.skip(Math.floor(((await chain.row(match.id)).deadline ?? 0) - (await chain.now())) - 22);
  await expect.poll(() => heard(player)).toEqual([520, 988, 988, 988]);
  await act(chain, "resign", match.id, match.second);
  await expect.poll(async () => (await heard(player)).slice(4)).toEqual([392, 311, 262]);
  await expect(quiet.headline).toHaveText(`${match.first} won`);
  expect(await heard(quiet)).toEqual([]);
});

test("every screen tells of a match that has begun, a turn and a challenge, and leads there", async ({
  chain,
  open,
}) => {
  const [me, joiner, rival] = [
    await chain.newAccount("me"),
    await chain.newAccount("ann"),
    await chain.newAccount("ben"),
  ];
  const seat = await offer(chain, me, { first: "challenger", moveSeconds: 600 });
  const player = await open({ as: me, url: `${chain.play.pageUrl}#/practice`, browser: PHONE });
  const bar = player.region("Elsewhere");
  const board = await player.page.getByRole("grid").boundingBox();
  await act(chain, "accept", seat, joiner);
  await expect(bar).toContainText(`${joiner} joined your game`);
  expect(await player.page.getByRole("grid").boundingBox()).toEqual(board);

  await player.page.goto(`${chain.play.pageUrl}#/rules`);
  await place(chain, seat, 4);
  await offer(chain, rival, { challenger: me });
  await expect(bar).toContainText(new RegExp(`Your turn Against ${joiner}.*\\+1\\d+:\\d\\d`));
  await expect(player.page).toHaveTitle(/^Your turn/);
  await bar.getByRole("link").tap();
  await expect(player.headline).toHaveText("Your turn");

  await expect(bar).toContainText(`${rival} challenges you`);
  await player.button("Hide this").tap();
  await expect(bar).toHaveCount(0);
  await expect(player.button("Log out")).toBeVisible();
});

test("news is notified once no tab is visible, and its notification goes when it does", async ({
  chain,
  open,
}) => {
  const match = await chain.match([0, 3], { size: 9, winLength: 5 });
  const me = match.second;
  const rival = await chain.newAccount("cat");
  const player = await open({ as: me, game: match.id, browser: { permissions: ["notifications"] } });
  await flip(player, /^Notifications/, true);

  // A player who is looking at another tab of the game is not away.
  const otherTab = new Visitor(await player.page.context().newPage());
  await otherTab.page.goto(`${chain.play.pageUrl}#/rules`);
  const locks = () =>
    otherTab.page.evaluate(
      async () => (await navigator.locks.query()).held?.filter(({ name }) => name?.includes(":here:")).length,
    );
  await expect.poll(locks).toBe(2);
  await setHidden(player, true);
  await chain.move(match, 1);
  const challenge = await offer(chain, rival, { challenger: me });
  await expect(player.headline).toHaveText("Your turn");
  await expect(otherTab.region("Elsewhere")).toContainText("+1");
  expect(await notifications(player)).toEqual([]);
  await otherTab.page.close();
  await expect.poll(() => notifications(player)).toEqual(["Your turn", `${rival} challenges you`]);

  await chain.send(
    actStep(chain, "abort", challenge, rival),
    actStep(chain, "resign", match.id, match.first),
  );
  await expect.poll(() => notifications(player)).toEqual(["You won"]);

  // No test can press a real notification, so the worker is handed the event.
  await player.page.goto(`${chain.play.pageUrl}#/rules`);
  await player.page
    .context()
    .serviceWorkers()[0]
    ?.evaluate(`registration.getNotifications().then(([notification]) => {
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil: (work) => work.catch(() => {}) }));
  })`);
  await expect(player.page).toHaveURL(new RegExp(`#/game/${match.id}$`));
  await offer(chain, rival, { challenger: me });
  await expect.poll(() => notifications(player)).toEqual([`${rival} challenges you`]);
  await setHidden(player, false);
  await expect.poll(() => notifications(player)).toEqual([]);
});

test("a browser that refuses notifications is named as the cause", async ({ open }) => {
  const visitor = await open({ browser: { permissions: [] } });
  await visitor.button("Sounds and notifications").click();
  await visitor.page.getByRole("switch", { name: /^Notifications/ }).click();
  await expect(visitor.alert).toContainText("does not allow notifications");
  await expect(visitor.page.getByRole("switch", { name: /^Notifications/ })).not.toBeChecked();
});

import type { BrowserContext } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { act, offer } from "./support/matches";
import type { Visitor } from "./support/visitor";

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

test("a hidden tab is told of a turn, a challenge and an opponent, and a visible one is not", async ({
  chain,
  open,
}) => {
  const match = await chain.match([0, 3], { size: 9, winLength: 5 });
  const me = match.second;
  const [rival, joiner] = [await chain.newAccount("cat"), await chain.newAccount("dan")];
  const seat = await offer(chain, me, { first: "challenger" });
  const player = await open({ as: me, game: match.id, browser: { permissions: ["notifications"] } });
  await flip(player, /^Notifications/, true);
  await chain.move(match, 1);
  await player.play("C9");
  await expect.poll(async () => (await chain.row(match.id)).moves).toHaveLength(4);
  expect(await notifications(player)).toEqual([]);

  // A player who is looking at another tab of the game is not away.
  const otherTab = await player.page.context().newPage();
  await otherTab.goto(chain.play.pageUrl);
  const locks = () =>
    otherTab.evaluate(
      async () => (await navigator.locks.query()).held?.filter(({ name }) => name?.includes(":here:")).length,
    );
  await setHidden(player, true);
  await expect.poll(locks).toBe(1);
  await chain.move(match, 7);
  await expect(player.headline).toHaveText("Your turn");
  await expect(otherTab).toHaveTitle(/^Your turn/);
  await otherTab.close();

  await offer(chain, rival, { challenger: me });
  await act(chain, "accept", seat, joiner);
  await expect
    .poll(() => notifications(player))
    .toEqual([`${rival} challenges you`, `${joiner} joined your game`]);
  await chain.move(match, 6, 8);
  await expect.poll(() => notifications(player)).toContain("Your turn");

  // No test can press a real notification, so the worker is handed the event.
  await player.page
    .context()
    .serviceWorkers()[0]
    ?.evaluate(`registration.getNotifications().then((all) => {
    const notification = all.find(({ title }) => title.includes("joined"));
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil: (work) => work.catch(() => {}) }));
  })`);
  await expect(player.page).toHaveURL(new RegExp(`#/game/${seat}$`));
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

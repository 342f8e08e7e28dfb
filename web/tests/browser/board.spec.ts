import { expect, PHONE, test } from "./support/fixtures";

test("the board is played by keyboard", async ({ chain, open }) => {
  const { id, first } = await chain.match([], { size: 15, winLength: 5 });
  const player = await open({ as: first, game: id });
  await expect(player.headline).toHaveText("Your turn");
  await expect(player.cell("H8")).toBeEnabled();
  await player.region("Players").getByRole("link").last().focus();
  const press = async (keys: string[], arrivesAt: string) => {
    for (const key of keys) await player.page.keyboard.press(key);
    await expect(player.cell(arrivesAt)).toBeFocused();
  };
  await press(["Tab"], "H8");
  await press(["Home", "PageUp", "ArrowLeft", "ArrowUp"], "A15");
  await press(["End", "PageDown", "ArrowRight"], "O1");
  await press(["ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"], "M2");
  await player.sees("M2", /last move/);
  expect((await chain.row(id)).moves).toEqual([13 * 15 + 12]);
});

test("on a phone, a tap on 20x20 only aims, and the aim can be corrected", async ({ chain, open }) => {
  const { id, first } = await chain.match([], { size: 20, winLength: 5 });
  const player = await open({ as: first, game: id, browser: PHONE });
  await expect(player.page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport?.width);

  await player.cell("S2").tap();
  await player.cell("S2").tap();
  // The bar must not cover even the last row.
  await player.cell("T1").tap();
  await player.button("Aim at S1").tap();
  expect((await chain.row(id)).moves).toEqual([]);
  await player.button("Place at S1").tap();
  await player.sees("S1", /last move/);
  expect((await chain.row(id)).moves).toEqual([398]);
});

test("on a phone, a tap on 3x3 plays at once", async ({ chain, open }) => {
  const { id, first } = await chain.match();
  const player = await open({ as: first, game: id, browser: PHONE });
  await player.cell("C3").tap();
  await player.sees("C3", /last move/);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no accessibility fault in the ${colorScheme} theme`, async ({ chain, open }) => {
    const match = await chain.match([0, 3, 1, 4]);
    await chain.send(chain.game("say", match.second, { game_id: match.id, by: match.second, text: "Oh no" }));
    const player = await open({ as: match.first, browser: { colorScheme } });
    const { page } = player;

    await expect(player.rows("Your games")).toHaveCount(1);
    await player.audit();
    await page.getByRole("link", { name: "New game" }).click();
    await player.choose(/Competitive/, /Custom/, "A friend");
    await player.audit();
    await page.goBack();
    await page.getByRole("link", { name: "Rules" }).click();
    await expect(page.getByRole("article")).toBeVisible();
    await player.audit();
    await page.goBack();
    await player.rows("Your games").getByRole("link").click();
    await expect(player.chatLog).toContainText("Oh no");
    await player.audit();
    await player.play("C3");
    await expect(player.headline).toHaveText("You won");
    await player.audit();
  });
}

import type { BrowserContext } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";
import type { Visitor } from "./support/visitor";

const nodeDown = (context: BrowserContext) => context.route("**/v1/**", (route) => route.abort());

/** On 20x20, O leaves X's three in the top row alone. */
const PSQ =
  "Piskvorky 20x20, 7:7, 0\r\n2,1,0\r\n10,10,0\r\n3,1,0\r\n12,15,90\r\n4,1,7\r\n17,5,12\r\nA.zip\r\nB.zip\r\n-1\r\n";

function openFile(visitor: Visitor, buffer: Buffer): Promise<void> {
  return visitor.page
    .getByLabel("Or choose a file")
    .setInputFiles({ name: "game", mimeType: "text/plain", buffer });
}

test("with no node, a string is studied by lines, copied, and played on against deep", async ({ open }) => {
  const visitor = await open({ prepare: nodeDown });
  const { page } = visitor;
  const engine = visitor.region("Engine");
  await page.goto(`${page.url()}#/board/h8h9i8g8g9f7`);
  await visitor.sees("F7", /O, .*last move/);
  await expect(
    page.getByRole("grid").getByRole("row").last().getByRole("button").first(),
  ).toHaveAccessibleName(/^A1,/);
  await expect(page.locator(".ruler.rows span").last()).toHaveText("1");
  await expect(visitor.status).toContainText(/Depth \d+: [A-O]\d+/);

  await visitor.button(/^Move 3/).click();
  for (const cell of ["A1", "J8", "A3"]) await visitor.play(cell);
  await expect(engine).toContainText("X wins in 2 moves");
  await page.reload();
  await expect(visitor.region("Move list").getByRole("list", { name: "Lines" })).toHaveText("The game4. A1");
  await visitor.button("Copy").click();
  await expect(page.getByLabel("The moves as a string")).toHaveValue("h8h9i8a1j8a3");
  await visitor.confirm("Done");

  await visitor.button("Play on").click();
  await visitor.choose("Deep", "The bot");
  await visitor.confirm("Start");
  await expect(visitor.button(/^Move 7: X at [GK]8/)).toBeVisible();
  await expect(visitor.headline).toHaveText("Your turn");
  await page.getByRole("link", { name: "Study" }).click();
  await expect(engine).toContainText("X wins in 1 move");
  await expect(visitor.alert).toHaveCount(0);
});

test("the engine is asked nothing more about a position that has been left", async ({ open }) => {
  const visitor = await open({
    prepare: (context) =>
      context.addInitScript(() => {
        const asked: number[] = [];
        Object.assign(window, { asked });
        Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
          apply(post, worker, parts) {
            asked.push(parts[0].moves.length);
            Reflect.apply(post, worker, parts);
          },
        });
      }),
  });
  const asked = () => visitor.page.evaluate(() => (window as unknown as { asked: number[] }).asked.join(""));
  await visitor.page.goto(`${visitor.page.url()}#/board/c13d12`);
  await expect.poll(asked).toMatch(/^222/);
  await visitor.play("L4");
  await expect.poll(asked).toMatch(/^2+3{4,}$/);
});

test("on a phone, files are opened or refused with the cause, and the graph leads to where a game turned", async ({
  open,
}) => {
  const visitor = await open({ browser: PHONE });
  const { page } = visitor;
  await page.getByRole("link", { name: "Study board" }).tap();
  await visitor.button("Open").tap();
  const fault = page.getByRole("dialog").getByRole("alert");
  await page.getByLabel(/^Paste moves/).fill("h8 i9 h8");
  await visitor.confirm("Open");
  await expect(fault).toContainText("Move 3 is on a cell that is taken");
  await openFile(visitor, Buffer.alloc(1_000_001, "h8 "));
  await expect(fault).toContainText("over 1 MB");

  // In Shift JIS, the second byte of this comment's letter is a backslash.
  await openFile(visitor, Buffer.from("(;CA[Shift_JIS]SZ[15];B[hh]C[\x95\x5c];W[ig];B[ii])", "latin1"));
  await expect(page).toHaveURL(/#\/board\/h8i9i7$/);

  await visitor.button("Open").tap();
  await openFile(visitor, Buffer.from(`\uFEFF${PSQ}`, "utf16le"));
  await visitor.sees("B20", "X");
  await visitor.button("Review").tap();
  const finding = visitor.region("Review").getByRole("button", { name: /^6\. Q16: O let a forced win in/ });
  await expect(finding).toHaveAttribute("aria-pressed", "true");
  const graph = page.getByRole("img", { name: /^Graph/ });
  await graph.tap({ position: { x: 2, y: 40 } });
  await visitor.sees("B20", "empty");
  await graph.locator("i").last().tap();
  await expect(finding).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await page.goBack();
  await visitor.sees("I7", /X, .*last move/);
});

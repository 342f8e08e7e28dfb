import { expect, test } from "./support/fixtures";
import { act, offer, place, SWAP2, startMatch } from "./support/matches";
import { nodeError } from "./support/node-faults";
import { answers, down, type Fault, isPush, losesReply, only, proxyTo } from "./support/proxy";
import { gate, watchTexts } from "./support/watching";

const LOST_REPLIES: [string, () => Fault][] = [
  ["the first reply is dropped", () => only(isPush, losesReply(), 1)],
  ["every reply is a 504", () => only(isPush, losesReply(answers(504, "<h1>Gateway Time-out</h1>")))],
  ["the reply is a 500 with no details", () => only(isPush, losesReply(nodeError("exception")), 1)],
  [
    "a balancer sends it twice",
    () =>
      only(
        isPush,
        losesReply((_, pass) => pass()),
      ),
  ],
];

// Between them, the two runs meet each kind of action with a fault that resending settles and one that reading does.
for (const shift of [0, 1]) {
  test(`a lost reply is never called a failure, in any state of a game (${shift + 1})`, async ({
    chain,
    open,
  }) => {
    const [host, me] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
    const id = await offer(chain, host, { ...SWAP2, challenger: me });
    const proxy = await proxyTo(chain.nodeUrl);
    const player = await open({ as: me, game: id, config: { nodeUrl: proxy.url } });
    const problems = await watchTexts(player.page, ".notice.problem");
    let turn = shift;
    async function despiteFault(action: string, work: () => Promise<unknown>): Promise<void> {
      const [name, fault] = LOST_REPLIES[turn++ % LOST_REPLIES.length] ?? [];
      if (fault) proxy.set(fault());
      await test.step(`${action}: ${name}`, work);
    }

    await despiteFault("accept", async () => {
      await player.button("Accept").click();
      await expect(player.status).toContainText("sets out three stones");
    });
    await place(chain, id, 112, 113, 128);
    await despiteFault("choose", async () => {
      await player.button("Play O").click();
      await expect(player.status).toContainText("You play O");
    });
    await despiteFault("play", async () => {
      await player.play("A15");
      await player.sees("A15", "O, last move");
    });
    await despiteFault("say", async () => {
      await player.say("good luck");
      await expect(player.draft).toHaveValue("");
    });
    await despiteFault("offer a draw", async () => {
      await player.button("Offer a draw").click();
      await player.confirm("Offer a draw");
      await expect(player.status).toContainText("You offered a draw");
    });
    await despiteFault("resign", async () => {
      await player.button("Resign").click();
      await player.confirm("Resign");
      await expect(player.button("Rematch")).toBeVisible();
    });
    await despiteFault("rematch", async () => {
      await player.button("Rematch").click();
      await expect(player.button("Withdraw")).toBeVisible();
    });
    await player.page.evaluate(() => location.assign("#/"));
    await despiteFault("offer", async () => {
      await player.button("Play the bot").click();
      expect(await chain.row(await player.gameId())).toMatchObject({ host: me, botLevel: "easy" });
    });

    expect((await problems()).flat()).toEqual([]);
    expect(await chain.row(id)).toMatchObject({ moves: [112, 113, 128, 0], winner: "host" });
    expect((await chain.queries.chat(id)).map(({ text }) => text)).toEqual(["good luck"]);
    expect((await chain.queries.gamesOf(me, "host", 10)).games).toHaveLength(2);
  });
}

test("a move outlasts an outage and a node that swallows it, and is given up only once it has expired", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [0, 3]);
  const proxy = await proxyTo(chain.nodeUrl);
  const player = await open({ as: host, game: id, config: { nodeUrl: proxy.url } });
  const notice = player.page.locator(".notice");
  await expect(player.headline).toHaveText("Your turn");

  proxy.set(down);
  await expect(player.alert).toContainText("Cannot reach the node");
  await player.play("B3");
  await expect(notice).toContainText("Still sending");
  proxy.set(only(isPush, answers(202, {}), 1));
  await player.sees("B3", "X, last move");
  await expect(notice).toHaveCount(0);
  // A node passes a transaction on only once, so the one that was swallowed has been signed anew.
  expect(new Set(proxy.requests.filter(isPush).map(({ body }) => body)).size).toBeGreaterThan(1);
  expect((await chain.row(id)).moves).toEqual([0, 3, 1]);

  await place(chain, id, 4);
  proxy.set(only(isPush, down));
  await player.play("C3");
  await expect(notice).toContainText("Still sending");
  await chain.skip(200);
  await expect(player.alert).toContainText("That did not reach the chain");
  await player.sees("C3", "empty");

  // The notice goes when the game moves on, here from another device.
  await place(chain, id, 2);
  await expect(player.headline).toHaveText("You won");
  await expect(notice).toHaveCount(0);
});

test("a winner with NET for the move but not for a balance row still wins", async ({ chain, open }) => {
  const { id, host } = await startMatch(chain, [0, 3, 1, 4]);
  // Stake cannot be set finely enough to fall between the two, so the proxy refuses in the node's words.
  const refusal = nodeError("tx_net_usage_exceeded", "transaction net usage is too high: 184 > 130");
  const isLong = (body: string) => JSON.parse(body).packed_trx.length > 200;
  const proxy = await proxyTo(
    chain.nodeUrl,
    only((request) => isPush(request) && isLong(request.body), refusal),
  );
  const player = await open({ as: host, game: id, config: { nodeUrl: proxy.url } });
  await expect(player.page.getByRole("banner")).toContainText("0 TIC");
  await player.play("C3");
  await expect(player.headline).toHaveText("You won");
  expect(proxy.requests.filter(isPush).map(({ body }) => isLong(body))).toEqual([true, false]);
});

test("Cancel and Back call off a game that waits on a slow node", async ({ chain, open }) => {
  const me = await chain.newAccount("ann");
  const node = gate();
  const holds: Fault = (_, pass) => node.opened.then(pass);
  const proxy = await proxyTo(
    chain.nodeUrl,
    only(({ table }) => table === "ledger", holds),
  );
  const player = await open({ as: me, config: { nodeUrl: proxy.url } });
  const link = (name: string) => player.page.getByRole("link", { name, exact: true });
  for (const leave of [() => link("Cancel").click(), () => player.page.goBack()]) {
    await link("New game").click();
    await player.button("Start game").click();
    await leave();
  }
  node.open();

  await player.button("Play the bot").click();
  const id = await player.gameId();
  expect((await chain.queries.gamesOf(me, "host", 10)).games.map((game) => game.id)).toEqual([id]);
  expect(proxy.requests.filter(isPush)).toHaveLength(1);
});

test("a notice covers and moves nothing on any phone, and a long one can be read whole", {
  tag: "@firefox",
}, async ({ chain, open }) => {
  const { id, host, challenger } = await startMatch(chain, [112, 113], { size: 15, winLength: 5 });
  const proxy = await proxyTo(chain.nodeUrl);
  // The notice names both, which makes it long.
  const nodeUrls = [proxy.url, `${proxy.url}/second`];
  const player = await open({ as: host, game: id, config: { nodeUrls } });
  await act(chain, "offerdraw", id, challenger);
  await expect(player.button("Accept the draw")).toBeVisible();
  const sizes = [
    [568, 320],
    [393, 786],
    [375, 553],
    [1280, 800],
    [320, 568],
  ] as const;
  async function boards(): Promise<unknown[]> {
    const boxes = [];
    for (const [width, height] of sizes) {
      await player.page.setViewportSize({ width, height });
      boxes.push(await player.page.getByRole("grid").boundingBox());
    }
    return boxes;
  }
  const before = await boards();

  proxy.set(down);
  await expect(player.alert).toContainText("Cannot reach the node");
  expect(await boards()).toEqual(before);
  for (const [width, height] of sizes) {
    await player.page.setViewportSize({ width, height });
    const [notice, main] = [
      await player.alert.boundingBox(),
      await player.page.getByRole("main").boundingBox(),
    ];
    expect(Number(notice?.y) + Number(notice?.height)).toBeLessThanOrEqual(Number(main?.y));
  }
  await player.button("More").click();
  await expect(player.page.getByRole("dialog")).toContainText("The page keeps trying.");
  await player.confirm("Close");
  await player.button("Dismiss").click();
  await expect(player.button("Log out")).toBeVisible();
});

import { idFrom } from "./support/chain";
import { expect, test } from "./support/fixtures";
import {
  act,
  actStep,
  keepClearOfMidnight,
  longNamed,
  offer,
  offerStep,
  place,
  startMatch,
} from "./support/matches";

test("a name is tidied or refused before signing, and the challenge arrives", async ({ chain, open }) => {
  const [annName, benName] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const ann = await open({ as: annName, browser: { viewport: { width: 375, height: 553 } } });
  await ann.page.getByRole("link", { name: "New game" }).click();
  await ann.choose(/Custom/, "A friend", "1 day");
  await ann.page.getByLabel("Board size").fill("9");
  await ann.page.getByLabel("Line to win").fill("6");

  const field = ann.page.getByLabel("Account name");
  for (const [typed, fault] of [
    ["nobody.here", /There is no account named nobody.here/],
    ["ben_9", /"ben_9" is not an account name/],
  ] as const) {
    await field.fill(typed);
    await ann.button("Start game").click();
    await expect(field).toHaveAccessibleDescription(fault);
    await expect(ann.page.getByText(fault)).toBeInViewport({ ratio: 1 });
  }
  await field.fill(`  ${benName.toUpperCase()} `);
  await field.press("Enter");
  const id = await ann.gameId();
  expect(await chain.row(id)).toMatchObject({
    challenger: benName,
    size: 9,
    winLength: 6,
    moveSeconds: 86_400,
  });

  const ben = await open({ as: benName });
  await expect(ben.rows("Challenges")).toContainText([`vs ${annName}6 in a row, 9×9`]);
  await ben.button(`Decline ${annName}`).click();
  await ben.confirm("Decline");
  await expect(ann.status).toContainText(`Declined${benName} declined the challenge.`);

  await ann.page.getByRole("link", { name: "Lobby" }).click();
  await ann.button("Close 1 finished game").click();
  await ann.confirm("Close");
  await expect(ann.region("Your games")).toContainText("You have no games yet");
});

test("my turn is listed first, what is owed can be claimed, and a win is ranked", async ({ chain, open }) => {
  // With no funded rows, a claim works only if the page opens the balance.
  await chain.configure({ funded_rows: 0 });
  const { id, first: me, second: rival } = await chain.match([0, 1]);
  for (const iMoveNext of [true, false]) {
    const match = await chain.tossed(await chain.newGame(me, { challenger: rival }));
    await chain.move(match, 0, 1, ...((match.first === me) === iMoveNext ? [] : [2]));
  }
  await chain.send(chain.game("resign", rival, { game_id: id, by: rival }));

  const player = await open({ as: me });
  await expect(player.rows("Your games")).toContainText(["Your turn", `${rival} to move`, "You won"]);
  await player.button("Claim 10 TIC").click();
  await expect(player.region("Your balance").getByText("10 TIC", { exact: true })).toBeVisible();
  await expect(player.button(/Claim/)).toHaveCount(0);
  expect(await chain.balance(me)).toBe("10.0000 TIC");

  await player.choose("All rated games");
  const rating = (await chain.queries.player(me))?.rating;
  expect(rating).toBeGreaterThan(1200);
  const myRow = player.rows("Leaderboard").filter({ has: player.page.getByText(me, { exact: true }) });
  await expect(myRow).toContainText(`1 rated game${rating}`);
});

test("an unrewarded game is announced before signing, and a full host makes room", async ({
  chain,
  open,
}) => {
  await keepClearOfMidnight(chain);
  await chain.configure({ wins_per_player: 1, games_per_host: 1 });
  const [me, rival] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const won = await chain.tossed(await chain.newGame(me, { challenger: rival }));
  await chain.move(won, 0, 1);
  await chain.send(chain.game("resign", rival, { game_id: won.id, by: rival }));

  const player = await open({ as: me });
  const dialog = player.page.getByRole("dialog");
  await player.page.getByRole("link", { name: "New game" }).click();
  await player.choose(/Five in a row/, "The bot", "Hard");
  await player.button("Start game").click();
  await expect(dialog).toContainText("you have reached your daily limit of rewarded wins (1)");
  await player.confirm("Play anyway");
  await expect(dialog).toContainText(`Your oldest finished game, against ${rival}, will be closed`);
  await player.confirm("Close it and play");
  expect(await chain.row(await player.gameId())).toMatchObject({ size: 15, winLength: 5, botLevel: "hard" });
  expect(await chain.queries.game(won.id)).toBeUndefined();
});

test("games in progress lead the watch list, and Back returns to the page that was left", async ({
  chain,
  open,
}) => {
  await chain.configure({ games_per_host: 0 });
  const live = await startMatch(chain, [4, 0]);
  const [host, challenger] = [await chain.newAccount("busy", 400_000), await chain.newAccount("ben")];
  const cells = [0, 1].map((column) => ({ row: 0, column }));
  for (let batch = 0; batch < 2; batch++) {
    const ids = await chain.send(...new Array(10).fill(offerStep(chain, host, { challenger })));
    const steps = ids
      .map(idFrom)
      .flatMap((id) => [
        actStep(chain, "accept", id, challenger),
        ...[host, challenger].map((by, turn) => actStep(chain, "move", id, by, cells[turn])),
        ...[host, challenger].map((by) => actStep(chain, "offerdraw", id, by)),
      ]);
    await chain.send(...steps);
  }

  // Newer than the live one, and left standing.
  const abandoned = await chain.send(...new Array(45).fill(offerStep(chain, host, { challenger })));
  await chain.send(...abandoned.map((id) => actStep(chain, "accept", idFrom(id), challenger)));
  await chain.skip(600);
  await place(chain, live.id, 1);

  const watcher = await open();
  const games = watcher.rows("Games to watch").getByRole("link");
  await expect(games.first()).toHaveAttribute("href", `#/game/${live.id}`);
  await watcher.region("Games to watch").getByRole("button", { name: "Next page" }).click();
  await expect(games.first()).not.toHaveAttribute("href", `#/game/${live.id}`);
  const onSecondPage = await games.first().getAttribute("href");
  await games.first().click();
  await expect(watcher.headline).toBeVisible();
  await watcher.page.goBack();
  await expect(games.first()).toHaveAttribute("href", String(onSecondPage));
});

test("a host's offers share a row, with room for their name on the narrowest phone", async ({
  chain,
  open,
}) => {
  const [me, early, crowd] = [
    await chain.newAccount("me"),
    await longNamed(chain, "ann"),
    await longNamed(chain, "www"),
  ];
  await offer(chain, early);
  await chain.send(...new Array(8).fill(offerStep(chain, crowd)));
  await chain.newGame(crowd, { challenger: me });
  await offer(chain, early, { challenger: me });
  const player = await open({ as: me, browser: { viewport: { width: 320, height: 568 } } });
  await expect(player.rows("Open seats")).toContainText([`7 more from ${crowd}`, early]);
  await player.button(`7 more from ${crowd}`).click();
  await expect(player.button(`Join ${crowd}`)).toHaveCount(8);
  // A challenge from newgame has a clock running.
  await expect(player.rows("Challenges").last()).toContainText(/(Your turn|to move) · \d+:\d\d/);

  const crowded = await player.page
    .locator(".game-row strong")
    .evaluateAll((names) =>
      names
        .filter((name) => name.scrollWidth > (name.parentElement?.clientWidth ?? 0))
        .map((name) => name.textContent),
    );
  expect(crowded).toEqual([]);
});

test("a muted account's chat and challenges are hidden until it is unmuted", async ({ chain, open }) => {
  const { id, host: me, challenger: pest } = await startMatch(chain);
  await act(chain, "say", id, pest, { text: "Hurry up" });
  await offer(chain, pest, { challenger: me });
  const player = await open({ as: me, game: id });
  await expect(player.chatLog).toContainText("Hurry up");
  await player.button(`Mute ${pest}`).click();
  await expect(player.chatLog).toHaveText("No messages yet.");

  await player.page.getByRole("link", { name: "Lobby" }).click();
  await player.page.reload();
  await expect(player.rows("Your games")).toHaveCount(1);
  await expect(player.region("Challenges")).toHaveCount(0);
  await player.button(`Unmute ${pest}`).click();
  await expect(player.rows("Challenges")).toContainText([pest]);
});

test("with 10,000 games stored, the lobby reads only a few pages of rows", async ({ chain, open }) => {
  await chain.configure({ games_per_host: 0, requests_per_player: 0 });
  const { first: me, second: rival } = await chain.match([0, 1]);
  const crowd = await chain.newAccount("crowd", 10_000_000);
  // More challenges than the page lists, all newer than the game in progress.
  const challenges = new Array(25).fill(offerStep(chain, crowd, { challenger: me }));
  for (let batch = 0; batch < 6; batch++) await chain.send(...challenges);
  await chain.storeGames(10_000, crowd);
  const ledger = await chain.queries.ledger();
  expect(ledger?.games).toBeGreaterThan(10_000);

  const limits: number[] = [];
  const player = await open({
    as: me,
    prepare: async (context) =>
      context.on("request", (request) => {
        if (request.url().endsWith("get_table_rows") && request.postDataJSON().table === "games")
          limits.push(request.postDataJSON().limit);
      }),
  });
  const seats = player.rows("Open seats").getByRole("link");
  const nthNewest = (nth: number) => `#/game/${Number(ledger?.next_id) - nth}`;
  await expect(seats).toHaveCount(1);
  await expect(seats.first()).toHaveAttribute("href", nthNewest(1));
  await player.region("Open seats").getByRole("button", { name: "Next page" }).click();
  await expect(seats.first()).toHaveAttribute("href", nthNewest(161));
  await player.region("Open seats").getByRole("button", { name: "Previous page" }).click();
  await expect(seats.first()).toHaveAttribute("href", nthNewest(1));

  await expect(player.rows("Challenges")).toHaveCount(1);
  await expect(player.rows("Your games")).toContainText([`vs ${rival}`]);
  expect(Math.max(...limits)).toBeLessThanOrEqual(60);
  await player.button("Look further").click();
  await expect(player.region("Your games")).not.toContainText("only the newest and oldest");
});

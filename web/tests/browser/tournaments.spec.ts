import { readFileSync } from "node:fs";
import { secondsOf } from "../../src/chain/node";
import { contractRam, organiserRam } from "../../src/tournaments/costs";
import { localTime } from "../../src/tournaments/draft";
import { presentBoards } from "../../src/tournaments/results";
import type { Chain } from "./support/chain";
import { expect, PHONE, test } from "./support/fixtures";
import { actStep, both, longNamed, newMember } from "./support/matches";
import { withCloudWallet } from "./support/public-page";
import { relayRows } from "./support/relay";
import { announce, crowdPairer, giveTic, linkTo, PAIRER, sheetOf, skipTo, wake } from "./support/tournaments";
import type { Visitor } from "./support/visitor";
import type { WalletMock } from "./support/wallet-mock";

async function download(visitor: Visitor, button: string): Promise<string> {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.button(button).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function ramUsed(chain: Chain, account_name: string): Promise<number> {
  const params = { account_name };
  return (await chain.client.call<{ ram_usage: number }>({ path: "/v1/chain/get_account", params }))
    .ram_usage;
}

test("eight players finish a Swiss with a fee, a no-show and a late entrant, on one approval each", async ({
  chain,
  open,
}) => {
  test.setTimeout(600_000);
  const id = await announce(chain, await newMember(chain, "org"));
  const url = linkTo(chain, `tournament/${id}`);
  const players = new Map<string, Visitor>();
  const wallets: WalletMock[] = [];
  async function enter(name: string, browser = {}): Promise<Visitor> {
    await giveTic(chain, name, "10.0000 TIC");
    const [player, wallet] = await withCloudWallet(chain, open, name, { url, browser });
    await expect(player.button("Play key: not set up")).toBeVisible();
    await player.button("Enter for 10 TIC").click();
    await expect(player.button("Withdraw")).toBeVisible();
    players.set(name, player);
    wallets.push(wallet);
    return player;
  }
  const names: string[] = [];
  for (const stem of ["ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal"])
    names.push(await longNamed(chain, stem));
  // The first seed's page would have had the first turn at starting the tournament.
  const [noShow = "", benName = "", catName = "", ...others] = names;
  const latecomer = others.pop() ?? "";
  await (await enter(noShow)).page.close();
  players.delete(noShow);
  const [ben, cat] = await Promise.all([enter(benName, PHONE), enter(catName)]);
  for (const name of others) await enter(name);

  const tournament = async () => (await sheetOf(chain, id)).tournament;
  async function skip(second: number): Promise<void> {
    await skipTo(chain, second);
    await wake([...players.values()]);
  }
  await cat.page.getByRole("link", { name: "Lobby" }).click();
  await expect(cat.rows("Coming tournaments").filter({ hasText: "Thursday Swiss" })).toContainText(
    "7 of 8 entered",
  );
  await skip((await tournament()).starts - 200);
  await expect(cat.region("Elsewhere")).toContainText("Round 1 of 3 starts soon");

  const forfeiters = new Map<string, Visitor>();
  /** Whoever opens wins: by a line, or in the second round as the other leaves. */
  async function playRound(round: number): Promise<void> {
    await skip((await tournament()).nextSet);
    await expect.poll(async () => (await tournament()).setsBegun).toBe(round);
    const boards = presentBoards(await sheetOf(chain, id)).map(async ({ id: game, players: pair }) => {
      const [first, second] = pair.map(({ player }) => players.get(player));
      for (const player of [first, second]) {
        await player?.page.waitForURL(`**/game/${game}`);
        if (player) await expect(player.status.getByRole("link", { name: `Round ${round}` })).toBeVisible();
      }
      if (!first || !second) return;
      await first.play("A1");
      if (round === 2) {
        await expect(second.button("Abort")).toHaveCount(0);
        await second.button("Forfeit").click();
        await second.confirm("Forfeit");
        await expect(first.status).toContainText("forfeited.");
        forfeiters.set(pair[1].player, second);
      } else {
        for (const [turn, cell] of ["A2", "B1", "B2", "C1"].entries())
          await (turn % 2 ? first : second).play(cell);
      }
      await expect(first.headline).toHaveText("You won");
      await expect(first.button("Rematch")).toHaveCount(0);
      await first.page.waitForURL(url);
    });
    await Promise.all(boards);
  }
  const counted = (sets: number) => expect.poll(async () => (await tournament()).setsCounted).toBe(sets);

  await playRound(1);
  const late = await enter(latecomer);
  await expect(late.region("Tournament")).toContainText("You play from the next round.");
  await expect(late.rows("Boards")).toContainText([noShow, "1–0", "1–0"]);
  await skip((await tournament()).starts + 1000);
  await counted(1);
  await expect(late.region("Standings").getByRole("row", { name: noShow })).toContainText("absent");
  for (const round of [2, 3]) {
    await playRound(round);
    await counted(round);
  }

  await skip((await tournament()).due);
  await expect.poll(async () => (await tournament()).settled).toBe(true);
  const { entries } = await sheetOf(chain, id);
  expect(entries.reduce((sum, { prize }) => sum + Number.parseFloat(prize), 0)).toBeCloseTo(80, 4);
  for (const { player, prize } of entries) {
    // A win also earns the game's own reward.
    const record = await chain.queries.player(player);
    const rewards = (record?.wins ?? 0) * Number.parseFloat((await chain.settings()).reward);
    const held =
      Number.parseFloat((await chain.balance(player)) ?? "") + Number.parseFloat(record?.owed ?? "");
    expect(held, player).toBeCloseTo(Number.parseFloat(prize) + rewards, 4);
  }
  expect(wallets.map(({ popUps }) => popUps)).toEqual(names.map(() => [["enrol", "transfer", "setkey"]]));
  const best = entries.find(({ rank }) => rank === 1)?.player ?? "";
  await expect(players.get(best)?.region("Tournament") ?? late.alert).toContainText(
    /prize of .+ has been paid/,
  );
  for (const player of players.values()) await expect(player.alert).toHaveCount(0);
  await ben.audit();

  expect((await download(cat, "Download as CSV")).trim().split("\r\n")).toHaveLength(9);
  await cat
    .region("Crosstable")
    .getByRole("link", { name: new RegExp(`^${catName} against`) })
    .first()
    .click();
  await cat.sees("C1", /last move/);
  await ben.page.goto(linkTo(chain, `player/${best}`));
  await expect(ben.rows("Tournaments")).toContainText([/Thursday Swiss.*Place 1 of 8/]);
  expect(forfeiters.size).toBe(3);
  for (const [name, forfeiter] of forfeiters) {
    await forfeiter.page.goto(linkTo(chain, `player/${name}`));
    await expect(forfeiter.rows("Past games").filter({ hasText: /Lost.*By forfeit/ })).toHaveCount(1);
  }
  await ben.page.goto(linkTo(chain, ""));
  await expect(ben.rows("Finished tournaments").first()).toContainText("Thursday Swiss");
});

test("a player whose last game was removed before its end showed is still taken to the next", async ({
  chain,
  open,
}) => {
  const terms = { format: "roundrobin", rounds: 0, max_players: 2, fee: "0.0000 TIC", prizes: [100] };
  const id = await announce(chain, await newMember(chain, "org"), { ...terms, title: "Duel" });
  const last = await chain.match([0, 3]);
  const url = linkTo(chain, `tournament/${id}`);
  const [first, second] = await both([last.first, last.second], async (as) => {
    const player = await open({ as, url });
    await player.button(/^Enter/).click();
    await expect(player.button("Withdraw")).toBeVisible();
    return player;
  });
  await first.page.goto(linkTo(chain, `game/${last.id}`));
  await expect(first.headline).toHaveText("Your turn");
  await chain.send(
    actStep(chain, "resign", last.id, last.second),
    chain.game("close", (await chain.row(last.id)).host, { game_id: last.id }),
  );

  await skipTo(chain, (await sheetOf(chain, id)).tournament.starts);
  await wake([first, second]);
  for (const player of [second, first])
    await expect(player.status.getByRole("link", { name: "Round 1" })).toBeVisible();
});

test("an organiser announces, invites, sponsors, cancels, announces again and removes", async ({
  chain,
  open,
}) => {
  test.slow();
  const [org, ann] = [await newMember(chain, "org"), await chain.newAccount("ann")];
  await giveTic(chain, org, "25.0000 TIC");
  await chain.send([
    "eosio.token",
    "transfer",
    "eosio",
    { from: "eosio", to: org, quantity: "500.00000000 WAX", memo: "" },
  ]);
  const organiser = await open({ as: org, browser: PHONE });
  const { page } = organiser;
  const field = (name: string | RegExp) => page.getByLabel(name, { exact: true });
  const title = "<b>=Cup</b>; 1, 2";

  await page.getByRole("link", { name: "Announce a tournament" }).click();
  await organiser.choose("Staked match");
  await expect(organiser.region("Terms")).toContainText(/Entry costs 10 TIC.*Announcing takes [\d.]+ kB/);
  await organiser.choose("Club evening");
  await field("Title").fill(title);
  await field("Start, in your time zone").fill(localTime((await chain.now()) + 10 * 86_400));
  await field("Prizes in %").fill("60 30");
  await organiser.button("Announce").click();
  await expect(field("Prizes in %")).toBeFocused();
  await expect(field("Prizes in %")).toHaveAccessibleDescription(/add up to 90/);
  await field("Prizes in %").fill("60 40");
  await page.getByText("Format, board, clock and admission").click();
  await organiser.choose("Invited");
  await organiser.audit();

  // The contract has no RAM to spare, so the organiser's transaction must bring what the games need.
  await crowdPairer(chain);
  await wake([organiser]);
  await expect(organiser.region("Terms")).toContainText("that part is not returned");
  const used = () => Promise.all([org, PAIRER].map((account) => ramUsed(chain, account)));
  const before = await used();
  await organiser.button("Announce").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  const id = page.url().replace(/.*\//, "");
  const { tournament } = await sheetOf(chain, id);
  const [own = 0, games = 0] = (await used()).map((bytes, place) => bytes - (before[place] ?? 0));
  // Each figure allows for tables' headers, which only the first tournament pays for.
  for (const spare of [organiserRam(tournament) - own, contractRam(tournament) - games]) {
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThanOrEqual(928);
  }

  const entrant = await open({ as: ann, url: page.url() });
  const summary = entrant.region("Tournament");
  await expect(summary).toContainText("by invitation");
  await field("Players to invite or remove").fill(`@${ann.toUpperCase()}, nobody`);
  await organiser.button("Invite").click();
  await expect(organiser.region("For the organiser")).toContainText("no account called nobody");
  await field("Players to invite or remove").fill(ann);
  await organiser.button("Invite").click();
  await expect(organiser.region("For the organiser")).toContainText(`Invited: ${ann}`);
  await field("Your gift to the pot, in TIC").fill("2.5");
  await organiser.button("Add to the pot").click();
  await organiser.confirm("Add to the pot");
  await expect(summary).toContainText("Pot 2.5 TIC");

  await wake([entrant]);
  await expect(summary).toContainText("Your play key will have expired by then");
  await entrant.button("Enter").click();
  await entrant.button("Withdraw").click();
  await entrant.confirm("Withdraw");
  await entrant.button("Enter").click();
  await expect(organiser.region("Entered: 1 of 16")).toContainText(ann);
  expect(await download(entrant, "Add to calendar")).toContain("SUMMARY:<b>=Cup</b>\\; 1\\, 2\r\n");

  await skipTo(chain, tournament.starts - 86_400);
  await wake([entrant, organiser]);
  await expect(entrant.button("Renew the play key")).toBeVisible();
  await entrant.button("Renew the play key").click();
  await expect(entrant.button("Renew the play key")).toHaveCount(0);
  const key = (await relayRows(chain, "keys")).find(({ owner }) => owner === ann);
  expect(secondsOf(String(key?.expires))).toBeGreaterThan(tournament.starts + 86_400);

  // A refund that has no balance row to go to is owed.
  const { token_account } = await chain.settings();
  await chain.send(
    [token_account, "transfer", org, { from: org, to: ann, quantity: "22.5000 TIC", memo: "" }],
    [token_account, "close", org, { owner: org, symbol: "4,TIC" }],
  );
  await organiser.button("Cancel the tournament").click();
  await organiser.confirm("Cancel the tournament");
  await expect(summary).toContainText("The organiser cancelled it.");
  await organiser.button("Claim 2.5 TIC").click();
  await expect(page.getByRole("banner")).toContainText("2.5 TIC was paid to you");
  expect(await chain.balance(org)).toBe("2.5000 TIC");

  await page.getByRole("link", { name: "Announce again" }).click();
  await expect(field("Title")).toHaveValue(title);
  await expect(field("Start, in your time zone")).toHaveValue(localTime(tournament.starts + 7 * 86_400));
  await organiser.button("Announce").click();
  await page.waitForURL(linkTo(chain, `tournament/${Number(id) + 1}`));

  // Nobody has entered that one, so no page ends it unasked.
  await skipTo(chain, tournament.starts + 7 * 86_400 + 60);
  await wake([organiser]);
  await organiser.button("Move it on").click();
  await expect(organiser.region("Tournament")).toContainText("fewer than two entered");
  await page.goto(linkTo(chain, `tournament/${id}`));
  await organiser.button("Remove the tournament").click();
  await organiser.confirm("Remove the tournament");
  await expect(entrant.alert).toContainText("No such tournament");
});

test("without the contract the lobby has no tournaments, and none of their code is fetched", async ({
  chain,
  open,
}) => {
  await chain.send(chain.game("setpairer", chain.config.gameAccount, { account: "" }));
  const visitor = await open({ as: await chain.newAccount("ann") });
  await expect(visitor.button(/^Play key/)).toBeVisible();
  await expect(visitor.region("Your games")).toBeVisible();
  await expect(visitor.page.getByText(/tournament/i)).toHaveCount(0);
  await visitor.page.goto(linkTo(chain, "tournament/1"));
  await expect(visitor.alert).toContainText("This site does not run tournaments.");
  const fetched = await visitor.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(fetched.filter((url) => /\/(Lists|follow|TournamentPage)-/.test(url))).toEqual([]);
});

import { expect, PHONE, test } from "./support/fixtures";
import { both, longNamed, newMember, place } from "./support/matches";
import { withCloudWallet } from "./support/public-page";
import { announce, giveTic, linkTo, PAIRER, sheetOf, skipTo, wake } from "./support/tournaments";
import type { Visitor } from "./support/visitor";
import { gate } from "./support/watching";

const LEAGUE = { title: "League", format: "roundrobin", rounds: 0, games: 2, max_players: 3, prizes: [100] };
const FEE = "10.0000 TIC";

test("of two slow wallets that pay for the last place at once, one enters and the other keeps its fee", async ({
  chain,
  open,
}) => {
  const [org, ann] = [await newMember(chain, "org"), await chain.newAccount("ann")];
  const id = await announce(chain, org, { ...LEAGUE, max_players: 2 });
  await giveTic(chain, ann, FEE);
  const entry = { from: ann, to: PAIRER, quantity: FEE, memo: `enter ${id}` };
  await chain.send([(await chain.settings()).token_account, "transfer", ann, entry]);
  const approval = gate();
  const rivals = await both([await chain.newAccount("ben"), await chain.newAccount("cat")], async (name) => {
    await giveTic(chain, name, FEE);
    const url = linkTo(chain, `tournament/${id}`);
    const [player, wallet] = await withCloudWallet(chain, open, name, { url, browser: PHONE });
    wallet.thinking = approval.opened;
    await player.button("Enter for 10 TIC").click();
    await expect.poll(() => wallet.popUps).toHaveLength(1);
    return { name, player, wallet };
  });
  approval.open();

  await expect.poll(async () => (await sheetOf(chain, id)).entries).toHaveLength(2);
  const { entries } = await sheetOf(chain, id);
  for (const { name, player, wallet } of rivals) {
    if (name === entries[1]?.player) {
      await expect(player.button("Withdraw")).toBeVisible();
      await expect(player.alert).toHaveCount(0);
    } else {
      await expect(player.alert).toContainText("Every place is taken.");
      expect(await chain.balance(name)).toBe(FEE);
    }
    expect(wallet.popUps).toHaveLength(1);
  }
});

test("three play a round robin of two games a pairing, and one sits a round out and comes back", async ({
  chain,
  open,
}) => {
  test.slow();
  const id = await announce(chain, await newMember(chain, "org"), { ...LEAGUE, fee: "0.0000 TIC" });
  const url = linkTo(chain, `tournament/${id}`);
  const players = new Map<string, Visitor>();
  async function enter(stem: string, browser = {}): Promise<[string, Visitor]> {
    const as = await longNamed(chain, stem);
    const player = await open({ as, url, browser });
    await player.button("Enter").click();
    await expect(player.button("Withdraw")).toBeVisible();
    players.set(as, player);
    return [as, player];
  }
  const [annName, ann] = await enter("ann", PHONE);
  const [[benName], [catName]] = [await enter("ben"), await enter("cat")];
  const summary = ann.region("Tournament");

  const tournament = async () => (await sheetOf(chain, id)).tournament;
  async function startSet(): Promise<void> {
    await skipTo(chain, (await tournament()).nextSet);
    await wake([...players.values()]);
  }
  const counted = (sets: number) => expect.poll(async () => (await tournament()).setsCounted).toBe(sets);
  /** Whoever opens wins. */
  async function playSet(pair: string[], set: string): Promise<void> {
    const { setsCounted } = await tournament();
    await startSet();
    const seated = pair.flatMap((name) => players.get(name) ?? []);
    for (const { page } of seated) await expect(page.getByRole("main")).toContainText(`League · ${set}.`);
    await place(chain, (await seated[0]?.gameId()) ?? "", 0, 3, 1, 4, 2);
    await counted(setsCounted + 1);
  }

  await playSet([benName, catName], "Round 1, game 1");
  await expect(summary).toContainText(/game 2 starts in.*You have a bye in this round/);
  await playSet([benName, catName], "Round 1, game 2");
  await ann.button("Withdraw").click();
  await ann.confirm("Withdraw");
  await expect(summary).toContainText("You are absent");
  for (const sets of [3, 4]) {
    await startSet();
    await counted(sets);
  }
  await ann.button("Come back").click();
  await expect(summary).toContainText("you will be taken to your board");
  await playSet([annName, catName], "Round 3, game 1");
  await playSet([annName, catName], "Round 3, game 2");

  await expect(summary).toContainText("Your result: Place 3 of 3.");
  await expect(ann.region("Crosstable").getByRole("row")).toHaveText([
    `Player${benName}${catName}${annName}`,
    `1 ${benName} ×101F1F`,
    `2 ${catName} 01×10`,
    `3 ${annName} 0F0F01×`,
  ]);
  for (const player of players.values()) await expect(player.alert).toHaveCount(0);
  await expect(ann.region("Terms")).not.toContainText("pot");
  await ann.audit();
});

import { expect, test } from "./support/fixtures";
import { act, keepClearOfMidnight, newMember, offer, place, SWAP2, startMatch } from "./support/matches";

test("a guest sees what is left, what a member would have earned, and how to become one", async ({
  chain,
  open,
}) => {
  await keepClearOfMidnight(chain);
  await chain.configure({ wins_per_player: 1, wins_per_day: 100_000 });
  const { id, host: guest } = await startMatch(chain, [0, 3, 1, 4]);
  const member = await newMember(chain, "mem");
  await offer(chain, member, { rated: true });

  const player = await open({ as: guest });
  const card = player.region("You are a guest");
  await expect(card).toContainText(/Rewarded wins left today1.*Stake 100 WAX to your own CPU or NET/);
  await expect(player.rows("Open seats").filter({ hasText: member })).toContainText(
    "Members only: stake 100 WAX",
  );

  const guards = { min_stake: "100.00000000 WAX", guest_percent: 0, relay: "tic.relay" };
  await chain.send(chain.game("setguards", chain.config.gameAccount, guards));
  await player.page.reload();
  await expect(card).toContainText("Rewarded wins left today0");
  await player.button("Play the bot").click();
  await expect(player.page.getByRole("dialog")).toContainText("guests have used their share");
  await player.confirm("Cancel");

  await place(chain, id, 2);
  await player.rows("Your games").getByRole("link").click();
  await expect(player.status).toContainText(/You won.*No reward.*As a member you would have earned 10 TIC/);
});

test("the ladder leads the leaderboard, and a blocked account leaves the lobby", async ({ chain, open }) => {
  const champion = await newMember(chain, "champ");
  for (const stem of ["ann", "ben", "cat"]) {
    const challenger = await newMember(chain, stem);
    const { id } = await startMatch(chain, [112, 0, 113], {
      ...SWAP2,
      host: champion,
      challenger,
      rated: true,
    });
    await act(chain, "choose", id, challenger, { choice: "o" });
    await act(chain, "resign", id, challenger);
  }
  await offer(chain, champion);
  const visitor = await open();
  const rating = (await chain.queries.player(champion))?.ladder_rating;
  await expect(visitor.rows("Leaderboard")).toHaveText([`1${champion}3 ladder games${rating}`]);
  await expect(visitor.rows("Leaderboard").getByRole("link")).toHaveAttribute("href", `#/player/${champion}`);
  await expect(visitor.button(`Join ${champion}`)).toBeVisible();

  await chain.send(chain.game("block", chain.config.gameAccount, { account: champion, blocked: true }));
  const blocked = await open({ as: champion });
  await expect(blocked.page.getByRole("main")).toContainText("The operator has blocked your account");
  await visitor.page.reload();
  await expect(visitor.region("Leaderboard")).toContainText("Nobody is on the ladder yet");
  await visitor.choose("All rated games");
  await expect(visitor.rows("Leaderboard").first()).toBeVisible();
  await expect(visitor.page.getByRole("main")).not.toContainText(new RegExp(`${champion}|Loading`));
});

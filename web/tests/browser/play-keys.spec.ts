import { PrivateKey } from "@wharfkit/antelope";
import { cellName } from "../../src/game/geometry";
import { expect, test } from "./support/fixtures";
import { FIVE, offer, place, startMatch } from "./support/matches";
import { withCloudWallet } from "./support/public-page";
import { cpuOf, RELAY, relayRows, withRelay } from "./support/relay";
import type { Visitor } from "./support/visitor";

async function playWithWallet(player: Visitor, cell: string, cause: string): Promise<void> {
  await player.play(cell);
  await expect(player.page.getByRole("dialog")).toContainText(cause);
  await player.confirm("Open wallet");
  await player.sees(cell, /last move/);
}

test("a 40-move match and its rematch take one pop-up a player each", async ({ chain, open }) => {
  test.slow();
  const [ann, ben] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const [host, hostWallet] = await withCloudWallet(chain, open, ann);
  await expect(host.button("Play key: not set up")).toBeVisible();
  await host.choose(/Five in a row/);
  await host.button("Play now").click();
  const id = await host.gameId();
  const [guest, guestWallet] = await withCloudWallet(chain, open, ben, { game: id });
  const windows = [host, guest].map(({ page }) => {
    const opened: unknown[] = [];
    page.on("popup", (popUp) => opened.push(popUp));
    return opened;
  });
  await expect(guest.button("Play key: not set up")).toBeVisible();
  await guest.button("Join this game").click();
  const { first } = await chain.tossed(id);
  const [x, o] = first === ann ? [host, guest] : [guest, host];

  // Neither has any CPU. Stones a column apart make no line, until O's five in the last row.
  await chain.send(cpuOf(ann, 0), cpuOf(ben, 0));
  const scattered = (index: number) => Math.floor(index / 8) * 30 + (index % 8) * 2;
  for (let turn = 0; turn < 20; turn++) {
    await x.play(cellName(15, scattered(turn)));
    await o.play(cellName(15, turn < 15 ? scattered(turn + 24) : 195 + turn));
  }
  await expect(o.headline).toHaveText("You won");
  expect((await chain.row(id)).moves).toHaveLength(40);
  expect([hostWallet.popUps, guestWallet.popUps]).toEqual([[["seek", "setkey"]], [["accept", "setkey"]]]);

  await chain.send(cpuOf(ann, null), cpuOf(ben, null));
  await x.button("Rematch").click();
  await o.button("Accept the rematch").click();
  await expect(o.page).not.toHaveURL(new RegExp(id));
  await o.play("H8");
  await x.play("H7");
  await o.button("Resign").click();
  await o.confirm("Resign");
  await expect(x.headline).toHaveText("You won");
  expect([hostWallet.popUps.slice(1), guestWallet.popUps.slice(1)]).toEqual([[["rematch"]], [["rematch"]]]);
  // The host's first window opened before the count began.
  expect(windows.map((opened) => opened.length)).toEqual([1, 2]);
});

test("whatever stops the key, the wallet takes over from a click and no move is lost or repeated", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [], { ...FIVE, moveSeconds: 86_400 });
  const [player, wallet] = await withCloudWallet(chain, open, host, { game: id });
  let reply = 200;
  const opponentMoves = () => {
    reply += 2;
    return place(chain, id, reply);
  };
  await expect(player.button("Play key: not set up")).toBeVisible();
  await player.play("A15");
  await expect(player.button("Play key: in use")).toBeVisible();
  await opponentMoves();

  await chain.send([RELAY, "setkey", host, { owner: host, key: PrivateKey.generate("K1").toPublic() }]);
  await playWithWallet(player, "C15", "Your play key was replaced");
  await opponentMoves();

  await withRelay(chain, { key_seconds: 3600 }, async () => {
    await chain.send([RELAY, "dropkey", host, { owner: host }]);
    await playWithWallet(player, "E15", "Your play key was removed");
  });
  await opponentMoves();
  await player.play("G15");
  await player.sees("G15", /last move/);
  await opponentMoves();

  // The page knows of an expiry beforehand, so the move's own click opens the wallet.
  await chain.skip(3600);
  await expect(player.button("Play key: not set up")).toBeVisible();
  await player.play("I15");
  await expect(player.button("Play key: in use")).toBeVisible();
  await opponentMoves();

  await chain.send(cpuOf(RELAY, 0));
  await playWithWallet(player, "K15", "out of CPU").finally(() => chain.send(cpuOf(RELAY, null)));
  await player.button("Play key: paused").click();
  await expect(player.page.getByRole("dialog")).toContainText(/signs each move until .*\d:\d\d/);
  await player.confirm("Close");
  await opponentMoves();
  await chain.skip(120);
  await expect(player.button("Play key: in use")).toBeVisible();

  await withRelay(chain, { units_per_player: 1 }, async () => {
    // The skipped hour may have crossed midnight, and with it the allowance.
    const keys = await relayRows(chain, "keys");
    const today = Math.floor((await chain.now()) / 86_400);
    if (keys.find(({ owner }) => owner === host)?.day !== today) {
      await player.play("A13");
      await player.sees("A13", /last move/);
      await opponentMoves();
    }
    await playWithWallet(player, "M15", "You have used today's free moves");
  });
  const renewing = ["play", "setkey"];
  expect(wallet.popUps).toEqual([renewing, renewing, renewing, renewing, ["play"], ["play"]]);
  expect((await chain.row(id)).moves.filter((cell) => cell < 15)).toEqual([0, 2, 4, 6, 8, 10, 12]);
});

test("a full relay stops no match, and a key can be turned off", { tag: "@firefox" }, async ({
  chain,
  open,
}) => {
  const [host, me] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  const id = await offer(chain, host, { challenger: me, first: "challenger" });
  const [player, wallet] = await withCloudWallet(chain, open, me, { game: id });
  await expect(player.button("Play key: not set up")).toBeVisible();
  await withRelay(chain, { key_slots: 0 }, async () => {
    await player.button("Accept").click();
    await expect(player.page.locator(".notice")).toContainText(
      /The relay has no room.*Your wallet signs each move/,
    );
    await player.play("A3");
    await player.sees("A3", /last move/);
  });
  await place(chain, id, 3);

  await player.page.reload();
  await expect(player.button("Play key: not set up")).toBeVisible();
  await player.play("B3");
  await player.button("Play key: in use").click();
  await expect(player.page.getByRole("dialog")).toContainText(/ends on .*\d{4}.*cannot spend your tokens/);
  await player.confirm("Turn off");
  await expect(player.page.locator(".notice")).toContainText("The play key is off");
  expect((await relayRows(chain, "keys")).map(({ owner }) => owner)).not.toContain(me);

  await place(chain, id, 4);
  await player.page.reload();
  await expect(player.button("Play key: off")).toBeVisible();
  await player.play("C1");
  await player.sees("C1", /last move/);
  expect(wallet.popUps).toEqual([["accept", "setkey"], ["play"], ["play", "setkey"], ["dropkey"], ["play"]]);
});

test("a reward that is owed is claimed in the next wallet transaction, and never at its cost", async ({
  chain,
  open,
}) => {
  await chain.configure({ funded_rows: 0 });
  const { id, host } = await startMatch(chain, [0, 3, 1, 4, 2]);
  const [player, wallet] = await withCloudWallet(chain, open, host, { game: id });
  await expect(player.button("Claim 10 TIC")).toBeVisible();

  // There is RAM for a chat line, but not for a balance row beside it.
  await chain.leaveNoFreeRam(host, 400);
  await player.say("gg");
  await expect(player.page.getByRole("dialog")).toContainText("Not enough RAM");
  await player.confirm("Open wallet");
  await expect(player.chatLog).toContainText("gg");

  await chain.send(["eosio", "setacctram", "eosio", { account: host, ram_bytes: 65_536 }]);
  await player.page.reload();
  await expect(player.button("Claim 10 TIC")).toBeVisible();
  await player.say("again?");
  await expect.poll(() => chain.balance(host)).toBe("10.0000 TIC");
  expect(wallet.popUps).toEqual([["open", "say", "claim"], ["say"], ["open", "say", "claim"]]);
});

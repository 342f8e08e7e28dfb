import { expect, test } from "./support/fixtures";
import { act, FIVE, offer, place, startMatch } from "./support/matches";
import { nodeError, timesOut } from "./support/node-faults";
import { isPush, losesReply, only, proxyTo, type Request } from "./support/proxy";
import { withCloudWallet } from "./support/public-page";
import { cpuOf } from "./support/relay";
import { watchTexts } from "./support/watching";

const needsDatabase = ({ method }: Request) => method !== "get_info";

test("a node that has broken down is left for a healthy one, and is reported when there is none", async ({
  chain,
  open,
}) => {
  const { id, host } = await startMatch(chain, [0, 3]);
  const breakdowns = [timesOut, nodeError("exception", "Unknown Exception"), nodeError("exception")];
  const broken = await Promise.all(
    breakdowns.map((fault) => proxyTo(chain.nodeUrl, only(needsDatabase, fault))),
  );
  const healthy = await proxyTo(chain.nodeUrl);
  const nodeUrls = [...broken, healthy].map(({ url }) => url);
  const player = await open({ as: host, game: id, config: { nodeUrls } });
  const problems = await watchTexts(player.page, ".notice.problem");
  await player.play("B3");
  await player.sees("B3", /last move/);

  healthy.set(only(needsDatabase, timesOut));
  await expect(player.alert).toContainText("Cannot reach the node");
  await expect(player.page.locator(".network")).toHaveAttribute("data-online", "false");
  broken[1]?.set();
  await place(chain, id, 4);
  await player.play("C3");
  await expect(player.headline).toHaveText("You won");
  expect((await problems()).flat()).toEqual([]);
});

test("a breakdown after a transaction, or a bot's long reply, makes no second game and rests no key", async ({
  chain,
  open,
}) => {
  const me = await chain.newAccount("ann");
  const proxy = await proxyTo(chain.nodeUrl, only(isPush, losesReply(timesOut), 1));
  const [player, wallet] = await withCloudWallet(chain, open, me, { config: { nodeUrl: proxy.url } });
  await expect(player.button("Play key: not set up")).toBeVisible();
  const problems = await watchTexts(player.page, ".notice.problem");
  await player.choose(/Five in a row/);
  await player.button("Play the bot").click();
  const id = await player.gameId();
  await expect(player.button("Play key: in use")).toBeVisible();
  const playsAndIsAnswered = async (cell: string, then = async () => {}) => {
    await expect(player.headline).toHaveText("Your turn");
    await player.play(cell);
    await then();
    await player.sees(cell, new RegExp(`^${cell}, [XO]$`));
  };

  proxy.set(only(isPush, losesReply(timesOut), 1));
  await playsAndIsAnswered("A1");

  // No bot overruns reliably, so the proxy answers a key's transactions in the node's words.
  const overrun =
    "transaction 12ab was executing for too long 20061us reached trx specified max_cpu_usage_ms 20000us";
  const isKeyed = (request: Request) => isPush(request) && /"packed_trx":"\w{20}4014/.test(request.body);
  proxy.set(only(isKeyed, nodeError("tx_cpu_usage_exceeded", overrun)));
  await playsAndIsAnswered("O1", async () => {
    await expect(player.page.getByRole("dialog")).toContainText("as a bot's reply can");
    await player.confirm("Open wallet");
  });
  proxy.set();
  await playsAndIsAnswered("O15");

  expect(wallet.popUps).toEqual([["offer", "setkey"], ["play"]]);
  expect((await chain.queries.gamesOf(me, "host", 10)).games.map((game) => game.id)).toEqual([id]);
  expect((await problems()).flat()).toEqual([]);
});

test("a lack of CPU or RAM is named at the first refusal, and costs no play key", async ({ chain, open }) => {
  const [me, rival] = [await chain.newAccount("ann"), await chain.newAccount("ben")];
  await startMatch(chain, [], { host: rival, challenger: me });
  await act(chain, "abort", await offer(chain, me, { ...FIVE, challenger: rival }), me);
  await chain.send(cpuOf(me, 0));
  const [player, wallet] = await withCloudWallet(chain, open, me);
  const dialog = player.page.getByRole("dialog");
  await expect(player.button("Play key: not set up")).toBeVisible();
  await player.button("Play the bot").click();
  await expect(dialog).toContainText(/Not enough CPU.*PowerUp/);
  await player.confirm("Cancel");

  await chain.send(cpuOf(me, null));
  await chain.leaveNoFreeRam(me);
  await player.button("Play the bot").click();
  await expect(dialog).toContainText(/Not enough RAM.*Closing your finished game/);
  await player.confirm("Close and play");
  await player.gameId();
  await expect(player.button("Play key: in use")).toBeVisible();
  const start = ["offer", "setkey"];
  expect(wallet.popUps).toEqual([start, start, ["close", ...start]]);
});

// Four pages race each other behind unreliable nodes. `npm run soak` runs many rounds; SEED picks the faults.
import { cellName } from "../../src/game/geometry";
import { otherSeat } from "../../src/game/model";
import type { Chain } from "./support/chain";
import { expect, test } from "./support/fixtures";
import { dice, unreliable } from "./support/node-faults";
import { proxyTo } from "./support/proxy";
import type { Visitor } from "./support/visitor";
import { watchTexts } from "./support/watching";

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEED = Number(process.env.SEED ?? 1);
const FIRST_WINS = [0, 3, 1, 4, 2];
/** True whenever it is shown: the count of games would give away a transaction that was sent after all. */
const UNANSWERED = /^The node did not answer Nothing was sent/;

class Club {
  /** The games that the presses so far should have made. */
  games = 0;
  lostRaces = 0;

  constructor(
    private readonly chain: Chain,
    readonly players: Map<string, Visitor>,
  ) {}

  all<Result>(work: (player: Visitor, name: string) => Promise<Result>, names = [...this.players.keys()]) {
    return Promise.all(names.map((name) => work(this.players.get(name) as Visitor, name)));
  }

  async visit(player: Visitor, hash: string): Promise<void> {
    await player.page.evaluate((to) => location.assign(to), hash);
  }

  /** Presses a button that starts a game, and again only when the page says that no node answered. */
  async enter(player: Visitor, button: string | RegExp): Promise<string> {
    const here = player.page.url();
    const unanswered = player.alert.filter({ hasText: UNANSWERED });
    do {
      await player.button(button).click();
      await expect.poll(async () => player.page.url() !== here || (await unanswered.isVisible())).toBe(true);
    } while (player.page.url() === here);
    return player.gameId();
  }

  /** Both play through their pages, and the opener must win by a line. Returns the winner. */
  async playOut(id: string): Promise<string> {
    await expect.poll(async () => (await this.chain.row(id)).phase).toBe("playing");
    const game = await this.chain.row(id);
    const starter = game.starter ?? "host";
    const names: [string, string] = [game[starter], game[otherSeat(starter)]];
    for (const [ply, cell] of FIRST_WINS.entries()) {
      const player = this.players.get(ply % 2 ? names[1] : names[0]) as Visitor;
      const reply = FIRST_WINS[ply - 1];
      if (reply !== undefined) await player.sees(cellName(3, reply), /last move/);
      await player.play(cellName(3, cell));
    }
    await this.all(
      (player, name) => expect(player.headline).toHaveText(name === names[0] ? "You won" : "You lost"),
      names,
    );
    expect(await this.chain.row(id)).toMatchObject({ moves: FIRST_WINS, reason: "line" });
    return names[0];
  }

  /** Everybody presses at once, and must end up in pairs. */
  async pairBy(button: string | RegExp): Promise<string[]> {
    const ids = [...new Set(await this.all((player) => this.enter(player, button)))];
    expect(ids).toHaveLength(2);
    this.games += 2;
    return Promise.all(ids.map((id) => this.playOut(id)));
  }

  /** Moves all of one account's TIC to another. */
  async pour(from: string, to: string): Promise<void> {
    const [quantity, settings] = [await this.chain.balance(from), await this.chain.settings()];
    await this.chain.send([settings.token_account, "transfer", from, { from, to, quantity, memo: "" }]);
  }

  async claim(player: Visitor, owner: string): Promise<void> {
    await player.button(/^Claim/).click();
    await expect(player.button(/^Claim/)).toHaveCount(0);
    expect((await this.chain.queries.player(owner))?.owed).toBe("0.0000 TIC");
  }

  async raceForSeat(host: string): Promise<void> {
    const rivals = [...this.players.keys()].filter((name) => name !== host);
    const id = await this.enter(this.players.get(host) as Visitor, "Play now");
    this.games++;
    await this.all((player) => this.visit(player, `#/game/${id}`), rivals);
    await this.all((player) => expect(player.button("Join this game")).toBeEnabled(), rivals);
    await this.all((player) => player.button("Join this game").dispatchEvent("click"), rivals);
    await expect.poll(async () => (await this.chain.row(id)).challenger).not.toBe("");
    const { challenger } = await this.chain.row(id);
    const losers = rivals.filter((name) => name !== challenger);
    await this.all((player) => expect(player.alert).toContainText("The seat is taken"), losers);
    this.lostRaces += losers.length;
    await this.playOut(id);
  }

  async raceForBot(): Promise<void> {
    await this.all(async (player, name) => {
      const id = await this.enter(player, "Play the bot");
      expect(await this.chain.row(id)).toMatchObject({ host: name, botLevel: "easy" });
      await this.chain.send(this.chain.game("abort", name, { game_id: id, by: name }));
    });
    this.games += this.players.size;
  }
}

test(`four pages race through offers, seats, rematches and claims (seed ${SEED})`, async ({
  chain,
  open,
}) => {
  test.setTimeout(ROUNDS * 480_000);
  const unlimited = { games_per_host: 0, wins_per_player: 0, wins_per_day: 0, requests_per_player: 0 };
  await chain.configure({ ...unlimited, funded_rows: 0 });
  const roll = dice(SEED);
  const vault = await chain.newAccount("vault");
  const club = new Club(chain, new Map());
  const proxies = [];
  for (const stem of ["ann", "ben", "cat", "dan"]) {
    const as = await chain.newAccount(stem, 1_000_000);
    const nodes = await Promise.all(
      [0, 1].map(() => proxyTo(chain.nodeUrl, unreliable(dice(Math.floor(roll() * 1e9))))),
    );
    proxies.push(...nodes);
    club.players.set(as, await open({ as, config: { nodeUrls: nodes.map(({ url }) => url) } }));
  }
  await club.all((player) => expect(player.button("Play key: not set up")).toBeVisible());
  const watched = await club.all(({ page }) => watchTexts(page, ".notice.problem"));
  const nextId = async () => Number((await chain.queries.ledger())?.next_id);
  const firstId = await nextId();
  const toLobby = () => club.all((player) => club.visit(player, "#/"));

  for (let round = 0; round < ROUNDS; round++) {
    // With an empty treasury, every reward is owed.
    await club.pour(chain.config.gameAccount, vault);
    await club.raceForBot();
    await toLobby();
    await club.raceForSeat([...club.players.keys()][Math.floor(roll() * 4)] ?? "");
    await toLobby();
    await club.pairBy("Play now");
    const winners = await club.pairBy(/^(Rematch|Accept the rematch)$/);
    await club.pour(vault, chain.config.gameAccount);
    await club.all((player, name) => club.claim(player, name), winners);
    await toLobby();
    expect((await nextId()) - firstId).toBe(club.games);
    const shown = (await Promise.all(watched.map((texts) => texts()))).flat(2);
    const others = shown.filter((text) => !UNANSWERED.test(text));
    expect(others).toEqual(new Array(club.lostRaces).fill(expect.stringMatching(/^The seat is taken/)));
    const requests = proxies.reduce((sum, proxy) => sum + proxy.requests.length, 0);
    console.log(
      `${club.games} games, ${requests} requests, ${shown.length - others.length} presses unanswered`,
    );
  }
});

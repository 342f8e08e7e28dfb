import * as t from "#messages/tournamentRefusals";
import type { Command } from "../commands";
import { symbolOf, unitsOf } from "../game/money";
import type { Actions } from "../generated/tournaments";
import { Problem } from "../problems";
import type { Services } from "../services";
import { type Call, findTrace } from "../wallet/calls";
import { contractRam, organiserRam, shortfall } from "./costs";
import { keyAdvice, owedTo } from "./entering";
import { type Announcement, type Entry, entryOf, type Tournament } from "./model";
import { type TournamentReads, versionOf } from "./reads";

function announcementOf(organiser: string, terms: Announcement): Actions["announce"] {
  const { title, format, rounds, games, admission, size, rule, opening, rated, fee, prizes } = terms;
  return {
    ...{ organiser, title, format, rounds, games, admission, size, rule, opening, rated, fee, prizes },
    max_players: terms.maxPlayers,
    starts: new Date(terms.starts * 1000).toISOString().slice(0, 19),
    break_seconds: terms.breakSeconds,
    win_length: terms.winLength,
    clock_seconds: terms.clockSeconds,
    increment_seconds: terms.incrementSeconds,
    move_seconds: terms.moveSeconds,
  };
}

/** What `me` sends to the tournaments contract. Each resolves once a table shows its effect. */
export class TournamentCommands {
  constructor(
    private readonly services: Services,
    private readonly reads: TournamentReads,
    private readonly me: string,
  ) {}

  /** Buys whatever RAM is lacking with it, and returns its id. */
  async announce(terms: Announcement): Promise<string> {
    const { me, reads } = this;
    const { free } = await this.services.cache.get(reads.ramMarket(me));
    const lacking = {
      [me]: shortfall(organiserRam(terms), free.organiser ?? 0),
      [reads.account]: shortfall(contractRam(terms), free.contract),
    };
    const purchases = Object.entries(lacking).flatMap(([receiver, bytes]): Call[] =>
      bytes
        ? [
            {
              contract: "system",
              account: "eosio",
              name: "buyrambytes",
              data: { payer: me, receiver, bytes },
            },
          ]
        : [],
    );
    const effect = async () => {
      const before = (await reads.tables.unfinishedOf(me)).map(({ id }) => id);
      const isIt = ({ id, title }: Tournament) => title === terms.title && !before.includes(id);
      return async () => (await reads.tables.unfinishedOf(me)).find(isIt)?.id;
    };
    const calls = [...purchases, this.call("announce", announcementOf(me, terms))];
    return (await this.services.commands.run<string>({ calls, effect, changes: ["tournaments"] })).result;
  }

  /** Enters, or comes back. With it goes all that playing and winning will need. */
  async enter(tournament: Tournament, isBack: boolean): Promise<void> {
    const { me: by, services } = this;
    const { playKey, profile, status, config } = services;
    const { id, fee } = tournament;
    const enrol: Call = { contract: "game", account: config.gameAccount, name: "enrol", data: { owner: by } };
    const calls = [
      ...(profile.peek()?.record?.ladder_rating === undefined ? [enrol] : []),
      ...(await this.openBalance(id)),
      isBack || unitsOf(fee) === 0n
        ? this.call("enter", { id, by })
        : await this.transfer(fee, `enter ${id}`),
    ];
    const advice = keyAdvice(tournament, await playKey.settled(), playKey.lifetime, status.now.peek());
    const keyUntil = advice?.kind === "renew" ? advice.until : undefined;
    const isIn = async () => (await this.entry(id))?.presence === "present";
    await this.run(calls, () => isIn, { key: "start", keyUntil });
  }

  withdraw(id: string): Promise<void> {
    const isOut = async () => (await this.entry(id))?.presence !== "present";
    return this.run([this.call("withdraw", { id, by: this.me })], () => isOut);
  }

  async claim(id: string): Promise<void> {
    const { me, reads } = this;
    const { cache } = this.services;
    const isPaid = async () => {
      cache.invalidate(`tournaments/${id}/field`);
      const [sheet, purse] = await Promise.all([
        cache.fresh(reads.sheet(id)),
        cache.fresh(reads.purse(id, me)),
      ]);
      return unitsOf(sheet ? owedTo(sheet, me, purse) : (purse.debt ?? "0")) === 0n;
    };
    await this.run([...(await this.openBalance(id)), this.call("claim", { id, by: me })], () => isPaid);
  }

  /** Has the wallet grant a play key that lasts until then. */
  async renewKey(until: number): Promise<void> {
    const { commands, playKey } = this.services;
    const setKey = playKey.request(true, until);
    if (!setKey) return;
    const effect = async () => {
      const before = (await playKey.reread())?.expires;
      // The relay may have no key to give, and then its table stays as it was.
      return async (isInBlock: boolean) =>
        (await playKey.reread())?.expires !== before || isInBlock || undefined;
    };
    const { forecast } = await commands.run({ calls: [setKey], effect, changes: [] });
    const state = await playKey.requested(findTrace(forecast, setKey.account, "setkey")?.return_value_data);
    if (state.kind === "resting") throw new Problem(t.noKey, state.why);
  }

  /** Somebody else's `advance` does as well as ours. As a chore, it never opens the wallet. */
  async advance(before: Tournament, isChore: boolean): Promise<void> {
    const { id } = before;
    const look = async (isInBlock: boolean) => {
      const now = await this.reads.tables.tournament(id);
      return !now || versionOf(now) !== versionOf(before) || isInBlock || undefined;
    };
    await this.services.commands.run({
      calls: [this.call("advance", { id, by: this.me })],
      effect: () => look,
      changes: [`tournaments/${id}`],
      key: "sign",
      isChore,
      isTurn: isChore,
    });
  }

  admit(id: string, players: string[], admitted: boolean): Promise<void> {
    const areListed = async () => {
      const listed = await this.reads.tables.admissions(id);
      return players.every((name) => listed.some((row) => row.player === name && row.admitted === admitted));
    };
    return this.run([this.call("admit", { id, players, admitted })], () => areListed);
  }

  async sponsor(id: string, amount: string): Promise<void> {
    const sponsored = async () => unitsOf((await this.reads.tables.tournament(id))?.sponsored ?? "0");
    await this.run([await this.transfer(amount, `prize ${id}`)], async () => {
      const before = await sponsored();
      return async () => (await sponsored()) > before;
    });
  }

  cancel(id: string): Promise<void> {
    const isOff = async () => (await this.reads.tables.tournament(id))?.status === "cancelled";
    return this.run([this.call("cancel", { id })], () => isOff);
  }

  remove(id: string): Promise<void> {
    const isGone = async () => !(await this.reads.tables.tournament(id));
    return this.run([this.call("remove", { id })], () => isGone);
  }

  private async run(
    calls: Call[],
    watch: () => (() => Promise<boolean>) | Promise<() => Promise<boolean>>,
    more?: Pick<Command<true>, "key" | "keyUntil">,
  ): Promise<void> {
    const effect = async () => {
      const hasHappened = await watch();
      return async () => (await hasHappened()) || undefined;
    };
    await this.services.commands.run({
      calls,
      effect,
      changes: ["tournaments", `players/${this.me}`],
      ...more,
    });
  }

  private async entry(id: string): Promise<Entry | undefined> {
    const { tables } = this.reads;
    const tournament = await tables.tournament(id);
    return tournament && entryOf({ entries: await tables.entries(tournament) }, this.me);
  }

  private async token(): Promise<{ account: string; like: string }> {
    const config = await this.services.cache.get(this.reads.config());
    if (!config) throw new Problem(t.refused, t.notSetUp);
    return { account: config.token_account, like: config.max_fee };
  }

  /** The contract pays only into a balance row that exists. */
  private async openBalance(id: string): Promise<Call[]> {
    const { balance } = await this.services.cache.get(this.reads.purse(id, this.me));
    if (balance) return [];
    const { account, like } = await this.token();
    const data = { owner: this.me, symbol: symbolOf(like), ram_payer: this.me };
    return [{ contract: "token", account, name: "open", data }];
  }

  private async transfer(quantity: string, memo: string): Promise<Call> {
    const data = { from: this.me, to: this.reads.account, quantity, memo };
    return { contract: "token", account: (await this.token()).account, name: "transfer", data };
  }

  private call<Name extends keyof Actions>(name: Name, data: Actions[Name]): Call {
    return { contract: "tournaments", account: this.reads.account, name, data } as Call;
  }
}

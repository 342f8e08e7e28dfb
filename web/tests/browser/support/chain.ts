import { expect } from "@playwright/test";
import {
  type ABI,
  Action,
  APIClient,
  PrivateKey,
  Serializer,
  SignedTransaction,
  Transaction,
  UInt64,
} from "@wharfkit/antelope";
import { Connection } from "../../../src/chain/connection";
import { Queries, type Settings } from "../../../src/chain/queries";
import type { Config } from "../../../src/config";
import { positionOf } from "../../../src/game/geometry";
import { type Game, otherSeat, type Setup } from "../../../src/game/model";
import type { PlayProcess } from "./play-process";

const GAMES_PER_TRANSACTION = 50;

export type Step = [account: string, name: string, actor: string, data: object];

export interface Match {
  id: string;
  /** Who won the toss. */
  first: string;
  second: string;
}

export function idFrom(returnValue: string): string {
  return String(Serializer.decode({ data: returnValue, type: UInt64 }));
}

/** Sets the scene at the producer and checks on it there, with the development key that controls every account. */
export class Chain {
  /** The page's node, which makes no blocks. */
  readonly nodeUrl: string;
  /** Once a page is open, whatever is sent waits until the pages' node shows it. */
  hasPages = false;
  readonly queries: Queries;
  readonly client: APIClient;
  readonly key: PrivateKey;
  private readonly abis = new Map<string, ABI>();
  private serial = 0;
  private lastBlock = 0;

  constructor(
    readonly play: PlayProcess,
    readonly config: Config,
  ) {
    this.nodeUrl = config.nodeUrls[0] ?? "";
    this.client = new APIClient({ url: play.producerUrl });
    this.queries = new Queries(new Connection([play.producerUrl], config.chainId), config.gameAccount);
    this.key = PrivateKey.from(config.localAccounts[0]?.privateKey ?? "");
  }

  /** Sends one transaction, and returns each action's packed return value. */
  async send(...steps: Step[]): Promise<string[]> {
    const values = await this.push(steps);
    if (this.hasPages) await this.catchUp();
    return values;
  }

  /** Waits until the page's node shows everything that was sent here. */
  async catchUp(): Promise<void> {
    const node = new APIClient({ url: this.nodeUrl });
    const head = async () => Number((await node.v1.chain.get_info()).head_block_num);
    await expect.poll(head, { intervals: [50] }).toBeGreaterThanOrEqual(this.lastBlock);
  }

  private async push(steps: Step[]): Promise<string[]> {
    // Encoding is slow, so a step that is repeated is encoded once.
    const encoded = new Map<Step, Action>();
    for (const step of new Set(steps)) encoded.set(step, await this.action(step));
    const actions = steps.flatMap((step) => encoded.get(step) ?? []);
    const info = await this.client.v1.chain.get_info();
    // A new expiry each time keeps equal transactions apart.
    const header = info.getTransactionHeader(600 + (this.serial++ % 2000));
    const transaction = Transaction.from({ ...header, actions });
    const signatures = [this.key.signDigest(transaction.signingDigest(info.chain_id))];
    const { processed } = await this.client.v1.chain
      .send_transaction(SignedTransaction.from({ ...transaction, signatures }))
      .catch((error) => Promise.reject(new Error(error.details?.[0]?.message, { cause: error })));
    this.lastBlock = Math.max(this.lastBlock, processed.block_num);
    return processed.action_traces.map(
      (trace: { return_value_hex_data: string }) => trace.return_value_hex_data,
    );
  }

  async action([account, name, actor, data]: Step): Promise<Action> {
    const authorization = [{ actor, permission: "active" }];
    return Action.from({ account, name, authorization, data }, await this.abi(account));
  }

  game(name: string, actor: string, data: object): Step {
    return [this.config.gameAccount, name, actor, data];
  }

  async newAccount(stem: string, ramBytes = 65_536): Promise<string> {
    const digits = [...(this.serial++).toString(5)].map((digit) => Number(digit) + 1);
    const name = stem.slice(0, 12 - digits.length) + digits.join("");
    const authority = {
      threshold: 1,
      keys: [{ key: this.key.toPublic(), weight: 1 }],
      accounts: [],
      waits: [],
    };
    const stake = { stake_net_quantity: "100.00000000 WAX", stake_cpu_quantity: "100.00000000 WAX" };
    await this.send(
      ["eosio", "newaccount", "eosio", { creator: "eosio", name, owner: authority, active: authority }],
      ["eosio", "buyrambytes", "eosio", { payer: "eosio", receiver: name, bytes: ramBytes }],
      ["eosio", "delegatebw", "eosio", { from: "eosio", receiver: name, ...stake, transfer: false }],
    );
    return name;
  }

  async leaveNoFreeRam(account: string, except = 0): Promise<void> {
    // The first `setacctram` may itself add a row at the account's cost.
    for (const margin of [1024, except]) {
      const params = { account_name: account };
      const used = await this.client.call<{ ram_usage: number }>({ path: "/v1/chain/get_account", params });
      await this.send(["eosio", "setacctram", "eosio", { account, ram_bytes: used.ram_usage + margin }]);
    }
  }

  async settings(): Promise<Settings> {
    const settings = await this.queries.settings();
    if (!settings) throw new Error("the local game has no settings");
    return settings;
  }

  async configure(changes: Partial<Settings>): Promise<void> {
    const before = await this.settings();
    await this.send(this.game("setconfig", this.config.gameAccount, { ...before, ...changes }));
  }

  async balance(name: string): Promise<string | undefined> {
    return this.queries.balance(name, await this.settings());
  }

  async now(): Promise<number> {
    return (await this.client.v1.chain.get_info()).head_block_time.toMilliseconds() / 1000;
  }

  async skip(seconds: number): Promise<void> {
    const target = (await this.now()) + seconds;
    this.play.addSeconds(seconds);
    await expect.poll(() => this.now()).toBeGreaterThanOrEqual(target);
    this.lastBlock = Number((await this.client.v1.chain.get_info()).head_block_num);
    await this.catchUp();
  }

  newGameStep(host: string, setup: Partial<Setup> = {}): Step {
    const { challenger = "", size = 3, winLength = 3, moveSeconds = 3600, botLevel = "" } = setup;
    const data = {
      host,
      challenger,
      size,
      win_length: winLength,
      move_seconds: moveSeconds,
      bot_level: botLevel,
    };
    return this.game("newgame", host, data);
  }

  async newGame(host: string, setup?: Partial<Setup>): Promise<string> {
    const [value = ""] = await this.send(this.newGameStep(host, setup));
    return idFrom(value);
  }

  /** Stores many games at once. The host needs the RAM, and the limits must allow them. */
  async storeGames(count: number, host: string, setup?: Partial<Setup>): Promise<void> {
    const batch = new Array<Step>(GAMES_PER_TRANSACTION).fill(this.newGameStep(host, setup));
    for (let left = count; left > 0; left -= batch.length) await this.push(batch.slice(0, left));
    await this.catchUp();
  }

  async row(id: string): Promise<Game> {
    const game = await this.queries.game(id);
    if (!game) throw new Error(`game ${id} is not stored`);
    return game;
  }

  async tossed(id: string): Promise<Match> {
    await expect.poll(async () => (await this.row(id)).starter, { intervals: [100] }).toBeDefined();
    const game = await this.row(id);
    // The oracle's answer may be in the block that is still being made.
    this.lastBlock = Number((await this.client.v1.chain.get_info()).head_block_num) + 1;
    const starter = game.starter ?? "host";
    return { id, first: game[starter], second: game[otherSeat(starter)] };
  }

  /** A game between two fresh accounts, with `cells` already played. */
  async match(cells: number[] = [], setup: Partial<Setup> = {}): Promise<Match> {
    const [host, challenger] = [await this.newAccount("ann"), await this.newAccount("ben")];
    const match = await this.tossed(await this.newGame(host, { challenger, ...setup }));
    await this.move(match, ...cells);
    return match;
  }

  /** Plays cells for whoever is on turn. */
  async move({ id, first, second }: Match, ...cells: number[]): Promise<void> {
    const { moves, size } = await this.row(id);
    const steps = cells.map((cell, index) => {
      const by = (moves.length + index) % 2 === 0 ? first : second;
      return this.game("move", by, { game_id: id, by, ...positionOf(size, cell) });
    });
    if (steps.length > 0) await this.send(...steps);
  }

  private async abi(account: string): Promise<ABI> {
    const abi = this.abis.get(account) ?? ((await this.client.v1.chain.get_abi(account)).abi as ABI);
    this.abis.set(account, abi);
    return abi;
  }
}

import type { Game } from "../game/model";
import { gameFromRow } from "../game/rows";
import * as tictactoe from "../generated/tictactoe";
import type * as token from "../generated/token";
import type { Connection } from "./connection";
import { isRefusal } from "./errors";
import { Lists } from "./lists";
import { type Range, readPage } from "./paging";
import { exactly, nameKey, type Query, rowIfAny, symbolKey, type TableReader, tableReader } from "./table";

export type Settings = tictactoe.Tables["config"];
export type Ledger = tictactoe.Tables["ledger"];
export type Player = tictactoe.Tables["players"];
export type Message = tictactoe.Tables["chat"];

const ROLE_INDEX = { host: "secondary", challenger: "tertiary" } as const;

/** Everything that the page reads from the chain. No query's cost grows with the size of a table. */
export class Queries {
  readonly lists: Lists;
  private readonly read: TableReader<tictactoe.Tables>;

  constructor(
    private readonly connection: Connection,
    private readonly gameAccount: string,
  ) {
    this.read = tableReader(connection, gameAccount, tictactoe.flags);
    this.lists = new Lists(this.read, gameAccount);
  }

  async settings(): Promise<Settings | undefined> {
    return (await this.read("config", { limit: 1 })).rows[0];
  }

  async ledger(): Promise<Ledger | undefined> {
    return (await this.read("ledger", { limit: 1 })).rows[0];
  }

  async player(name: string): Promise<Player | undefined> {
    const key = nameKey(name);
    return (await this.read("players", { lower: key, upper: key, limit: 1 })).rows[0];
  }

  async isBlocked(name: string): Promise<boolean> {
    return (await rowIfAny(this.read("blocked", exactly(nameKey(name))))) !== undefined;
  }

  async game(id: string): Promise<Game | undefined> {
    const [row] = (await this.read("games", { lower: BigInt(id), upper: BigInt(id), limit: 1 })).rows;
    return row && gameFromRow(row, this.gameAccount);
  }

  async chat(gameId: string): Promise<Message[]> {
    return (await this.read("chat", { scope: BigInt(gameId), reverse: true, limit: 100 })).rows.reverse();
  }

  /** Undefined when the account has no balance row for the reward token. */
  async balance(name: string, settings: Settings): Promise<string | undefined> {
    return (await this.tokenRow("accounts", settings, nameKey(name)))?.balance;
  }

  async tokenExists(settings: Settings): Promise<boolean> {
    return (await this.tokenRow("stat", settings)) !== undefined;
  }

  async accountExists(account_name: string): Promise<boolean> {
    try {
      await this.connection.read("get_account", { account_name });
      return true;
    } catch (error) {
      if (isRefusal(error, "missing")) return false;
      throw error;
    }
  }

  /**
   * A player's games in one role, up to `depth` from each end. Anyone can challenge a player, so reading
   * the oldest as well keeps a flood of new challenges from burying the games that came before it.
   */
  async gamesOf(
    name: string,
    role: "host" | "challenger",
    depth: number,
  ): Promise<{ games: Game[]; complete: boolean }> {
    const key = nameKey(name);
    const end = (reverse: boolean) =>
      readPage(this.gamesUnder(key, { index: ROLE_INDEX[role], reverse }), { size: depth });
    const newest = await end(true);
    if (!newest.next) return { games: newest.rows, complete: true };
    const seen = new Set(newest.rows.map((game) => game.id));
    const oldest = (await end(false)).rows;
    const rest = oldest.filter((game) => !seen.has(game.id)).reverse();
    return { games: [...newest.rows, ...rest], complete: rest.length < oldest.length };
  }

  /** A player's newest games in one role, by a read that goes ahead of others. */
  async newestOf(name: string, role: "host" | "challenger", size: number): Promise<Game[]> {
    const span = { index: ROLE_INDEX[role], reverse: true, urgent: true };
    return (await readPage(this.gamesUnder(nameKey(name), span), { size })).rows;
  }

  private gamesUnder(key: bigint, span: Pick<Query, "index" | "reverse" | "urgent">): Range<Game> {
    return {
      keyOf: () => key,
      read: async (_, limit) => {
        const { rows, nextKey } = await this.read("games", { ...exactly(key), ...span, limit });
        return { rows: rows.map((row) => gameFromRow(row, this.gameAccount)), nextKey };
      },
    };
  }

  /** The reward token's row in a table of the token contract, scoped by its symbol unless told otherwise. */
  private async tokenRow<Table extends keyof token.Tables>(
    table: Table,
    settings: Settings,
    scope?: bigint,
  ): Promise<token.Tables[Table] | undefined> {
    const read = tableReader<token.Tables>(this.connection, settings.token_account);
    const key = symbolKey(settings.reward);
    // The game can run before its token is deployed, and then owes its rewards.
    return rowIfAny(read(table, { ...exactly(key), scope: scope ?? key }));
  }
}

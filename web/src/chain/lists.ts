import { type Game, hasResult } from "../game/model";
import { byHost, type HostGroup } from "../game/ordering";
import { gameFromRow } from "../game/rows";
import type { Tables } from "../generated/tictactoe";
import { type Cursor, merged, type Page, type Range, readPage } from "./paging";
import { nameKey, type TableReader } from "./table";

type Player = Tables["players"];

/** An index key is 16 bits that sort first, above an id or the start of a name. */
const LOW_BITS = 48n;
const LAST_ID = (1n << LOW_BITS) - 1n;
/** The top bits of the matches' index. Open seats have 0. */
const GROUPS = { people: 1n, bots: 2n, over: 4n };
const WATCH_ORDER = [GROUPS.people, GROUPS.bots, GROUPS.over];
/** Unlisted and blocked players have this in the top bits of both leaderboards' keys. */
const UNLISTED = 65535;
const MOST_BLOCKED = 1000;

export type Ranking = "ladder" | "rating";

export function ratingIn(ranking: Ranking, player: Player): number {
  return (ranking === "ladder" ? player.ladder_rating : player.rating) ?? 0;
}

function watchKey(game: Game): bigint {
  const group = game.phase === "over" ? GROUPS.over : game.botLevel ? GROUPS.bots : GROUPS.people;
  return (group << LOW_BITS) | BigInt(game.id);
}

/** The lobby's public lists, each a page at a time from an index. */
export class Lists {
  constructor(
    private readonly read: TableReader<Tables>,
    private readonly gameAccount: string,
  ) {}

  /** The open seats of `size` hosts, newest first. */
  async openSeats(
    size: number,
    from: Cursor | undefined,
    show: (game: Game) => boolean,
  ): Promise<Page<HostGroup>> {
    const passed: Game[] = [];
    function isHostsFirst(game: Game): boolean {
      if (!show(game)) return false;
      const isFirst = !passed.some((earlier) => earlier.host === game.host);
      passed.push(game);
      return isFirst;
    }
    // The seats of `newgame` are in the challenger index, each under its id.
    const range = merged(this.seatsIn("fourth"), this.seatsIn("tertiary"));
    const { next } = await readPage(range, { size, from, keep: isHostsFirst });
    return { rows: byHost(passed), next };
  }

  /** The newest open seats of matches. */
  async newestSeats(count: number): Promise<Game[]> {
    return (await this.seatsIn("fourth").read(undefined, count)).rows;
  }

  /** Matches between people, then against the bot, then finished ones; the newest of each first. */
  gamesToWatch(size: number, from: Cursor | undefined, show: (game: Game) => boolean): Promise<Page<Game>> {
    const top = (group: bigint) => (group << LOW_BITS) | LAST_ID;
    const range: Range<Game> = {
      keyOf: watchKey,
      read: async (upper = top(GROUPS.people), limit) => {
        const group = upper >> LOW_BITS;
        const { rows, nextKey } = await this.games("fourth", group << LOW_BITS, upper, limit);
        const following = WATCH_ORDER.find((later) => later > group);
        return { rows, nextKey: nextKey ?? (following && top(following)) };
      },
    };
    const keep = (game: Game) => (game.phase !== "over" || hasResult(game)) && show(game);
    return readPage(range, { size, from, keep });
  }

  leaderboard(ranking: Ranking, size: number, from?: Cursor): Promise<Page<Player>> {
    const index = ranking === "ladder" ? "tertiary" : "secondary";
    const upper = (BigInt(UNLISTED) << LOW_BITS) - 1n;
    const range: Range<Player> = {
      keyOf: (player) =>
        (BigInt(UNLISTED - ratingIn(ranking, player)) << LOW_BITS) | (nameKey(player.owner) >> 16n),
      read: (lower, limit) => this.read("players", { index, lower, upper, limit }),
    };
    return readPage(range, { size, from });
  }

  async blocked(): Promise<string[]> {
    return (await this.read("blocked", { limit: MOST_BLOCKED })).rows.map((row) => row.account);
  }

  private seatsIn(index: "tertiary" | "fourth"): Range<Game> {
    return {
      keyOf: (game) => BigInt(game.id),
      read: (upper = LAST_ID, limit) => this.games(index, 1n, upper, limit),
    };
  }

  private async games(
    index: "tertiary" | "fourth",
    lower: bigint,
    upper: bigint,
    limit: number,
  ): Promise<{ rows: Game[]; nextKey?: bigint }> {
    const { rows, nextKey } = await this.read("games", { index, lower, upper, limit, reverse: true });
    return { rows: rows.map((row) => gameFromRow(row, this.gameAccount)), nextKey };
  }
}

import { type Game, hasResult, isOverdue } from "../game/model";
import { byHost, type HostGroup } from "../game/ordering";
import { gameFromRow } from "../game/rows";
import type { Tables } from "../generated/tictactoe";
import { type Cursor, merged, type Page, type Range, readPage } from "./paging";
import { nameKey, type TableReader } from "./table";

type Player = Tables["players"];

/** An index key is 16 bits that sort first, above an id or the start of a name. */
const LOW_BITS = 48n;
const LAST_ID = (1n << LOW_BITS) - 1n;
/** The top bits of the matches' index. */
const GROUPS = { seats: 0n, people: 1n, bots: 2n, over: 4n };
const BATCH = 40;
const MOST_BATCHES = 5;
/** A match in which nobody has moved for this long is not worth watching. */
const LIVE_SECONDS = 300;
const ENOUGH_LIVE = 6;
/** Unlisted and blocked players have this in the top bits of both leaderboards' keys. */
const UNLISTED = 65535;
const MOST_BLOCKED = 1000;

export type Ranking = "ladder" | "rating";

export function ratingIn(ranking: Ranking, player: Player): number {
  return (ranking === "ladder" ? player.ladder_rating : player.rating) ?? 0;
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

  /** The open seats of matches that were offered since this chain second, newest first. */
  async seatsSince(second: number): Promise<Game[]> {
    // A seat that has opened again is younger than its id says.
    const isOld = (seat: Game) => seat.round === 1 && seat.since < second;
    const seats = await this.newest(GROUPS.seats, (read) => read.some(isOld));
    return seats.filter((seat) => seat.since >= second);
  }

  /** Matches that are being played, those between people first. Then those left standing, then finished ones. */
  async gamesToWatch(now: number): Promise<Game[]> {
    const isLive = (game: Game) => !isOverdue(game, now) && now - game.since <= LIVE_SECONDS;
    const hasEnough = (read: Game[]) => read.filter(isLive).length >= ENOUGH_LIVE;
    const [people, bots, over] = await Promise.all([
      this.newest(GROUPS.people, hasEnough),
      this.newest(GROUPS.bots, () => true),
      this.newest(GROUPS.over, () => true),
    ]);
    const begun = [...people, ...bots];
    const standing = begun.filter((game) => !isLive(game)).sort((a, b) => b.since - a.since);
    return [...begun.filter(isLive), ...standing, ...over.filter(hasResult)];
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

  /** One group of matches from its newest, a batch at a time, until what has been read `suffices`. */
  private async newest(group: bigint, suffices: (read: Game[]) => boolean): Promise<Game[]> {
    const read: Game[] = [];
    let upper: bigint | undefined = (group << LOW_BITS) | LAST_ID;
    for (let batch = 0; upper !== undefined && batch < MOST_BATCHES; batch++) {
      const { rows, nextKey } = await this.games("fourth", (group << LOW_BITS) | 1n, upper, BATCH);
      read.push(...rows);
      upper = suffices(read) ? undefined : nextKey;
    }
    return read;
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

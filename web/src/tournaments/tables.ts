import type { Connection } from "../chain/connection";
import { merged, type Range } from "../chain/paging";
import { exactly, nameKey, type Query, rowIfAny, type TableReader, tableReader } from "../chain/table";
import type { Game } from "../game/model";
import { gameFromRow } from "../game/rows";
import * as tictactoe from "../generated/tictactoe";
import { flags, type Tables } from "../generated/tournaments";
import { type Entry, type RoundRow, type Tournament, tournamentFromRow } from "./model";

/** The ranges of the lobby's index. */
const GROUPS = { coming: 1n, running: 2n, settling: 3n, settled: 4n };
/** Ids this close together are read in one request. */
const SPAN = 64n;
const MOST_ENTRIES = 40;
const MOST_LISTED = 512;

export type Shelf = "coming" | "running" | "ended";

/** Every row of a range. A busy node may send them in parts. */
async function whole<Row>(
  read: (query: Query) => Promise<{ rows: Row[]; nextKey?: bigint }>,
  query: Query,
): Promise<Row[]> {
  const { rows, nextKey } = await read(query);
  return nextKey === undefined ? rows : [...rows, ...(await whole(read, { ...query, lower: nextKey }))];
}

async function byIds<Row extends { id: number | string }>(
  read: (query: Query) => Promise<{ rows: Row[]; nextKey?: bigint }>,
  ids: string[],
): Promise<Row[]> {
  const rows: Row[] = [];
  let left = ids.map(BigInt).sort((a, b) => Number(a - b));
  while (left[0] !== undefined) {
    const lower = left[0];
    const upper = left.findLast((id) => id < lower + SPAN) ?? lower;
    rows.push(...(await whole(read, { lower, upper, limit: Number(SPAN) })));
    left = left.filter((id) => id > upper);
  }
  return rows.filter(({ id }) => ids.includes(String(id)));
}

/** The tournaments contract's tables, and its games' rows. */
export class TournamentTables {
  private readonly read: TableReader<Tables>;

  constructor(
    private readonly connection: Connection,
    private readonly gameAccount: string,
    account: string,
  ) {
    this.read = tableReader(connection, account, flags);
  }

  config(): Promise<Tables["config"] | undefined> {
    return rowIfAny(this.read("config", { limit: 1 }));
  }

  async tournament(id: string): Promise<Tournament | undefined> {
    const row = await rowIfAny(this.read("tournaments", exactly(BigInt(id))));
    return row && tournamentFromRow(row);
  }

  async tournaments(ids: string[]): Promise<Tournament[]> {
    return (await byIds((query) => this.read("tournaments", query), ids)).map(tournamentFromRow);
  }

  async unfinishedOf(organiser: string): Promise<Tournament[]> {
    const query = { ...exactly(nameKey(organiser)), index: "tertiary", limit: 10 } as const;
    return (await this.read("tournaments", query)).rows.map(tournamentFromRow);
  }

  async entries({ id, entrants }: Tournament): Promise<Entry[]> {
    const base = BigInt(id) << 8n;
    const query = { lower: base, upper: base + BigInt(entrants), limit: 128 };
    return (await whole((part) => this.read("entries", part), query)).filter(({ player }) => player);
  }

  /** A player's newest. */
  async entriesOf(player: string): Promise<Entry[]> {
    const span = { ...exactly(nameKey(player)), index: "secondary", reverse: true } as const;
    const { rows } = await this.read("entries", { ...span, limit: MOST_ENTRIES });
    return rows.filter((entry) => entry.player === player);
  }

  async rounds({ id, roundsPaired }: Tournament): Promise<RoundRow[]> {
    const query = { scope: BigInt(id), upper: BigInt(roundsPaired), limit: roundsPaired };
    return roundsPaired ? whole((part) => this.read("rounds", part), query) : [];
  }

  admissions(id: string, player?: string): Promise<Tables["admissions"][]> {
    const span = player ? exactly(nameKey(player)) : { limit: MOST_LISTED };
    return whole((part) => this.read("admissions", part), { ...span, scope: BigInt(id) });
  }

  debts(player: string): Promise<Tables["debts"][]> {
    return whole((part) => this.read("debts", part), { scope: nameKey(player), limit: 100 });
  }

  async games(ids: string[]): Promise<Game[]> {
    const read = tableReader<tictactoe.Tables>(this.connection, this.gameAccount, tictactoe.flags);
    return (await byIds((query) => read("games", query), ids)).map((row) =>
      gameFromRow(row, this.gameAccount),
    );
  }

  /** The soonest start first, or the latest end. */
  shelf(shelf: Shelf): Range<Tournament> {
    if (shelf !== "ended") return this.group(GROUPS[shelf], false);
    return merged(this.group(GROUPS.settling, true), this.group(GROUPS.settled, true));
  }

  /** Its keys leave the group out, so that two groups can be merged. */
  private group(group: bigint, reverse: boolean): Range<Tournament> {
    const first = group << 56n;
    const last = first + (1n << 56n) - 1n;
    return {
      keyOf: ({ id, starts, ended }) => (BigInt(ended || starts) << 24n) | (BigInt(id) & 0xff_ffffn),
      read: async (key, limit) => {
        const from = key === undefined ? {} : { [reverse ? "upper" : "lower"]: first + key };
        const query = { index: "secondary", lower: first, upper: last, ...from, reverse, limit } as const;
        const { rows, nextKey } = await this.read("tournaments", query);
        return { rows: rows.map(tournamentFromRow), nextKey: nextKey && nextKey - first };
      },
    };
  }
}

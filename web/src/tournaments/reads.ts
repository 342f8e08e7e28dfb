import type { Read } from "../chain/cache";
import { rowIfAny, tableReader } from "../chain/table";
import type { Game } from "../game/model";
import type { Tables } from "../generated/tournaments";
import type { Services } from "../services";
import type { Purse } from "./entering";
import { type Entry, isOneSitting, type Sheet, type Tournament } from "./model";
import { presentBoards } from "./results";
import { TournamentTables } from "./tables";

const SHEET_MS = 5000;
/** For what changes without the tournament's own row: who is absent, and what has been claimed. */
const FIELD_MS = 10_000;
/** Many boards are read less often, so that the bytes a second stay the same. */
const MS_A_BOARD = 400;
const SLOW_BOARDS_MS = 20_000;

export interface Place {
  tournament: Tournament;
  entry: Entry;
}

export interface RamMarket {
  /** The free bytes of the tournaments contract, and of the organiser if one is logged in. */
  free: { contract: number; organiser?: number };
  /** What a byte costs, in the chain's own token. Undefined on a chain with no market. */
  price?: { each: number; code: string };
}

interface SystemTables {
  rammarket: Record<"base" | "quote", { balance: string }>;
}

/** Changes whenever `advance` has done something. */
export function versionOf(tournament: Tournament): string {
  const { status, entrants, setsBegun, setsCounted, nextSet, due, settled } = tournament;
  return [status, entrants, setsBegun, setsCounted, nextSet, due, settled].join(" ");
}

/** What the tournaments' views read. Every key is under `tournaments`, or under `players` if it is a balance. */
export class TournamentReads {
  readonly tables: TournamentTables;

  /** `account` holds the tournaments contract. */
  constructor(
    private readonly services: Services,
    readonly account: string,
  ) {
    this.tables = new TournamentTables(services.connection, services.config.gameAccount, account);
  }

  config(): Read<Tables["config"] | null> {
    const fetch = async () => (await this.tables.config()) ?? null;
    return { key: "tournaments/config", everyMs: 300_000, fetch };
  }

  /** One request while the tournament's row stays as it was. */
  sheet(id: string): Read<Sheet | null> {
    const { tables } = this;
    const fetch = async () => {
      const tournament = await tables.tournament(id);
      if (!tournament) return null;
      const [entries, rounds] = await this.services.cache.get({
        key: `tournaments/${id}/field/${versionOf(tournament)}`,
        everyMs: FIELD_MS,
        fetch: () => Promise.all([tables.entries(tournament), tables.rounds(tournament)]),
      });
      return { tournament, entries, rounds };
    };
    return { key: `tournaments/${id}/sheet`, everyMs: SHEET_MS, fetch };
  }

  /** The games of the present set. Those that are over are not read again. */
  boards(sheet: Sheet): Read<Game[]> {
    const { tournament } = sheet;
    const ids = presentBoards(sheet).flatMap(({ id }) => id ?? []);
    const over = (): Game[] =>
      (this.services.cache.reading(read).peek().value ?? []).filter(({ phase }) => phase === "over");
    const least = isOneSitting(tournament) ? SHEET_MS : SLOW_BOARDS_MS;
    const read: Read<Game[]> = {
      key: `tournaments/${tournament.id}/boards/${tournament.setsBegun} ${ids.length}`,
      everyMs: () => Math.max(least, (ids.length - over().length) * MS_A_BOARD),
      fetch: async () => {
        const known = over();
        const unknown = ids.filter((id) => !known.some((game) => game.id === id));
        return [...known, ...(await this.tables.games(unknown))];
      },
    };
    return read;
  }

  /** A player's newest tournaments. Those that are settled are not read again. */
  places(player: string): Read<Place[]> {
    const read: Read<Place[]> = {
      key: `tournaments/of/${player}`,
      everyMs: 60_000,
      fetch: async () => {
        const before = this.services.cache.reading(read).peek().value ?? [];
        const known = before.map(({ tournament }) => tournament).filter(({ settled }) => settled);
        const entries = await this.tables.entriesOf(player);
        const ids = entries.map(({ tournament }) => String(tournament));
        known.push(...(await this.tables.tournaments(ids.filter((id) => !known.some((it) => it.id === id)))));
        return entries.flatMap((entry) => {
          const tournament = known.find(({ id }) => id === String(entry.tournament));
          return tournament ? { tournament, entry } : [];
        });
      },
    };
    return read;
  }

  purse(id: string, player: string): Read<Purse> {
    const { cache, queries, settings } = this.services;
    const fetch = async () => {
      const config = await cache.get(this.config());
      const token = config && { ...settings(), token_account: config.token_account, reward: config.max_fee };
      const [balance, [admission], debts] = await Promise.all([
        token ? queries.balance(player, token) : undefined,
        this.tables.admissions(id, player),
        this.tables.debts(player),
      ]);
      const debt = debts.find(({ tournament }) => String(tournament) === id)?.owed;
      return { balance, isAdmitted: admission?.admitted, debt };
    };
    return { key: `players/${player}/tournament/${id}`, everyMs: 30_000, fetch };
  }

  debts(player: string): Read<Tables["debts"][]> {
    return { key: `players/${player}/debts`, everyMs: 60_000, fetch: () => this.tables.debts(player) };
  }

  admissions(id: string): Read<Tables["admissions"][]> {
    return { key: `tournaments/${id}/admissions`, everyMs: 60_000, fetch: () => this.tables.admissions(id) };
  }

  ramMarket(organiser: string | undefined): Read<RamMarket> {
    const { connection } = this.services;
    const freeOf = async (account_name: string) => {
      type Reply = Record<"ram_quota" | "ram_usage", number | string>;
      const { ram_quota, ram_usage } = await connection.read<Reply>("get_account", { account_name });
      return Number(ram_quota) < 0 ? Number.MAX_SAFE_INTEGER : Number(ram_quota) - Number(ram_usage);
    };
    const fetch = async () => {
      const [contract, own, market] = await Promise.all([
        freeOf(this.account),
        organiser ? freeOf(organiser) : undefined,
        rowIfAny(tableReader<SystemTables>(connection, "eosio")("rammarket", { limit: 1 })),
      ]);
      const [tokens, code = ""] = market?.quote.balance.split(" ") ?? [];
      const price = market && { each: Number(tokens) / Number.parseFloat(market.base.balance), code };
      return { free: { contract, organiser: own }, price };
    };
    return { key: `tournaments/ram/${organiser}`, everyMs: 15_000, fetch };
  }
}

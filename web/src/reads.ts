import type { Cache, Read } from "./chain/cache";
import type { Connection } from "./chain/connection";
import { type OracleState, readOracle } from "./chain/oracle";
import type { Ledger, Message, Player, Queries, Settings } from "./chain/queries";
import type { ChainStatus } from "./chain/status";
import type { Game } from "./game/model";
import { HOST_PRESENT_SECONDS } from "./game/pairing";
import { type Profile, readProfile } from "./profile";

export const LOBBY_INTERVAL_MS = 4000;
/** Read from both ends, this covers the 100 games that a limited host can have. */
export const USUAL_DEPTH = 60;

export interface MyGames {
  games: Game[];
  /** False if there are more than were read. */
  complete: boolean;
}

interface Sources {
  gameAccount: string;
  cache: Cache;
  connection: Connection;
  queries: Queries;
  status: ChainStatus;
  settings(): Settings;
}

/**
 * What the views read, for `useLive` or the cache. A key starts with what can put it out of date: `games`,
 * `players/NAME`, `ledger`, `oracle`. Null says that the chain has no such row.
 */
export class Reads {
  constructor(private readonly sources: Sources) {}

  profile(name: string): Read<Profile> {
    const { sources } = this;
    return { key: `players/${name}/profile`, everyMs: 60_000, fetch: () => readProfile(sources, name) };
  }

  record(name: string): Read<Player | null> {
    const fetch = async () => (await this.sources.queries.player(name)) ?? null;
    return { key: `players/${name}/record`, everyMs: 300_000, fetch };
  }

  /** A player's games in both roles. */
  myGames(name: string, depth: number = USUAL_DEPTH): Read<MyGames> {
    const { cache, queries } = this.sources;
    const read: Read<MyGames> = {
      key: `games/of/${name}/${depth}`,
      everyMs: LOBBY_INTERVAL_MS,
      async fetch() {
        const roles = await Promise.all(
          (["host", "challenger"] as const).map((role) => queries.gamesOf(name, role, depth)),
        );
        const games = roles.flatMap((role) => role.games);
        const unfinished = cache
          .reading(read)
          .peek()
          .value?.games.filter((game) => game.phase !== "over");
        const hasEnded = ({ id }: Game) => (games.find((game) => game.id === id)?.phase ?? "over") === "over";
        if (unfinished?.some(hasEnded)) cache.invalidate("players", "ledger");
        return { games, complete: roles.every((role) => role.complete) };
      },
    };
    return read;
  }

  /** One game's row as it is, for a view that needs no guard against an older state. */
  row(id: string): Read<Game | null> {
    const fetch = async () => (await this.sources.queries.game(id)) ?? null;
    return { key: `games/row/${id}`, everyMs: 3000, fetch };
  }

  /** The open seats whose hosts are probably still there, newest first. */
  recentSeats(): Read<Game[]> {
    const { queries, status } = this.sources;
    const fetch = () => queries.lists.seatsSince(status.now.peek() - HOST_PRESENT_SECONDS);
    return { key: "games/seats/recent", everyMs: 8000, fetch };
  }

  chat(id: string): Read<Message[]> {
    return { key: `chat/${id}`, everyMs: 5000, fetch: () => this.sources.queries.chat(id) };
  }

  blocked(): Read<string[]> {
    return { key: "blocked", everyMs: 120_000, fetch: () => this.sources.queries.lists.blocked() };
  }

  ledger(): Read<Ledger | null> {
    return {
      key: "ledger",
      everyMs: 60_000,
      fetch: async () => (await this.sources.queries.ledger()) ?? null,
    };
  }

  oracle(): Read<OracleState> {
    const { connection, gameAccount } = this.sources;
    return { key: "oracle", everyMs: 60_000, fetch: () => readOracle(connection, gameAccount) };
  }
}

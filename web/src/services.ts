import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Cache } from "./chain/cache";
import { Connection } from "./chain/connection";
import { NoAnswer } from "./chain/errors";
import { GameFeeds } from "./chain/game-feed";
import { Queries, type Settings } from "./chain/queries";
import { ChainStatus } from "./chain/status";
import type { Commands } from "./commands";
import type { Config } from "./config";
import type { Game } from "./game/model";
import { late } from "./late";
import { retireProblem } from "./notices";
import { Unanswered } from "./problems";
import { needsRecord, type Profile } from "./profile";
import { Reads } from "./reads";
import { Account } from "./wallet/account";
import { PlayKey } from "./wallet/play-key";

/** What can be told of the commands before their code has loaded. */
interface Signing {
  /** Whether a move in this game needs no approval. */
  signsSilently(game: Game): boolean;
  /** The transaction in which this tab ended a round, for the result's explorer link. */
  endingOf(game: Pick<Game, "id" | "round">): string | undefined;
}

/** The long-lived objects that every view shares. */
export interface Services {
  config: Config;
  connection: Connection;
  cache: Cache;
  queries: Queries;
  reads: Reads;
  games: GameFeeds;
  status: ChainStatus;
  account: Account;
  playKey: PlayKey;
  commands: Pick<Commands, keyof Commands> & Signing;
  /** Undefined until it has been read for whoever is logged in. It outlasts a failed read. */
  profile: ReadonlySignal<Profile | undefined>;
  profileFailed: ReadonlySignal<boolean>;
  /** The contract's settings. Views that need them are shown only once they are known. */
  settings(): Settings;
}

function createCache(): Cache {
  const cache = new Cache();
  const attend = () => cache.attend(document.hidden);
  attend();
  document.addEventListener("visibilitychange", attend);
  // The player may have staked or claimed in a wallet's window.
  addEventListener("focus", attend);
  return cache;
}

export function createServices(config: Config, hostMs: number): Services {
  const { gameAccount } = config;
  const connection = new Connection(config.nodeUrls, config.chainId);
  connection.clock.observeHostDate(hostMs);
  connection.answers.subscribe(() => retireProblem((problem) => problem instanceof Unanswered));
  const cache = createCache();
  const queries = new Queries(connection, gameAccount);
  const status = new ChainStatus(config, connection, cache);
  const account = new Account(config, connection);
  const settings = (): Settings => {
    if (!status.settings.value) throw new NoAnswer();
    return status.settings.value;
  };
  const chain = { cache, config, connection, gameAccount, queries, settings, status };
  const reads = new Reads(chain);
  const games = new GameFeeds({ ...chain, viewer: account.name });
  const playKey = new PlayKey(chain, account.name);

  const isConnected = computed(() => status.settings.value !== undefined);
  const profileRead = computed(() =>
    account.name.value && isConnected.value ? reads.profile(account.name.value) : undefined,
  );
  const reading = computed(() => profileRead.value && cache.reading(profileRead.value).value);
  const profile = computed(() => reading.value?.value);
  const profileFailed = computed(() => reading.value?.error !== undefined);

  const shared = { ...chain, account, games, playKey, profile, reads };
  const endings: Signal<Record<string, string>> = signal({});
  const commands = late(async () => new (await import("./commands")).Commands({ ...shared, endings }), {
    signsSilently: (game: Game) =>
      account.isLocal || (playKey.state.kind === "active" && !needsRecord(game, profile.value)),
    endingOf: (game: Pick<Game, "id" | "round">) => endings.value[`${game.id}/${game.round}`],
  });
  effect(() => {
    if (!profileRead.value) return undefined;
    commands.preload();
    return cache.watch(profileRead.value);
  });
  return { ...shared, commands, profileFailed };
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("useServices needs a ServicesContext above it");
  return services;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Connection } from "./chain/connection";
import { GameFeeds } from "./chain/game-feed";
import { NoAnswer } from "./chain/node";
import { Queries, type Settings } from "./chain/queries";
import { ChainStatus } from "./chain/status";
import { Commands } from "./commands";
import type { Config } from "./config";
import { retireProblem } from "./notices";
import { type FollowedProfile, followProfile } from "./profile";
import { Account } from "./wallet/account";
import { PlayKey } from "./wallet/play-key";
import { Sender } from "./wallet/sender";

/** The long-lived objects that every view shares. */
export interface Services extends FollowedProfile {
  config: Config;
  connection: Connection;
  queries: Queries;
  games: GameFeeds;
  status: ChainStatus;
  account: Account;
  playKey: PlayKey;
  commands: Commands;
  /** The contract's settings. Views that need them are shown only once they are known. */
  settings(): Settings;
}

export function createServices(config: Config, hostMs: number): Services {
  const { gameAccount } = config;
  const connection = new Connection(config.nodeUrls, config.chainId);
  connection.clock.observeHostDate(hostMs);
  connection.answers.subscribe(() => retireProblem((problem) => problem instanceof NoAnswer));
  const queries = new Queries(connection, gameAccount);
  const games = new GameFeeds(connection, gameAccount);
  const status = new ChainStatus(config, connection);
  const account = new Account(config, connection);
  const { profile, profileFailed } = followProfile(
    { gameAccount, connection, queries, status },
    account.name,
  );
  const playKey = new PlayKey(config, connection, status, account.name);
  const settings = (): Settings => {
    if (!status.settings.value) throw new NoAnswer();
    return status.settings.value;
  };
  const shared = { account, games, playKey, profile, queries, settings, status };
  const commands = new Commands({ ...shared, gameAccount, sender: new Sender(connection, account, playKey) });
  return { ...shared, commands, config, connection, profileFailed };
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("useServices needs a ServicesContext above it");
  return services;
}

import type { Connection } from "./chain/connection";
import type { Player, Queries, Settings } from "./chain/queries";
import type { ChainStatus } from "./chain/status";
import { exactly, nameKey, rowIfAny, tableReader } from "./chain/table";
import type { Game } from "./game/model";
import { assetOf, unitsOf } from "./game/money";

/** What the chain says of the logged-in player. It is read ahead, so that no read comes between a click and the wallet. */
export interface Profile {
  name: string;
  /** Undefined before a player's first game. */
  record?: Player;
  balance: string;
  /** The reward token exists, and the player has no row for it yet. */
  needsBalanceRow: boolean;
  /** Something is owed, and the treasury can pay some of it. */
  canClaim: boolean;
  member: boolean;
  blocked: boolean;
}

interface SystemTables {
  delband: { net_weight: string; cpu_weight: string };
}

interface Sources {
  gameAccount: string;
  connection: Connection;
  queries: Queries;
  status: ChainStatus;
  settings(): Settings;
}

/** A play key cannot pay for a record. Whoever enters a match gets one. */
export function needsRecord(game: Game, profile: Profile | undefined): boolean {
  return !game.isMatch && profile !== undefined && !profile.record;
}

/** By how much an amount has fallen, if it has. */
export function lessened(before: string, after = "0"): string | undefined {
  const fall = unitsOf(before) - unitsOf(after);
  return fall > 0n ? assetOf(fall, before) : undefined;
}

async function isMember(connection: Connection, name: string, minStake: string): Promise<boolean> {
  if (unitsOf(minStake) === 0n) return true;
  const read = tableReader<SystemTables>(connection, "eosio");
  const stake = await rowIfAny(read("delband", { ...exactly(nameKey(name)), scope: nameKey(name) }));
  return stake !== undefined && unitsOf(stake.net_weight) + unitsOf(stake.cpu_weight) >= unitsOf(minStake);
}

export async function readProfile(sources: Sources, name: string): Promise<Profile> {
  const settings = sources.settings();
  const { connection, gameAccount, queries, status } = sources;
  const [record, balance, member, blocked] = await Promise.all([
    queries.player(name),
    queries.balance(name, settings),
    isMember(connection, name, status.guards.peek()?.min_stake ?? "0"),
    queries.isBlocked(name),
  ]);
  const treasury =
    record && unitsOf(record.owed) > 0n ? await queries.balance(gameAccount, settings) : undefined;
  return {
    name,
    record,
    balance: balance ?? settings.reward.replace(/^\S+/, "0"),
    needsBalanceRow: !balance && (await queries.tokenExists(settings)),
    canClaim: treasury !== undefined && unitsOf(treasury) > 0n,
    member,
    blocked,
  };
}

import { effect, type Signal, signal } from "@preact/signals";
import type { Connection } from "./chain/connection";
import type { Player, Queries, Settings } from "./chain/queries";
import { type ChainStatus, update } from "./chain/status";
import { exactly, nameKey, rowIfAny, tableReader } from "./chain/table";
import type { Tables } from "./generated/tictactoe";
import { intervalFor, poll } from "./poll";

const INTERVAL_MS = 60_000;
const RETRY_MS = 5000;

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

export interface FollowedProfile {
  /** Undefined until it has been read for whoever is logged in. It outlasts a failed read. */
  profile: Signal<Profile | undefined>;
  profileFailed: Signal<boolean>;
}

interface SystemTables {
  delband: { net_weight: string; cpu_weight: string };
}

interface Sources {
  gameAccount: string;
  connection: Connection;
  queries: Queries;
  status: ChainStatus;
}

function unitsOf(asset: string): bigint {
  return BigInt(asset.replace(/\D/g, ""));
}

async function isMember(connection: Connection, name: string, minStake: string): Promise<boolean> {
  if (unitsOf(minStake) === 0n) return true;
  const read = tableReader<SystemTables>(connection, "eosio");
  const stake = await rowIfAny(read("delband", { ...exactly(nameKey(name)), scope: nameKey(name) }));
  return stake !== undefined && unitsOf(stake.net_weight) + unitsOf(stake.cpu_weight) >= unitsOf(minStake);
}

async function readProfile(sources: Sources, name: string, settings: Settings): Promise<Profile> {
  const { connection, gameAccount, queries, status } = sources;
  const [record, balance, member, block] = await Promise.all([
    queries.player(name),
    queries.balance(name, settings),
    isMember(connection, name, status.guards.peek()?.min_stake ?? "0"),
    rowIfAny(tableReader<Tables>(connection, gameAccount)("blocked", exactly(nameKey(name)))),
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
    blocked: block !== undefined,
  };
}

/** Keeps the profile of whoever is logged in. */
export function followProfile(sources: Sources, player: Signal<string | undefined>): FollowedProfile {
  const profile = signal<Profile>();
  const profileFailed = signal(false);
  effect(() => {
    const name = player.value;
    const settings = sources.status.settings.value;
    if (profile.peek()?.name !== name) profile.value = undefined;
    if (!name || !settings) return undefined;
    const poller = poll(
      async () => {
        const next = await readProfile(sources, name, settings).catch(() => undefined);
        profileFailed.value = !next;
        if (next && player.peek() === name) update(profile, next);
      },
      () => intervalFor(profileFailed.peek() ? RETRY_MS : INTERVAL_MS),
    );
    const before = sources.status.changes.peek();
    const unsubscribe = sources.status.changes.subscribe((changes) => changes > before && poller.now());
    return () => {
      poller.stop();
      unsubscribe();
    };
  });
  return { profile, profileFailed };
}

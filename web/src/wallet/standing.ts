import * as t from "#messages/keyTroubles";
import type { Connection } from "../chain/connection";
import { exactly, nameKey, rowIfAny, tableReader } from "../chain/table";
import { DAY_SECONDS } from "../game/rewards";
import type { Tables } from "../generated/relay";

export type KeyRow = Tables["keys"];

/** What the relay's tables say of one player. */
export interface Standing {
  relay: string;
  settings?: Tables["config"];
  ledger?: Tables["ledger"];
  row?: KeyRow;
}

export function readKeyRow(
  connection: Connection,
  relay: string,
  owner: string,
): Promise<KeyRow | undefined> {
  return rowIfAny(tableReader<Tables>(connection, relay)("keys", exactly(nameKey(owner))));
}

export async function readStanding(connection: Connection, relay: string, owner: string): Promise<Standing> {
  const table = tableReader<Tables>(connection, relay);
  const [settings, ledger, row] = await Promise.all([
    rowIfAny(table("config", { limit: 1 })),
    rowIfAny(table("ledger", { limit: 1 })),
    readKeyRow(connection, relay, owner),
  ]);
  return { relay, settings, ledger, row };
}

/** Nodes write a key in either form. */
export function isKeyOf(row: KeyRow, pair?: { publicKey: string; legacyPublicKey: string }): boolean {
  return row.key === pair?.publicKey || row.key === pair?.legacyPublicKey;
}

/** Why the relay would pay for no more of this key's actions today. `sharers` draw on the same allowance. */
export function whySpent(
  { settings, ledger, row }: Standing,
  guestPercent: number,
  now: number,
  sharers: (KeyRow | undefined)[] = [],
): string | undefined {
  if (!settings || !row) return undefined;
  const today = Math.floor(now / DAY_SECONDS);
  const { units_per_player: own, units_per_day: all } = settings;
  const spent = [row, ...sharers].reduce((sum, key) => sum + (key?.day === today ? key.spent : 0), 0);
  if (own > 0 && spent >= own) return t.ownSpent;
  if (all === 0 || ledger?.day !== today) return undefined;
  if (ledger.spent >= all) return t.allSpent;
  return row.guest && ledger.guests_spent >= Math.floor((all * guestPercent) / 100)
    ? t.guestsSpent
    : undefined;
}

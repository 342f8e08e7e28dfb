import { type OracleState, readOracle } from "../../chain/oracle";
import type { Ledger } from "../../chain/queries";
import type { Game } from "../../game/model";
import { type Services, useServices } from "../../services";
import { useLive } from "./useLive";

const OUTLOOK_INTERVAL_MS = 30_000;
/** Older than this, it is read again after the click. */
const USABLE_MS = 45_000;

/** What decides whether a game can start, and what it would earn. */
export interface Outlook {
  ledger?: Ledger;
  /** Undefined if it cannot be read: the contract then has the last word. */
  oracle?: OracleState;
  /** The player's hosted games, as many as the limit allows. */
  hosted: Game[];
}

let latest: { name: string; changes: number; readAt: number; outlook: Outlook } | undefined;

async function readOutlook(services: Services, name: string): Promise<Outlook> {
  const { config, connection, queries, settings, status } = services;
  const [limit, changes] = [settings().games_per_host, status.changes.peek()];
  const [ledger, oracle, hosted] = await Promise.all([
    queries.ledger(),
    readOracle(connection, config.gameAccount).catch(() => undefined),
    limit > 0 ? queries.gamesOf(name, "host", limit) : undefined,
  ]);
  const outlook = { ledger, oracle, hosted: hosted?.games ?? [] };
  latest = { name, changes, readAt: Date.now(), outlook };
  return outlook;
}

export async function currentOutlook(services: Services, name: string): Promise<Outlook> {
  const known =
    latest?.name === name && latest.changes === services.status.changes.peek() ? latest : undefined;
  return known && Date.now() - known.readAt < USABLE_MS ? known.outlook : readOutlook(services, name);
}

/** Reads ahead wherever a game can be started, so that the wallet opens straight from the click. */
export function useOutlook(): Outlook | undefined {
  const services = useServices();
  const name = services.account.name.value;
  const read = async () => (name ? readOutlook(services, name) : undefined);
  return useLive(`${name}`, read, OUTLOOK_INTERVAL_MS).value;
}

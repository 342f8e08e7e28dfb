import type { Connection } from "./connection";
import { secondsOf } from "./node";
import { exactly, nameKey, rowIfAny, tableReader } from "./table";

const ORACLE = "orng.wax";
const MOST_SETTINGS = 100;
/** What the oracle uses while its `adaptcfg` is empty. The window is in hundredths of an hour. */
const STANDARD_RATE = { per_dapp_min_calls_per_hr: 10, burst_window_hours: 100 };

type Integer = number | string;

/** Only the fields that the page needs. The node decodes them through the oracle's own ABI. */
interface OracleTables {
  "config.a": { name: Integer; value: Integer };
  "banlist.a": { dapp: string };
  adaptcfg: Record<keyof typeof STANDARD_RATE, Integer>;
  acctstate: { stake: string; credits: Integer; fee_balance: string; last_update: string };
}

export interface OracleState {
  settings: OracleTables["config.a"][];
  banned: boolean;
  rate?: OracleTables["adaptcfg"];
  credit?: OracleTables["acctstate"];
}

export async function readOracle(connection: Connection, gameAccount: string): Promise<OracleState> {
  const read = tableReader<OracleTables>(connection, ORACLE);
  const game = exactly(nameKey(gameAccount));
  const [settings, ban, rate, credit] = await Promise.all([
    read("config.a", { limit: MOST_SETTINGS }),
    rowIfAny(read("banlist.a", game)),
    rowIfAny(read("adaptcfg", { limit: 1 })),
    rowIfAny(read("acctstate", game)),
  ]);
  return { settings: settings.rows, banned: ban !== undefined, rate, credit };
}

function isOutOfCredit({ rate = STANDARD_RATE, credit }: OracleState, fee: number, now: number): boolean {
  // A stake earns free calls at a rate that only the oracle knows.
  if (credit && Number.parseFloat(credit.stake) > 0) return false;
  const perHour = Number(rate.per_dapp_min_calls_per_hr);
  const most = (perHour * Number(rate.burst_window_hours)) / 100;
  const refill = credit ? (Math.max(0, now - secondsOf(credit.last_update)) * perHour) / 3600 : most;
  const free = Math.min(most, Number(credit?.credits ?? 0) + refill);
  return free < 1 && Number(credit?.fee_balance.replace(/\D/g, "") ?? 0) < fee;
}

export type OracleTrouble = "paused" | "banned" | "spent";

/** Why the oracle would refuse the game a number now, if it would. */
export function oracleTrouble(state: OracleState, now: number): OracleTrouble | undefined {
  const setting = (name: string) =>
    Number(state.settings.find((row) => String(row.name) === String(nameKey(name)))?.value ?? 0);
  if (setting("paused") || setting("pauserequest")) return "paused";
  if (state.banned) return "banned";
  return isOutOfCredit(state, setting("feepercall"), now) ? "spent" : undefined;
}

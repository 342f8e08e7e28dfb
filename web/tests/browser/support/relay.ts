import type { Chain, Step } from "./chain";

export const RELAY = "tic.relay";

export async function relayRows(chain: Chain, table: string): Promise<Record<string, unknown>[]> {
  return (await chain.client.v1.chain.get_table_rows({ code: RELAY, table, limit: 1000 })).rows;
}

/** Runs `work` with some of the relay's settings changed. */
export async function withRelay(chain: Chain, changes: object, work: () => Promise<void>): Promise<void> {
  const [before] = await relayRows(chain, "config");
  await chain.send([RELAY, "setconfig", RELAY, { ...before, ...changes }]);
  await work().finally(() => chain.send([RELAY, "setconfig", RELAY, { ...before }]));
}

/** Sets an account's CPU, or with null gives it back what it has staked. */
export function cpuOf(account: string, cpu_weight: number | null): Step {
  return ["eosio", "setacctcpu", "eosio", { account, cpu_weight }];
}

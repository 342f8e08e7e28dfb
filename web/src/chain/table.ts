import type { Connection } from "./connection";
import { isRefusal } from "./errors";

const NAME_LETTERS = ".12345abcdefghijklmnopqrstuvwxyz";

export interface Query {
  /** The contract's own scope unless given. */
  scope?: bigint;
  index?: "primary" | "secondary" | "tertiary" | "fourth";
  lower?: bigint;
  upper?: bigint;
  reverse?: boolean;
  limit: number;
  /** Goes ahead of other reads that are waiting. */
  urgent?: boolean;
}

export type TableReader<Tables> = <Table extends keyof Tables & string>(
  table: Table,
  query: Query,
) => Promise<{ rows: Tables[Table][]; nextKey?: bigint }>;

/** Keys and scopes travel as numbers: the node would misread an all-digit name as one. */
export function nameKey(name: string): bigint {
  const letters = [...name.padEnd(12, ".").slice(0, 12)];
  const key = letters.reduce((key, letter) => (key << 5n) | BigInt(NAME_LETTERS.indexOf(letter)), 0n);
  return (key << 4n) | BigInt(NAME_LETTERS.indexOf(name[12] ?? "."));
}

/** The key of a token's rows, from any amount of it such as "10.0000 TIC". */
export function symbolKey(asset: string): bigint {
  const code = [...asset.replace(/^\S+ /, "")];
  return code.reduceRight((key, letter) => (key << 8n) | BigInt(letter.charCodeAt(0)), 0n);
}

/** The query for the one row with this primary key. */
export function exactly(key: bigint): Query {
  return { lower: key, upper: key, limit: 1 };
}

/** The first row that a read finds. A contract or table that is not deployed has none. */
export async function rowIfAny<Row>(reading: Promise<{ rows: Row[] }>): Promise<Row | undefined> {
  try {
    return (await reading).rows[0];
  } catch (error) {
    if (isRefusal(error, "missing")) return undefined;
    throw error;
  }
}

/** Reads rows as the node decodes them. It writes a `bool` as 0 or 1, so `flags` lists those fields. */
export function tableReader<Tables>(
  connection: Connection,
  code: string,
  flags: Partial<Record<string, string[]>> = {},
): TableReader<Tables> {
  return async <Table extends keyof Tables & string>(table: Table, query: Query) => {
    const request = {
      code,
      table,
      scope: String(query.scope ?? nameKey(code)),
      index_position: query.index,
      key_type: "i64",
      lower_bound: query.lower?.toString(),
      upper_bound: query.upper?.toString(),
      reverse: query.reverse,
      limit: query.limit,
      json: true,
      // Leap 4 otherwise cuts a reply short after 10 ms.
      time_limit_ms: 500,
    };
    type Reply = { rows: Record<string, unknown>[]; more: boolean; next_key: string };
    const reply = await connection.read<Reply>("get_table_rows", request, query.urgent);
    for (const row of reply.rows) {
      for (const flag of flags[table] ?? []) if (flag in row) row[flag] = Boolean(row[flag]);
    }
    return {
      rows: reply.rows as Tables[Table][],
      nextKey: reply.more && reply.next_key ? BigInt(reply.next_key) : undefined,
    };
  };
}

/**
 * A place in an index. `get_table_rows` can resume only at a key, and many rows may share one,
 * so a cursor also counts the rows under that key which are already seen.
 */
export interface Cursor {
  key: bigint;
  skip: number;
}

export interface Page<Row> {
  rows: Row[];
  next?: Cursor;
}

/** An ordered stretch of one index. */
export interface Range<Row> {
  keyOf(row: Row): bigint;
  /** Up to `limit` rows from `key` or the range's start. A busy node may send fewer and still have more. */
  read(key: bigint | undefined, limit: number): Promise<{ rows: Row[]; nextKey?: bigint }>;
}

export interface PageRequest<Row> {
  size: number;
  from?: Cursor;
  /** Rows that fail this are passed over. */
  keep?: (row: Row) => boolean;
}

/** Bounds the work for one page, however many rows are stored. */
const MOST_REQUESTS = 4;
const FILTERED_BATCH = 40;

export async function readPage<Row>(range: Range<Row>, request: PageRequest<Row>): Promise<Page<Row>> {
  const rows: Row[] = [];
  let next = request.from;
  for (let requests = 0; requests < MOST_REQUESTS && rows.length < request.size; requests++) {
    const skip = next?.skip ?? 0;
    const reply = await range.read(
      next?.key,
      skip + (request.keep ? FILTERED_BATCH : request.size - rows.length),
    );
    // A reply that ends among the rows already seen must not move the cursor back.
    if (reply.nextKey !== undefined && reply.rows.length < skip) continue;

    let used = skip;
    for (const row of reply.rows.slice(skip)) {
      if (rows.length === request.size) break;
      if (request.keep?.(row) ?? true) rows.push(row);
      used++;
    }
    const unused = reply.rows[used];
    const key = unused === undefined ? reply.nextKey : range.keyOf(unused);
    if (key === undefined) return { rows };
    next = { key, skip: reply.rows.slice(0, used).filter((row) => range.keyOf(row) === key).length };
  }
  return { rows, next };
}

/** Two ranges as one. Both run from the greatest key down, and no two rows share a key. */
export function merged<Row>(first: Range<Row>, second: Range<Row>): Range<Row> {
  const { keyOf } = first;
  return {
    keyOf,
    async read(key, limit) {
      const replies = await Promise.all([first.read(key, limit), second.read(key, limit)]);
      const [nextKey] = replies.flatMap((reply) => reply.nextKey ?? []).sort((a, b) => Number(b - a));
      // Below the point where either reply stops, the other's rows may not be next.
      const rows = replies.flatMap((reply) => reply.rows).filter((row) => keyOf(row) > (nextKey ?? -1n));
      return { rows: rows.sort((a, b) => Number(keyOf(b) - keyOf(a))), nextKey };
    },
  };
}

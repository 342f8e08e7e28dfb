import { expect, test } from "vitest";
import { type Cursor, merged, type Range, readPage } from "../../src/chain/paging";

interface Row {
  id: number;
  key: bigint;
}

/** A sorted list as a range. `cap` cuts a reply short, as a busy node does. */
function rangeOver(keys: number[], cap: () => number = () => Infinity): Range<Row> & { reads: number } {
  const rows = keys.map((key, id) => ({ id, key: BigInt(key) }));
  return {
    reads: 0,
    keyOf: (row) => row.key,
    async read(from, limit) {
      this.reads++;
      const rest = rows.filter((row) => row.key >= (from ?? 0n));
      const sent = Math.min(limit, cap());
      return { rows: rest.slice(0, sent), nextKey: rest[sent]?.key };
    },
  };
}

async function pagesOf(range: Range<Row>, size: number, keep?: (row: Row) => boolean): Promise<number[][]> {
  const pages: number[][] = [];
  let from: Cursor | undefined;
  do {
    const page = await readPage(range, { size, from, keep });
    pages.push(page.rows.map((row) => row.id));
    from = page.next;
  } while (from && pages.length < 100);
  return pages;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

test("pages end with the rows, and never with an empty one", async () => {
  expect(await pagesOf(rangeOver([1, 2, 3, 4]), 2)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test("rows that share a key are each listed once, across pages", async () => {
  const keys = [1, 5, 5, 5, 5, 5, 5, 5, 6, 9, 9, 9];
  for (const size of [1, 2, 3, 5]) {
    expect((await pagesOf(rangeOver(keys), size)).flat()).toEqual(upTo(keys.length));
  }
});

test("replies that are cut short lose and repeat nothing", async () => {
  const keys = upTo(40).map((index) => Math.floor(index / 7));
  let replies = 0;
  const range = rangeOver(keys, () => [1, 20, 3, 0, 9][replies++ % 5] ?? 0);
  expect((await pagesOf(range, 4)).flat()).toEqual(upTo(40));
});

test("a filtered page resumes right after its last row", async () => {
  const pages = await pagesOf(rangeOver(upTo(100)), 3, (row) => row.id % 20 === 0);
  expect(pages).toEqual([
    [0, 20, 40],
    [60, 80],
  ]);
});

test("one page costs a few requests, however many rows the filter refuses", async () => {
  const range = rangeOver(upTo(10_000));
  const page = await readPage(range, { size: 6, keep: () => false });
  expect(range.reads).toBe(4);
  expect(page).toEqual({ rows: [], next: { key: 160n, skip: 0 } });
});

test("two ranges page as one, however their replies are cut", async () => {
  const descending = (keys: number[], most: number): Range<number> => ({
    keyOf: BigInt,
    async read(from, limit) {
      const rest = keys.filter((key) => from === undefined || key <= from);
      const next = rest[Math.min(limit, most)];
      return {
        rows: rest.slice(0, Math.min(limit, most)),
        nextKey: next === undefined ? next : BigInt(next),
      };
    },
  });
  for (const most of [1, 2, 9]) {
    const range = merged(descending([9, 8, 7, 3, 1], most), descending([10, 6, 5, 4, 2], 2));
    let page = await readPage(range, { size: 3 });
    const seen = [...page.rows];
    while (page.next) {
      page = await readPage(range, { size: 3, from: page.next });
      seen.push(...page.rows);
    }
    expect(seen).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  }
});

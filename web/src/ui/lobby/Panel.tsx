import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
import type { Cursor, Page } from "../../chain/paging";
import { LOBBY_INTERVAL_MS } from "../../reads";
import { useLive } from "../common/useLive";

export interface Listing<Row> {
  /** Undefined while loading. */
  rows?: Row[];
  stale: boolean;
  /** How many rows the earlier pages showed. */
  before: number;
  previous?: () => void;
  next?: () => void;
}

const places = new Map<string, unknown>();

/** State that outlives its view, so that Back returns to the page of a list that was left. */
function usePlace<Place>(subject: string, first: Place): [Place, (place: Place) => void] {
  const [, redraw] = useState<object>();
  function move(place: Place): void {
    places.set(subject, place);
    redraw({});
  }
  return [(places.get(subject) as Place | undefined) ?? first, move];
}

/** Pages through an index on the chain, keeping the present page fresh. `subject` is its key in the cache. */
export function usePages<Row>(
  subject: string,
  read: (from?: Cursor) => Promise<Page<Row>>,
  intervalMs: number = LOBBY_INTERVAL_MS,
): Listing<Row> {
  const [trail, setTrail] = usePlace<{ from: Cursor; before: number }[]>(subject, []);
  const { from, before = 0 } = trail.at(-1) ?? {};
  const { value, problem, stale } = useLive({
    key: `${subject}/${from?.key} ${from?.skip}`,
    fetch: () => read(from),
    everyMs: intervalMs,
  });
  const next = value?.next;
  return {
    rows: value?.rows,
    stale: stale || (!value && problem !== undefined),
    before,
    previous: from && (() => setTrail(trail.slice(0, -1))),
    next: next && (() => setTrail([...trail, { from: next, before: before + value.rows.length }])),
  };
}

/** Pages through rows that are already loaded. */
export function useSlices<Row>(subject: string, rows: Row[] | undefined, size: number): Listing<Row> {
  const [wanted, setPage] = usePlace(subject, 0);
  const last = Math.max(0, Math.ceil((rows?.length ?? 0) / size) - 1);
  const page = Math.min(wanted, last);
  return {
    rows: rows?.slice(page * size, (page + 1) * size),
    stale: false,
    before: page * size,
    previous: page > 0 ? () => setPage(page - 1) : undefined,
    next: page < last ? () => setPage(page + 1) : undefined,
  };
}

interface Props<Row> {
  title: string;
  tabs?: VNode;
  listing: Listing<Row>;
  empty: string;
  row: (row: Row, position: number) => VNode;
  children?: ComponentChildren;
}

export function Panel<Row>({ title, tabs, listing, empty, row, children }: Props<Row>): VNode {
  const titleId = useId();
  const { rows, stale, before, previous, next } = listing;
  const pageButton = (label: string, turn: (() => void) | undefined, icon: VNode) => (
    <button type="button" class="icon-button" aria-label={label} aria-disabled={!turn} onClick={turn}>
      {icon}
    </button>
  );
  return (
    <section class="card panel" aria-labelledby={titleId} data-loading={!rows && !stale}>
      <header>
        <h2 id={titleId}>{title}</h2>
        {stale && <small>{common.outOfDate}</small>}
        {(previous || next) && (
          <div class="pager">
            {pageButton(t.previousPage, previous, <ChevronLeft />)}
            {pageButton(t.nextPage, next, <ChevronRight />)}
          </div>
        )}
      </header>
      {tabs}
      {rows?.length ? (
        <ul>{rows.map((entry, index) => row(entry, before + index + 1))}</ul>
      ) : (
        <p class="empty">{!rows ? common.loading : next || previous ? t.emptyPage : empty}</p>
      )}
      {children}
    </section>
  );
}

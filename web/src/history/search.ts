import { hasResult } from "../game/model";
import type { PastGame } from "./past-game";
import { ALL_TIME, type HistoryService, type LogPage, type Progress, type Span } from "./service";

export interface Sighting {
  /** The latest round of the game that has been found so far. */
  game?: PastGame;
  progress?: Progress;
}

type Read = (span: Span) => Promise<LogPage>;

function width({ from, to }: Span): number {
  return to - from + 1;
}

async function* newestFirst(read: Read, span: Span | undefined): AsyncGenerator<LogPage> {
  for (let rest = span; rest && rest.from <= rest.to; ) {
    const page = await read(rest);
    yield page;
    rest = page.rest;
  }
}

/**
 * Every log in `older`, those most likely to be game `id`'s first. Hyperion cannot filter on a log's fields,
 * but ids count up and most games end soon: so find by halving where later ids begin, and read on from there.
 */
async function* likeliestFirst(
  read: Read,
  older: Span,
  id: number,
  firstStride: number,
): AsyncGenerator<LogPage> {
  let { from: low, to: high } = older;
  let stride = firstStride;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const page = await read({ from: low, to: middle });
    yield page;
    if (page.rest && page.covers) stride = width(page.covers);
    if (page.games.every((game) => Number(game.id) < id)) low = middle + 1;
    else if (page.rest) high = page.rest.to;
    else break;
  }
  // A long game's log comes after those of many later games.
  for (let from = low; from <= older.to; from += stride, stride *= 2) {
    yield* newestFirst(read, { from, to: Math.min(from + stride - 1, older.to) });
  }
  yield* newestFirst(read, { from: older.from, to: low - 1 });
}

/**
 * Looks for one round of a game, or else its last, and reports after each request, so that the caller decides how many to spend.
 * It ends when that round is found or the whole history has been read.
 */
export async function* searchFor(
  history: HistoryService,
  { id, round }: { id: string; round?: number },
  viewer: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<Sighting> {
  const read: Read = (span) => history.logs(history.gameAccount, span, signal);
  const newest = await read(ALL_TIME);
  const { progress } = newest;
  const fits = (found: PastGame) => found.id === id && found.round === (round ?? found.round);
  let game = newest.games.find(fits);
  yield { game, progress };
  const { covers, rest } = newest;
  if (game || !covers || !rest) return;

  async function* olderPages(older: Span, covers: Span): AsyncGenerator<LogPage> {
    if (viewer) yield await history.logs(viewer, ALL_TIME, signal);
    yield* likeliestFirst(read, older, Number(id), width(covers));
  }
  for await (const page of olderPages(rest, covers)) {
    for (const found of page.games) if (fits(found) && found.round > (game?.round ?? 0)) game = found;
    yield { game, progress };
    // Other games can be restarted, and an open seat reopens after an abort.
    if (game && (round || (game.isMatch && hasResult(game)))) return;
  }
}

import { computed, effect, untracked } from "@preact/signals";
import { later } from "../attention/game-news";
import { addNews } from "../attention/news";
import type { Read } from "../chain/cache";
import { DAY_SECONDS, isZero } from "../game/rewards";
import type { Services } from "../services";
import { takeTurns } from "./advancing";
import { keyAdvice } from "./entering";
import { entryOf, isInPlay, isOneSitting } from "./model";
import { newsOf } from "./news";
import { type Place, TournamentReads } from "./reads";
import { boardOf } from "./results";
import { STALLED_SECONDS, workDueAt } from "./turns";
import { usher } from "./ushering";

const INTERVALS_MS = { due: 2500, waiting: 8000, idle: 60_000, settled: 600_000 };

/** The same read at the pace of a watcher in the background, which a hidden tab must keep too. */
function paced<Value>(read: Read<Value>, everyMs: () => number): Read<Value> {
  return { ...read, everyMs, hiddenMs: everyMs };
}

function follow(services: Services, reads: TournamentReads, me: string, id: string): () => void {
  const { cache, games, playKey, status } = services;
  const sheet = computed(() => cache.reading(reads.sheet(id)).value.value);
  const myGameId = computed(() => (sheet.value ? boardOf(sheet.value, me)?.id : undefined));
  // The watch on a player's games runs on every page, so their own board costs no request here.
  const myGame = computed(() => {
    const { value } = cache.reading(services.reads.myGames(me)).value;
    const listed = value?.games.find((game) => game.id === myGameId.value);
    return listed && later(listed, games.of(listed.id).game.value);
  });
  const isPlaying = computed(() => myGame.value !== undefined && myGame.value.phase !== "over");
  const boards = computed(() =>
    sheet.value && isInPlay(sheet.value.tournament) && !isPlaying.value
      ? reads.boards(sheet.value)
      : undefined,
  );
  const dueAt = computed(() => {
    const known = boards.value ? cache.reading(boards.value).value.value : myGame.value && [myGame.value];
    return sheet.value ? workDueAt(sheet.value, known, me) : Number.POSITIVE_INFINITY;
  });

  let awaitedSince: number | undefined;
  function intervalMs(): number {
    const [tournament, now] = [sheet.peek()?.tournament, status.now.peek()];
    awaitedSince = now >= dueAt.peek() ? (awaitedSince ?? now) : undefined;
    if (!tournament || tournament.settled) return INTERVALS_MS.settled;
    if (awaitedSince !== undefined && now < awaitedSince + STALLED_SECONDS) return INTERVALS_MS.due;
    const isWaiting = awaitedSince !== undefined || (boards.peek() && isOneSitting(tournament));
    return isWaiting ? INTERVALS_MS.waiting : INTERVALS_MS.idle;
  }
  function watchBoards(): (() => void) | undefined {
    const read = boards.value;
    return (
      read && untracked(() => cache.watch(paced(read, () => Math.max(intervalMs(), cache.intervalOf(read)))))
    );
  }

  const owed = computed(
    () => sheet.value && `${sheet.value.tournament.status} ${entryOf(sheet.value, me)?.owed}`,
  );
  const stops = [
    cache.watch(paced(reads.sheet(id), intervalMs)),
    effect(watchBoards),
    myGameId.subscribe((game) => game && cache.invalidate("games")),
    owed.subscribe((known) => known && cache.invalidate(`players/${me}`)),
    takeTurns(services, reads, me, sheet, dueAt),
    usher(services, me, myGame),
    addNews(() => {
      if (!sheet.value) return [];
      const now = status.now.value;
      const key = keyAdvice(sheet.value.tournament, playKey.state, playKey.lifetime, now);
      return newsOf(sheet.value, me, { now, dueAt: dueAt.value, key });
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function isCurrent({ tournament, entry }: Place, now: number): boolean {
  return !tournament.settled || now < tournament.ended + DAY_SECONDS || !isZero(entry.owed);
}

/** Looks after the tournaments that `me` has entered, on whatever page, until the returned function is called. */
export function followTournaments(services: Services, pairer: string, me: string): () => void {
  const { cache, status } = services;
  const reads = new TournamentReads(services, pairer);
  const followed = new Map<string, () => void>();
  function keepOnly(ids: string[]): void {
    for (const [id, stop] of followed) if (!ids.includes(id) && followed.delete(id)) stop();
    for (const id of ids) if (!followed.has(id)) followed.set(id, follow(services, reads, me, id));
  }
  const unwatch = cache.watch(reads.places(me));
  const unsubscribe = cache.reading(reads.places(me)).subscribe(({ value = [] }) => {
    keepOnly(
      value.filter((place) => isCurrent(place, status.now.peek())).map(({ tournament }) => tournament.id),
    );
  });
  return () => {
    unwatch();
    unsubscribe();
    keepOnly([]);
  };
}

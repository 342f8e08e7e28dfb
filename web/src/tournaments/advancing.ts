import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Services } from "../services";
import { TournamentCommands } from "./commands";
import { isInPlay, type Sheet } from "./model";
import { type TournamentReads, versionOf } from "./reads";
import { waitSeconds, workDueAt } from "./turns";

/** The relay's price of an `advance`, and enough left over for a long game's moves. */
const UNITS_NEEDED = 50 + 200;
const RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 120;

/** Whether this page can send `advance` without a word to the player. */
function mayAdvance({ playKey, status }: Services): boolean {
  return playKey.state.kind === "active" && playKey.unitsLeft >= UNITS_NEEDED && !status.trouble.value;
}

/** Sends `advance` for as long as a fresh reading shows work. */
async function work(services: Services, reads: TournamentReads, id: string, me: string): Promise<void> {
  const { cache, playKey, status } = services;
  while (mayAdvance(services)) {
    const sheet = await cache.fresh(reads.sheet(id));
    const games = sheet && isInPlay(sheet.tournament) ? await cache.fresh(reads.boards(sheet)) : undefined;
    if (!sheet || workDueAt(sheet, games, me) > status.now.peek()) return;
    await new TournamentCommands(services, reads, me).advance(sheet.tournament, true);
    // It has used some of the allowance.
    playKey.reread().catch(() => {});
  }
}

/** Takes `me`'s turns at moving a tournament on, until the returned function is called. */
export function takeTurns(
  services: Services,
  reads: TournamentReads,
  me: string,
  sheet: ReadonlySignal<Sheet | null | undefined>,
  dueAt: ReadonlySignal<number>,
): () => void {
  /** Names the work that is due. When another page has done some, the turns start again. */
  const job = computed(() => {
    const isDue = dueAt.value <= services.status.now.value && mayAdvance(services);
    return isDue && sheet.value ? versionOf(sheet.value.tournament) : undefined;
  });
  const isWorking = signal(false);
  let tried = { job: "", times: 0 };
  return effect(() => {
    const now = sheet.peek();
    if (!job.value || isWorking.value || !now) return undefined;
    if (tried.job !== job.value) tried = { job: job.value, times: 0 };
    const pause = Math.min(RETRY_SECONDS * (2 ** tried.times - 1), LONGEST_RETRY_SECONDS);
    async function workIfUntouched(id: string): Promise<void> {
      const latest = await services.cache.fresh(reads.sheet(id));
      if (latest && versionOf(latest.tournament) === tried.job) await work(services, reads, id, me);
    }
    async function takeTurn(id: string): Promise<void> {
      tried.times++;
      isWorking.value = true;
      // The player asked for nothing, and the next turn is somebody else's. Work that stalls shows as such.
      await workIfUntouched(id).catch(() => {});
      isWorking.value = false;
    }
    const timer = setTimeout(takeTurn, (waitSeconds(now, me) + pause) * 1000, now.tournament.id);
    return () => clearTimeout(timer);
  });
}

import { useEffect, useMemo, useState } from "preact/hooks";
import type { PastGame } from "../../history/past-game";
import { searchFor } from "../../history/search";
import type { Progress } from "../../history/service";
import { HistoryService } from "../../history/service";
import { explain, type Problem } from "../../problems";
import { useServices } from "../../services";

const REQUESTS_AT_A_TIME = 40;

interface Search {
  /** "paused" when it has spent its requests, and "done" when there is no more to learn. */
  state: "looking" | "paused" | "done";
  game?: PastGame;
  progress?: Progress;
  problem?: Problem;
}

/** Looks for a game in the history. `goOn` resumes a paused search, and repeats any other. */
export function useSearch(id: string, round?: number): Search & { goOn(): void } {
  const { account, config } = useServices();
  const [search, setSearch] = useState<Search>({ state: config.historyUrl ? "looking" : "done" });
  const [attempt, setAttempt] = useState(0);
  const [resumed, setResumed] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt needs a new search
  const run = useMemo(() => {
    const leaving = new AbortController();
    const service = config.historyUrl ? new HistoryService(config.historyUrl, config.gameAccount) : undefined;
    return {
      leaving,
      sightings: service && searchFor(service, { id, round }, account.name.peek(), leaving.signal),
    };
  }, [id, round, attempt]);
  useEffect(() => () => run.leaving.abort(), [run]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each resumption spends more requests
  useEffect(() => {
    const update = (changes: Partial<Search>) => setSearch((before) => ({ ...before, ...changes }));
    async function spend(sightings: NonNullable<typeof run.sightings>): Promise<Search["state"]> {
      update({ state: "looking", problem: undefined });
      for (let request = 0; request < REQUESTS_AT_A_TIME; request++) {
        const { done, value } = await sightings.next();
        if (done) return "done";
        update(value);
      }
      return "paused";
    }
    if (!run.sightings) return;
    spend(run.sightings).then(
      (state) => update({ state }),
      (error) => update({ state: "done", problem: explain(error) }),
    );
  }, [run, resumed]);

  return {
    ...search,
    goOn: () => (search.state === "paused" ? setResumed(resumed + 1) : setAttempt(attempt + 1)),
  };
}

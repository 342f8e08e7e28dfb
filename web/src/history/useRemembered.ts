import { useEffect } from "preact/hooks";
import { type Game, isUnderWay } from "../game/model";
import { useServices } from "../services";

/** Has the browser keep those of `games` that were played to an end or forfeited, for when their rows are gone. */
export function useRemembered(games: readonly Game[]): void {
  const { config } = useServices();
  const finished = games.filter(
    (game) => game.phase === "over" && (isUnderWay(game) || game.pairing?.forfeit),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a finished round does not change
  useEffect(() => {
    if (finished.length === 0) return;
    // Forgetting is the fallback, as it is for all storage.
    import("./seen").then(({ remember }) => remember(config, finished)).catch(() => {});
  }, [finished.map(({ id, round }) => `${id}.${round}`).join()]);
}

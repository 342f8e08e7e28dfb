import * as t from "#messages/history";
import type { Progress } from "../../history/service";
import { roughly } from "../../history/wording";
import { useServices } from "../../services";

const BEHIND_SECONDS = 60;

/** A sentence on how far the history service is behind the chain, if it is. */
export function useLag(progress: Progress | undefined): string | undefined {
  const { status } = useServices();
  // Until a node has answered, the only clock is the device's.
  if (!progress || !status.settings.value) return undefined;
  const chainTimeThen = status.now.peek() - (performance.now() - progress.heardAt) / 1000;
  const lag = chainTimeThen - progress.indexedUntil;
  return lag > BEHIND_SECONDS ? t.lag({ lag: roughly(lag) }) : undefined;
}

import * as t from "#messages/history";
import { HistoryService, type Progress } from "../../history/service";
import { roughly } from "../../history/wording";
import { useServices } from "../../services";
import { useLive } from "../common/useLive";

const BEHIND_SECONDS = 60;
const HEALTH_INTERVAL_MS = 300_000;

/** A sentence on how far the history service is behind the chain, if it is. */
export function useLag(progress: Progress | undefined): string | undefined {
  const { status } = useServices();
  // Until a node has answered, the only clock is the device's.
  if (!progress || !status.settings.value) return undefined;
  const chainTimeThen = status.now.peek() - (performance.now() - progress.heardAt) / 1000;
  const lag = chainTimeThen - progress.indexedUntil;
  return lag > BEHIND_SECONDS ? t.lag({ lag: roughly(lag) }) : undefined;
}

/** A sentence on the history service's gaps, if it admits to any. */
export function useGaps(): string | undefined {
  const { historyUrl, gameAccount } = useServices().config;
  const service = historyUrl ? new HistoryService(historyUrl, gameAccount) : undefined;
  const read = service && {
    key: "history/health",
    everyMs: HEALTH_INTERVAL_MS,
    fetch: () => service.isPartial(),
  };
  return useLive(read).value ? t.partial : undefined;
}

import { useEffect } from "preact/hooks";
import type { Read } from "../../chain/cache";
import { explain, type Problem } from "../../problems";
import { useServices } from "../../services";

export interface Live<Value> {
  /** Undefined until the first answer. It outlasts a failed read. */
  value?: Value;
  /** Why the last read failed, if it did. */
  problem?: Problem;
  /** The value may be out of date: say so, and draw no verdict from it. */
  stale: boolean;
}

/** Shows a read from the cache, and keeps it fresh for as long as the view stays. Undefined reads nothing. */
export function useLive<Value>(read: Read<Value> | undefined): Live<Value> {
  const { cache, status } = useServices();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for `read`, which is new on every render
  useEffect(() => read && cache.watch(read), [read?.key, cache]);
  if (!read) return { stale: false };
  const { value, error, stale } = cache.reading(read).value;
  return {
    value,
    problem: error === undefined ? undefined : explain(error, true),
    stale: stale || status.trouble.value !== undefined,
  };
}

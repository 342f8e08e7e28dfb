import { useEffect, useState } from "preact/hooks";
import { intervalFor, poll } from "../../poll";
import { explain, type Problem } from "../../problems";
import { useServices } from "../../services";

export const LOBBY_INTERVAL_MS = 4000;
/** How overdue a read may be before what it last gave counts as stale. */
export const GRACE_MS = 4000;

export interface Live<Value> {
  /** Undefined until the first answer. It outlasts a failed read. */
  value?: Value;
  /** Why the last read failed, if it did. */
  problem?: Problem;
  /** The value may be out of date: say so, and draw no verdict from it. */
  stale: boolean;
}

function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

/** Keeps a read from the chain fresh. `subject` names what `read` reads: when it changes, the value is dropped. */
export function useLive<Value>(
  subject: string,
  read: () => Promise<Value>,
  intervalMs: number,
  { hiddenMs }: { hiddenMs?: number } = {},
): Live<Value> {
  const { status } = useServices();
  const [state, setState] = useState<Live<Value> & { subject: string }>({ subject, stale: false });

  // biome-ignore lint/correctness/useExhaustiveDependencies: `subject` stands for `read`, which is new on every render
  useEffect(() => {
    let current = true;
    let last: Live<Value> = { stale: false };
    let expiry: ReturnType<typeof setTimeout> | undefined;
    const interval = () => intervalFor(intervalMs, hiddenMs);
    function show(next: Live<Value>): void {
      if (!current || fingerprint(next) === fingerprint(last)) return;
      last = next;
      setState({ ...next, subject });
    }
    const poller = poll(async () => {
      try {
        show({ value: await read(), stale: false });
        clearTimeout(expiry);
        expiry = setTimeout(() => show({ ...last, stale: true }), interval() + GRACE_MS);
      } catch (error) {
        show({ ...last, problem: explain(error) });
      }
    }, interval);
    const before = status.changes.peek();
    const unsubscribe = status.changes.subscribe((changes) => changes > before && poller.now());
    return () => {
      current = false;
      poller.stop();
      unsubscribe();
    };
  }, [subject, intervalMs, hiddenMs, status]);

  if (state.subject !== subject) return { stale: false };
  return status.trouble.value ? { ...state, stale: true } : state;
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clearProblem, report } from "../../notices";
import { showRefusal, useGuard } from "./presses";

/** `gone` aborts when the control that started the task leaves the page. */
export type Task = (gone: AbortSignal) => Promise<unknown>;

/** Runs one task at a time, and tells the player if it fails. */
export function useTask(): [busy: boolean, run: (task: Task) => Promise<void>] {
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), [life]);
  const [busy, setBusy] = useState(false);
  async function run(task: Task): Promise<void> {
    if (busy) return;
    setBusy(true);
    clearProblem();
    await task(life.signal).catch(report);
    setBusy(false);
  }
  return [busy, run];
}

interface Props {
  task: Task;
  class?: string;
  /** Replaces the visible text for screen readers, where that text needs its surroundings. */
  label?: string;
  /** For what cannot be undone: the second half of a double tap on something else does not press it. */
  guarded?: boolean;
  children: ComponentChildren;
}

export function TaskButton({ task, class: className = "button", label, guarded, children }: Props): VNode {
  const [busy, run] = useTask();
  const ref = useRef<HTMLButtonElement>(null);
  const isCaught = useGuard(guarded ? ref : undefined);
  return (
    <button
      ref={ref}
      type="button"
      class={className}
      aria-label={label}
      aria-busy={busy}
      aria-disabled={isCaught}
      onClick={(event) => (isCaught || busy ? showRefusal(event.currentTarget) : run(task))}
    >
      {children}
    </button>
  );
}

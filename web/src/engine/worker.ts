import type { Rules } from "../game/model";
import wasmUrl from "../generated/engine.wasm?url";
import { type Level, RulesCrate, type Step } from "./rules";

const LOAD_TIMEOUT_MS = 30_000;

export type Task = { level: Level; seed: number } | { maxSteps: number };

export interface Question {
  rules: Rules;
  steps: readonly Step[];
  task: Task;
}

export type Answer = { value: Step | number[] } | { error: string } | { unloaded: true };

async function load(): Promise<RulesCrate> {
  const response = await fetch(wasmUrl, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the site answered ${response.status} for the rules`);
  // Not streamed, which would need every static host to know wasm's media type.
  return RulesCrate.from(await response.arrayBuffer());
}

let crate: Promise<RulesCrate> | undefined;

async function answer({ rules, steps, task }: Question): Promise<Answer> {
  crate ??= load();
  const loaded = await crate.catch(() => undefined);
  if (!loaded) {
    crate = undefined;
    return { unloaded: true };
  }
  try {
    const game = loaded.start(rules, steps);
    return { value: "level" in task ? game.botStep(task.level, task.seed) : game.forcedWin(task.maxSteps) };
  } catch (error) {
    // The next question starts afresh.
    crate = undefined;
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data, ports }: MessageEvent<Question>) => {
  ports[0]?.postMessage(await answer(data));
});

import type { WinRule } from "../game/geometry";
import type { Rules } from "../game/model";
import wasmUrl from "../generated/engine.wasm?url";
import { type Analysis, type ChainLevel, RulesCrate, type Step } from "./rules";

const LOAD_TIMEOUT_MS = 30_000;

export type Question =
  | { rules: Rules; steps: readonly Step[]; level: ChainLevel; seed: number }
  | { rules: WinRule; moves: readonly number[]; nodes: number };

export type Answer = { value: Step | Analysis } | { error: string } | { unloaded: true };

async function load(): Promise<RulesCrate> {
  const response = await fetch(wasmUrl, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the site answered ${response.status} for the rules`);
  // Not streamed, which would need every static host to know wasm's media type.
  return RulesCrate.from(await response.arrayBuffer());
}

let crate: Promise<RulesCrate> | undefined;

async function answer(question: Question): Promise<Answer> {
  crate ??= load();
  const loaded = await crate.catch(() => undefined);
  if (!loaded) {
    crate = undefined;
    return { unloaded: true };
  }
  try {
    if ("nodes" in question) return { value: loaded.think(question.rules, question.moves, question.nodes) };
    return { value: loaded.start(question.rules, question.steps).botStep(question.level, question.seed) };
  } catch (error) {
    // The next question starts afresh.
    crate = undefined;
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data, ports }: MessageEvent<Question>) => {
  ports[0]?.postMessage(await answer(data));
});

import * as t from "#messages/replay";
import type { WinRule } from "../game/geometry";
import type { Rules } from "../game/model";
import { Problem } from "../problems";
import type { Analysis, ChainLevel, Step } from "./rules";
import type { Answer, Question } from "./worker";

/** In positions searched: some hundredths of a second. */
const SLICE = 40_000;

let running: { worker: Worker; failure: Promise<Answer> } | undefined;

function launch(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<Answer>((resolve) => {
    worker.onerror = () => {
      running = undefined;
      resolve({ unloaded: true });
    };
  });
  return { worker, failure };
}

/** The search runs in a worker, so that the page answers to a finger meanwhile. */
async function ask(question: Question): Promise<unknown> {
  running ??= launch();
  const { worker, failure } = running;
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage(question, [port2]);
  const answer = await Promise.race([reply, failure]);
  port1.close();
  if ("value" in answer) return answer.value;
  throw new Problem(t.botFailed, "error" in answer ? t.botBroke({ cause: answer.error }) : t.botNotLoaded);
}

export async function botStep(
  { size, winLength, rule, opening }: Rules,
  steps: readonly Step[],
  level: ChainLevel,
): Promise<Step> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return (await ask({ rules: { size, winLength, rule, opening }, steps, level, seed })) as Step;
}

/**
 * What `deep` makes of the position after `moves`, once that is final or `enough`. The worker is asked
 * for one slice of thought at a time, so it stops as soon as nobody asks.
 */
export async function thinkUntil(
  { size, winLength, rule }: WinRule,
  moves: readonly number[],
  signal: AbortSignal,
  enough: (analysis: Analysis, spent: { nodes: number; seconds: number }) => boolean,
): Promise<Analysis> {
  let start: number | undefined;
  for (let nodes = SLICE; ; nodes += SLICE) {
    const analysis = (await ask({ rules: { size, winLength, rule }, moves, nodes: SLICE })) as Analysis;
    signal.throwIfAborted();
    // The first answer may have waited for the engine to load.
    start ??= performance.now();
    if (enough(analysis, { nodes, seconds: (performance.now() - start) / 1000 }) || analysis.isFinal)
      return analysis;
  }
}

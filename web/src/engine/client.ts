import * as t from "#messages/replay";
import type { Rules } from "../game/model";
import { Problem } from "../problems";
import type { Level, Step } from "./rules";
import type { Answer, Question, Task } from "./worker";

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
async function ask(
  { size, winLength, rule, opening }: Rules,
  steps: readonly Step[],
  task: Task,
): Promise<unknown> {
  running ??= launch();
  const { worker, failure } = running;
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage({ rules: { size, winLength, rule, opening }, steps, task } satisfies Question, [port2]);
  const answer = await Promise.race([reply, failure]);
  port1.close();
  if ("value" in answer) return answer.value;
  throw new Problem(t.botFailed, "error" in answer ? t.botBroke({ cause: answer.error }) : t.botNotLoaded);
}

export async function botStep(rules: Rules, steps: readonly Step[], level: Level): Promise<Step> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return (await ask(rules, steps, { level, seed })) as Step;
}

/** A forced win for whoever is to move after `moves`, or nothing. */
export async function forcedWin(rules: Rules, moves: readonly number[], maxSteps: number): Promise<number[]> {
  // The opening decides who holds a mark, which the search need not know.
  return (await ask({ ...rules, opening: "free" }, moves, { maxSteps })) as number[];
}

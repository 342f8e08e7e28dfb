import type { Choice, Rules } from "../game/model";

// The other side of web/engine/src/lib.rs, whose lists are in the same order as these.
const RULES = ["freestyle", "exact"] as const;
const CHOICES = ["x", "o", "add"] as const;
const ROLES = ["opener", "responder"] as const;
const RESULTS = ["open", "line", "full"] as const;
const DUES = ["opener places", "responder places", "opener chooses", "responder chooses"] as const;
export const LEVELS = ["random", "easy", "medium", "hard", "master"] as const;
const REFUSED = -1;
const FIRST_CHOICE = 1000;

export type Level = (typeof LEVELS)[number];
/** A cell to place a stone on, or a Swap2 choice. */
export type Step = number | Choice;

type Export = "start" | "place" | "choose" | "due" | "x_holder" | "bot_step" | "forced_win" | "line_cell";

/** The rules crate, as wasm. It holds one game at a time, and throws on whatever the crate refuses. */
export class RulesCrate {
  private constructor(private readonly exports: Record<Export, (...numbers: number[]) => number>) {}

  static async from(wasm: BufferSource): Promise<RulesCrate> {
    const { instance } = await WebAssembly.instantiate(wasm);
    return new RulesCrate(instance.exports as RulesCrate["exports"]);
  }

  start({ size, winLength, rule, opening }: Rules, steps: readonly Step[] = []): this {
    this.call("start", size, winLength, RULES.indexOf(rule), Number(opening === "swap2"));
    for (const step of steps) this.take(step);
    return this;
  }

  take(step: Step): (typeof RESULTS)[number] {
    if (typeof step === "number") return entry(RESULTS, this.call("place", step));
    this.call("choose", CHOICES.indexOf(step));
    return "open";
  }

  due(): (typeof DUES)[number] {
    return entry(DUES, this.call("due"));
  }

  xHolder(): (typeof ROLES)[number] {
    return entry(ROLES, this.call("x_holder"));
  }

  botStep(level: Level, seed: number): Step {
    const code = this.call("bot_step", LEVELS.indexOf(level), seed);
    return code < FIRST_CHOICE ? code : entry(CHOICES, code - FIRST_CHOICE);
  }

  /** Both sides' stones of a forced win for whoever is to move. Empty if none is found in `maxSteps`. */
  forcedWin(maxSteps: number): number[] {
    const length = this.call("forced_win", maxSteps);
    return Array.from({ length }, (_, index) => this.call("line_cell", index));
  }

  private call(name: Export, ...numbers: number[]): number {
    const result = this.exports[name](...numbers);
    if (result === REFUSED) throw new Error(`the rules refused ${name}(${numbers.join(", ")})`);
    return result;
  }
}

function entry<Entry>(list: readonly Entry[], index: number): Entry {
  const found = list[index];
  if (found === undefined)
    throw new Error(`the rules answered ${index}, which is none of ${list.join(", ")}`);
  return found;
}

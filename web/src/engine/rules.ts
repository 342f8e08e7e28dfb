import type { WinRule } from "../game/geometry";
import type { Choice, Rules } from "../game/model";

// The other side of web/engine/src/lib.rs, whose lists are in the same order as these.
const RULES = ["freestyle", "exact"] as const;
const CHOICES = ["x", "o", "add"] as const;
const ROLES = ["opener", "responder"] as const;
const RESULTS = ["open", "line", "full"] as const;
const DUES = ["opener places", "responder places", "opener chooses", "responder chooses"] as const;
export const CHAIN_LEVELS = ["random", "easy", "medium", "hard", "master"] as const;
export const LEVELS = [...CHAIN_LEVELS, "deep"] as const;
const REFUSED = -1;
const FIRST_CHOICE = 1000;
/** The scores that stand for a proof. */
export const LOST = 0;
export const WON = 100;

export type ChainLevel = (typeof CHAIN_LEVELS)[number];
export type Level = (typeof LEVELS)[number];
/** A cell to place a stone on, or a Swap2 choice. */
export type Step = number | Choice;

/** What `deep` has come to so far. */
export interface Analysis {
  /** The percentage that the side to move can expect. With other win lengths than five, only ever `WON`. */
  score?: number;
  /** The best play by both sides. After a proof, no defence lasts longer. */
  line: number[];
  depth: number;
  /** More thought would change nothing. */
  isFinal: boolean;
  /** The first move is forced, or the outcome is proved. */
  isMoveFinal: boolean;
}

type Export = "start" | "place" | "choose" | "due" | "x_holder" | "bot_step" | "analyse" | "think" | "report";

/** The rules crate, as wasm. It holds one game at a time, and throws on whatever the crate refuses. */
export class RulesCrate {
  private analysed?: string;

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

  botStep(level: ChainLevel, seed: number): Step {
    const code = this.call("bot_step", CHAIN_LEVELS.indexOf(level), seed);
    return code < FIRST_CHOICE ? code : entry(CHOICES, code - FIRST_CHOICE);
  }

  /** Searches so many more positions after `moves`. It goes on from where it was, if they are the last call's. */
  think({ size, winLength, rule }: WinRule, moves: readonly number[], nodes: number): Analysis {
    const position = [size, winLength, rule, ...moves].join();
    if (position !== this.analysed) {
      // The opening decides who holds a mark, which the search need not know.
      this.start({ size, winLength, rule, opening: "free" }, moves).call("analyse");
      this.analysed = position;
    }
    const report = Array.from({ length: this.call("think", nodes) }, (_, index) =>
      this.call("report", index),
    );
    const [score = 0, depth = 0, isFinal, isMoveFinal, ...line] = report;
    return {
      score: score <= WON ? score : undefined,
      line,
      depth,
      isFinal: !!isFinal,
      isMoveFinal: !!isMoveFinal,
    };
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

import { readFileSync } from "node:fs";
import { RulesCrate } from "../../../src/engine/rules";

export const crate = await RulesCrate.from(
  readFileSync(new URL("../../../src/generated/engine.wasm", import.meta.url)),
);

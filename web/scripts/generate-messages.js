// Writes src/generated/messages/ from messages/. Every build, check and test runs it first.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { faultsOf, moduleOf, readCatalogue, SOURCE_LANGUAGE } from "./catalogue.js";
import { PSEUDO_LANGUAGE, pseudoOf } from "./pseudo-language.js";

const input = fileURLToPath(new URL("../messages", import.meta.url));
const output = fileURLToPath(new URL("../src/generated/messages", import.meta.url));

const source = readCatalogue(join(input, SOURCE_LANGUAGE));
const catalogues = new Map(readdirSync(input).map((name) => [name, readCatalogue(join(input, name))]));
const faults = [...catalogues].flatMap(([language, catalogue]) => faultsOf(language, catalogue, source));
for (const fault of faults) console.error(`error: ${fault}`);
if (faults.length > 0) process.exit(1);

catalogues.set(PSEUDO_LANGUAGE, pseudoOf(source));
rmSync(output, { recursive: true, force: true });
for (const [language, catalogue] of catalogues) {
  mkdirSync(join(output, language), { recursive: true });
  writeFileSync(join(output, language, "_language.ts"), `export const language: string = "${language}";\n`);
  for (const [name, area] of Object.entries(catalogue)) {
    writeFileSync(join(output, language, `${name}.ts`), moduleOf(area));
  }
}

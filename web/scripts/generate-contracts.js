// Writes src/generated/ from abi/. Every build, check and test runs it first, so the types cannot go stale.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/**
 * @typedef {{name: string, type: string}} Typed
 * @typedef {{name: string, base: string, fields: Typed[]}} Struct
 * @typedef {{version: string, types: {new_type_name: string, type: string}[], structs: Struct[],
 *   actions: Typed[], tables: Typed[], action_results?: {name: string, result_type: string}[]}} Abi
 */

/** The JSON form of each built-in type, as a node writes it. `flags` lists the `bool` fields, which it writes as 0 or 1. */
const BUILT_IN = new Map([
  ["bool", "boolean"],
  ["int16", "number"],
  ["uint8", "number"],
  ["uint16", "number"],
  ["uint32", "number"],
  ["int64", "number | string"],
  ["uint64", "number | string"],
  ["asset", "string"],
  ["bytes", "string"],
  ["checksum256", "string"],
  ["name", "string"],
  ["public_key", "string"],
  ["string", "string"],
  ["symbol", "string"],
  ["time_point_sec", "string"],
]);

/** @type {(abi: Abi, type: string) => string} */
function typeScriptOf(abi, type) {
  if (type.endsWith("[]")) return `Array<${typeScriptOf(abi, type.slice(0, -2))}>`;
  if (type.endsWith("$")) return typeScriptOf(abi, type.slice(0, -1));
  if (type.endsWith("?")) return `${typeScriptOf(abi, type.slice(0, -1))} | null`;
  const alias = abi.types.find((entry) => entry.new_type_name === type);
  if (alias) return typeScriptOf(abi, alias.type);
  const struct = abi.structs.find((entry) => entry.name === type);
  if (struct) {
    const fields = struct.fields.map(
      (field) => `${field.name}${field.type.endsWith("$") ? "?" : ""}: ${typeScriptOf(abi, field.type)}`,
    );
    return `${struct.base ? `${typeScriptOf(abi, struct.base)} & ` : ""}{ ${fields.join("; ")} }`;
  }
  const builtIn = BUILT_IN.get(type);
  if (!builtIn) throw new Error(`the ABI type "${type}" has no TypeScript form: add it to BUILT_IN`);
  return builtIn;
}

/** @type {(abi: Abi, name: string, members: Typed[]) => string} */
function interfaceOf(abi, name, members) {
  const lines = members.map((member) => `  "${member.name}": ${typeScriptOf(abi, member.type)};\n`);
  return `export interface ${name} {\n${lines.join("")}}\n`;
}

/** @type {(abi: Abi, type: string) => string[]} */
function flagsOf(abi, type) {
  const struct = abi.structs.find((entry) => entry.name === type);
  if (!struct) return [];
  const own = struct.fields.filter((field) => /^bool\$?$/.test(field.type)).map((field) => field.name);
  return [...flagsOf(abi, struct.base), ...own];
}

const output = new URL("../src/generated/", import.meta.url);
mkdirSync(output, { recursive: true });
for (const contract of ["tictactoe", "token", "relay", "tournaments"]) {
  /** @type {Abi} */
  const abi = JSON.parse(readFileSync(new URL(`../../abi/${contract}.abi`, import.meta.url), "utf8"));
  // Wallets fetch the Ricardian text from the chain, so the page need not carry it.
  const actions = abi.actions.map(({ name, type }) => ({ name, type, ricardian_contract: "" }));
  const slim = { ...abi, actions, ricardian_clauses: [] };
  const flags = Object.fromEntries(abi.tables.map(({ name, type }) => [name, flagsOf(abi, type)]));
  const source = [
    `// Generated from abi/${contract}.abi by scripts/generate-contracts.js. Do not edit.`,
    interfaceOf(abi, "Actions", abi.actions),
    interfaceOf(abi, "Tables", abi.tables),
    `export const flags: Record<keyof Tables, string[]> = ${JSON.stringify(flags)};\n`,
    `export const abi: string = ${JSON.stringify(JSON.stringify(slim))};\n`,
  ];
  writeFileSync(new URL(`${contract}.ts`, output), source.join("\n"));
}

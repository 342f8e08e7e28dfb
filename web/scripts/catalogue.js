// Reads messages/LANGUAGE/AREA.json, holds each language to English, and compiles it to typed modules.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import compile from "icu-minify/compile";

/**
 * @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Element
 * @typedef {Record<string, string>} Area ICU messages by key
 * @typedef {Record<string, Area>} Catalogue one language's areas by name
 */

export const SOURCE_LANGUAGE = "en";

/** @type {(folder: string) => Catalogue} */
export function readCatalogue(folder) {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return Object.fromEntries(
    files.map((file) => {
      try {
        return [basename(file, ".json"), JSON.parse(readFileSync(join(folder, file), "utf8"))];
      } catch (cause) {
        throw new Error(`${join(folder, file)} is not JSON: ${cause}`);
      }
    }),
  );
}

/** Every element, at any depth. @type {(elements: Element[]) => Element[]} */
export function flattened(elements) {
  return elements.flatMap((element) => {
    const branches = "options" in element ? Object.values(element.options).map(({ value }) => value) : [];
    const inside = "children" in element ? element.children : branches.flat();
    return [element, ...flattened(inside)];
  });
}

/** @type {(element: Element) => string | undefined} */
function typeOf(element) {
  switch (element.type) {
    case TYPE.argument:
      return "string | number";
    case TYPE.number:
    case TYPE.plural:
      return "number";
    case TYPE.date:
    case TYPE.time:
      return "Date";
    case TYPE.select:
      return "true" in element.options ? "boolean" : "string";
    case TYPE.tag:
      return "Tag";
    default:
      return undefined;
  }
}

/** The type of each value that a message takes. @type {(message: string) => Map<string, string>} */
function valuesOf(message) {
  const values = new Map();
  for (const element of flattened(parse(message))) {
    const type = typeOf(element);
    if (!type || !("value" in element)) continue;
    if (element.type !== TYPE.argument || !values.has(element.value)) values.set(element.value, type);
  }
  return values;
}

/** Each branch of each `select`, as "value: branch". @type {(message: string) => string[]} */
function branchesOf(message) {
  return flattened(parse(message))
    .filter((element) => element.type === TYPE.select)
    .flatMap(({ value, options }) => Object.keys(options).map((branch) => `${value}: ${branch}`));
}

/** @type {(language: string, message: string, source: string) => string[]} */
function faultsOfMessage(language, message, source) {
  const [given, used] = [valuesOf(source), valuesOf(message)];
  const rules = new Intl.PluralRules(language);
  // Forms that only fractions and millions take may fall back on `other`.
  const forms = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
  const plurals = flattened(parse(message))
    .filter((element) => element.type === TYPE.plural)
    .filter(({ pluralType }) => pluralType === "cardinal")
    .map(({ options }) => Object.keys(options));
  const known = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  const [offered, chosen] = [branchesOf(source), branchesOf(message)];
  return [
    ...[...used]
      .filter(([name, type]) => !given.has(name) || ![given.get(name), "string | number"].includes(type))
      .map(([name]) => `uses "${name}" in a way that English does not`),
    ...[...given]
      .filter(([name, type]) => !used.has(name) && type !== "boolean" && type !== "string")
      .map(([name]) => `leaves out "${name}"`),
    ...offered.filter((branch) => !chosen.includes(branch)).map((branch) => `lacks the choice "${branch}"`),
    ...plurals
      .flatMap((written) => forms.filter((form) => !written.includes(form)))
      .map((form) => `lacks the plural form "${form}"`),
    ...plurals
      .flat()
      .filter((form) => !form.startsWith("=") && !known.includes(form))
      .map((form) => `has the plural form "${form}", which its language has not`),
  ];
}

/** What keeps a language from being built. @type {(language: string, catalogue: Catalogue, source: Catalogue) => string[]} */
export function faultsOf(language, catalogue, source) {
  return Object.keys({ ...source, ...catalogue }).flatMap((area) =>
    Object.keys({ ...source[area], ...catalogue[area] }).flatMap((key) => {
      const [message, english] = [catalogue[area]?.[key], source[area]?.[key]];
      const place = `messages/${language}/${area}.json: "${key}"`;
      if (!message) return `${place} is missing`;
      if (!english) return `${place} is not in English`;
      try {
        return faultsOfMessage(language, message, english).map((fault) => `${place} ${fault}`);
      } catch (error) {
        return `${place} is not an ICU message (${error})`;
      }
    }),
  );
}

/** A module with one export for each message, so that a bundle holds only those it uses. @type {(area: Area) => string} */
export function moduleOf(area) {
  const exports = Object.entries(area).map(([key, message]) => {
    const values = [...valuesOf(message)];
    const compiled = JSON.stringify(compile(message));
    const kind = values.some(([, type]) => type === "Tag") ? "rich" : "plain";
    const type = values.map(([name, type]) => `${name}: ${type}`).join("; ");
    const value = values.length > 0 ? `/* @__PURE__ */ ${kind}<{ ${type} }>(${compiled})` : compiled;
    return `export const ${key}${values.length > 0 ? "" : ": string"} = ${value};\n`;
  });
  return `import { plain, rich, type Tag } from "../../../i18n/message";\n${exports.join("")}`;
}

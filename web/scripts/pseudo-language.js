// English in Greek letters. Its dates and units are Greek too, so any Latin word on its pages bypassed the catalogue.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { flattened } from "./catalogue.js";

export const PSEUDO_LANGUAGE = "el-x-pseudo";

const LETTERS = "αβςδεφγηιϊκλμνοπϋρστυώωχψζ";

/** @type {(message: string) => string} */
function disguised(message) {
  const elements = parse(message);
  for (const element of flattened(elements)) {
    if (element.type !== TYPE.literal) continue;
    element.value = element.value.replace(/[a-z]/gi, (letter) =>
      LETTERS.charAt(Number.parseInt(letter, 36) - 10),
    );
  }
  return printAST(elements);
}

/** @type {(source: import("./catalogue.js").Catalogue) => import("./catalogue.js").Catalogue} */
export function pseudoOf(source) {
  /** @type {<From, To>(record: Record<string, From>, change: (value: From) => To) => Record<string, To>} */
  const map = (record, change) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
  return map(source, (area) => map(area, disguised));
}

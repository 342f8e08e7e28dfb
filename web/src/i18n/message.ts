import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import type { ComponentChildren } from "preact";
import { locale } from "./locale";

// What the modules compiled from messages/ call.

/** Draws the part of a sentence that a message marks as `<tag>…</tag>`. */
export type Tag = (inside: ComponentChildren) => ComponentChildren;

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
    getNumberFormat: (...options) => new Intl.NumberFormat(...options),
    getPluralRules: (...options) => new Intl.PluralRules(...options),
  },
};

export function rich<Values>(message: CompiledMessage): (values: Values) => ComponentChildren {
  return (values) => format(message, locale, values as FormatValues<ComponentChildren>, OPTIONS);
}

/** A message with no tags is always a string. */
export const plain = rich as <Values>(message: CompiledMessage) => (values: Values) => string;

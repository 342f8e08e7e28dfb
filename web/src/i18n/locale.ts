import { language } from "#messages/_language";

/** The page's language, in the browser's variety of it if it has one: en-GB writes dates unlike en-US. */
export const locale: string =
  globalThis.navigator?.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

import languages from "virtual:languages";
import { slot } from "../storage";

export { languages };

const chosen = slot("localStorage", "language");

/** The language that the player chose, or else the first of the browser's that the page has. */
export function preferredLanguage(): string {
  const base = (tag: string | undefined) => tag?.split("-")[0];
  const known = [chosen.read(), ...navigator.languages].flatMap((wanted) =>
    languages.filter((tag) => base(tag) === base(wanted)),
  );
  return known[0] ?? "en";
}

/** Each language is a page of its own, so this loads it afresh. */
export function chooseLanguage(tag: string): void {
  chosen.write(tag);
  location.reload();
}

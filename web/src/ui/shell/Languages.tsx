import type { VNode } from "preact";
import { language } from "#messages/_language";
import * as t from "#messages/shell";
import { chooseLanguage, languages } from "../../i18n/languages";

/** Each language goes by its own name, so that a player can find theirs from any other. */
export function Languages(): VNode {
  return (
    <nav class="languages" aria-label={t.language}>
      {languages.map((tag) => (
        <button
          key={tag}
          type="button"
          lang={tag}
          aria-current={tag === language}
          onClick={() => chooseLanguage(tag)}
        >
          {new Intl.DisplayNames(tag, { type: "language" }).of(new Intl.Locale(tag).baseName)}
        </button>
      ))}
    </nav>
  );
}

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import { faultsOf, readCatalogue } from "../../scripts/catalogue.js";

const folder = (path: string) => fileURLToPath(new URL(`../../${path}/`, import.meta.url));
const SOURCES = readdirSync(folder("src"), { recursive: true, encoding: "utf8" })
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("generated"))
  .map((file) => ({ file, source: readFileSync(folder("src") + file, "utf8") }));

/** A capitalised word that starts a phrase or is all of it, or words that end a sentence. */
const PROSE = /^[^\w/]*[A-Z][a-z]+([ ,.!?…:]|$)|[a-z]{2} [a-z]+[.!?…](\s|$)/;
const SPOKEN_ATTRIBUTE = /^(aria-label|aria-valuetext|alt|title|placeholder|label|legend)$/;
/** Names that the browser or a released format fixes. */
const NOT_WORDS = ["Home", "End", "Enter", "Escape", "Notification", "Player", "SGF"];

function textsIn(source: string, lang: "ts" | "tsx"): string[] {
  const found: string[] = [];
  // biome-ignore lint/suspicious/noExplicitAny: any node of the syntax tree
  function visit(node: any): void {
    if (typeof node !== "object" || !node) return;
    // What is thrown as a plain `Error` is for developers.
    if (node.type === "NewExpression" && node.callee.name === "Error") return;
    const spoken = node.type === "JSXAttribute" && SPOKEN_ATTRIBUTE.test(node.name.name) && node.value?.value;
    const shown = node.type === "JSXText" ? node.value : spoken;
    const literal = node.type === "Literal" ? node.value : node.type === "TemplateElement" && node.value.raw;
    if (shown && /\p{L}{2}/u.test(shown)) found.push(shown.trim());
    else if (typeof literal === "string" && PROSE.test(literal)) found.push(literal);
    else Object.values(node).forEach(visit);
  }
  visit(parseAst(source, { lang }));
  return found.filter((text) => !NOT_WORDS.includes(text));
}

test("the search for words finds them in markup, labels, strings and templates", () => {
  const source = `<p class="card wide" aria-label="chat">vs {f("Your turn", \`\${name} ran out.\`, "game over")}</p>`;
  expect(textsIn(source, "tsx")).toEqual(["chat", "vs", "Your turn", " ran out."]);
});

test("no source file holds words for a player", () => {
  // An SGF file is for other programs, whatever the page's language.
  const found = SOURCES.filter(({ file }) => !file.endsWith("sgf.ts")).flatMap(({ file, source }) =>
    textsIn(source, file.endsWith("x") ? "tsx" : "ts").map((text) => `${file}: ${text}`),
  );
  expect(found).toEqual([]);
});

test("every message is used", () => {
  const unused = Object.entries(readCatalogue(folder("messages/en"))).flatMap(([area, messages]) => {
    const used = SOURCES.flatMap(({ source }) => {
      const alias = new RegExp(`import \\* as (\\w+) from "#messages/${area}"`).exec(source)?.[1];
      return alias ? [...source.matchAll(new RegExp(`\\b${alias}\\.(\\w+)`, "g"))].map(([, key]) => key) : [];
    });
    return Object.keys(messages).flatMap((key) => (used.includes(key) ? [] : `${area}.${key}`));
  });
  expect(unused).toEqual([]);
});

const ENGLISH = "{name} has {games, plural, one {# game} other {# games}}. <link>See</link>";
const CZECH = "{name} má {games, plural, one {# hru} few {# hry} other {# her}}. <link>Ukázat</link>";

test.each<[Record<string, string>, string[]]>([
  [{ games: CZECH }, []],
  [{}, ['"games" is missing']],
  [{ games: CZECH, old: "Staré" }, ['"old" is not in English']],
  [{ games: CZECH.replace("few {# hry}", "") }, ['lacks the plural form "few"']],
  [{ games: CZECH.replace("few", "two {# hry} few") }, ['has the plural form "two"']],
  [{ games: CZECH.replace(/one.*hry}/, "") }, ['lacks the plural form "one"', 'lacks the plural form "few"']],
  [{ games: CZECH.replace("name", "jmeno") }, ['uses "jmeno"', 'leaves out "name"']],
  [{ games: CZECH.replace(/<.*/, "") }, ['leaves out "link"']],
  [{ games: CZECH.replace("</link>", "") }, ["is not an ICU message"]],
])("translation %#: a fault that stops the build is named", (lobby, faults) => {
  expect(faultsOf("cs", { lobby }, { lobby: { games: ENGLISH } })).toEqual(
    faults.map((fault) => expect.stringContaining(fault)),
  );
});

test("a choice whose name was translated along with its words stops the build", () => {
  const game = (easy: string) => ({ game: { level: `{level, select, ${easy} {…} other {…}}` } });
  expect(faultsOf("es", game("fácil"), game("easy"))).toEqual([
    'messages/es/game.json: "level" lacks the choice "level: easy"',
  ]);
});

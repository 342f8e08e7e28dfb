// Bundles the page once for each language, so that every chunk holds its own words and no others.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath } from "vite";
import { SOURCE_LANGUAGE } from "./catalogue.js";
import { PSEUDO_LANGUAGE } from "./pseudo-language.js";

const SOURCES = normalizePath(fileURLToPath(new URL("../src/", import.meta.url)));
const MESSAGES = `${SOURCES}generated/messages/`;

/** `--mode pseudo` builds English and the pseudo-language, for its test. @type {() => import("vite").Plugin} */
export function languages() {
  let tags = readdirSync(new URL("../messages", import.meta.url));
  return {
    name: "languages",
    enforce: "pre",
    configResolved({ mode }) {
      if (mode === "pseudo") tags = [SOURCE_LANGUAGE, PSEUDO_LANGUAGE];
    },
    async resolveId(source, importer, options) {
      if (/^virtual:(languages|pages)$/.test(source)) return `\0${source}`;
      // A module's language passes to whatever it imports from the page's own code.
      const [path, language] = importer?.split("?language=") ?? [];
      const id = language ? (await this.resolve(source, path, options))?.id : undefined;
      if (!id?.startsWith(SOURCES) || !/\.tsx?$/.test(id)) return null;
      return `${id.replace(`${MESSAGES}${SOURCE_LANGUAGE}/`, `${MESSAGES}${language}/`)}?language=${language}`;
    },
    load(id) {
      if (id === "\0virtual:languages") return `export default ${JSON.stringify(tags)};`;
      if (id !== "\0virtual:pages") return null;
      const pages = tags.map((tag) => `"${tag}": () => import("/src/main.tsx?language=${tag}")`);
      return `export default { ${pages.join(", ")} };`;
    },
  };
}

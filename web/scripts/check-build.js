// Fails the build when a language's first view is too heavy or any file holds a private key.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const FIRST_VIEW_LIMIT = 90_000;
const PRIVATE_KEY = /\b(5[HJK][1-9A-HJ-NP-Za-km-z]{49}|PVT_[KR]1_[1-9A-HJ-NP-Za-km-z]{40,})\b/;

const site = process.argv[2] ?? fileURLToPath(new URL("../../build/web", import.meta.url));
const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((file) =>
  statSync(join(site, file)).isFile(),
);
const read = (/** @type {string} */ file) => readFileSync(join(site, file));

/** @type {Record<string, {file: string, imports?: string[], css?: string[]}>} */
const chunks = JSON.parse(read("assets/chunks.json").toString());

/** @type {(name: string) => string[]} */
function loadedWith(name) {
  const { file = "", imports = [], css = [] } = chunks[name] ?? {};
  return [file, ...css, ...imports.flatMap(loadedWith)];
}

// Fonts all count, used or not.
const shared = [
  "index.html",
  "config.json",
  ...files.filter((file) => file.endsWith(".woff2")),
  ...loadedWith("index.html"),
];
const weights = Object.keys(chunks).flatMap((name) => {
  const language = /main\.tsx\?language=(.+)/.exec(name)?.[1];
  if (!language) return [];
  const firstView = [...new Set([...shared, ...loadedWith(name)])];
  const weight = firstView.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  console.log(
    `first view in ${language}: ${weight} bytes gzipped in ${firstView.length} files (limit ${FIRST_VIEW_LIMIT})`,
  );
  return weight;
});

const faults = files
  .filter((file) => PRIVATE_KEY.test(read(file).toString()))
  .map((file) => `${file} holds a private key`);
if (weights.length === 0) faults.push("the build has no language");
if (Math.max(...weights) >= FIRST_VIEW_LIMIT)
  faults.push("the first view is over its limit: load more of it on demand");
for (const fault of faults) console.error(`error: ${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;

import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { languages } from "./scripts/languages-plugin.js";
import { homeScreen, linkPreview } from "./scripts/site-plugins.js";

function copy(from: string, fileName: string): Plugin {
  return {
    name: `copy ${fileName}`,
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source: readFileSync(new URL(from, import.meta.url)) });
    },
  };
}

/** The SGF parser can also read files and guess their encoding, which the browser does for it here. */
const withoutNodeParts: Plugin = {
  name: "sgf without node parts",
  enforce: "pre",
  resolveId: (source, importer) =>
    importer?.includes("@sabaki/sgf") && ["fs", "iconv-lite", "jschardet"].includes(source)
      ? "\0nothing"
      : undefined,
  load: (id) => (id === "\0nothing" ? "export {};" : undefined),
};

export default defineConfig({
  // Relative URLs let the page live under any path.
  base: "./",
  plugins: [
    languages(),
    withoutNodeParts,
    copy("public/config.testnet.json", "config.json"),
    copy("node_modules/@fontsource/outfit/LICENSE", "licenses/font.txt"),
    homeScreen(),
    linkPreview(),
  ],
  worker: {
    rolldownOptions: {
      output: {
        // The notifications' service worker has assets/ for its scope, and would cut a worker there off from the offline copy.
        entryFileNames: ({ name }) => `${name === "service-worker" ? "assets" : "workers"}/[name]-[hash].js`,
      },
    },
  },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    manifest: "assets/chunks.json",
    license: { fileName: "licenses/libraries.txt" },
  },
  // Generous, so that a busy machine is slow and not red.
  test: { include: ["tests/unit/*.test.ts"], testTimeout: 60_000 },
});

// What chat apps and home screens need of the built site.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "./catalogue.js";

const path = (/** @type {string} */ relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const OFFLINE_WORKER = "offline.js";

/** The picture for links to the site at `address`. @type {(address: string | undefined) => string} */
export function previewUrl(address) {
  if (!address) return "preview.png";
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(`SITE_URL is "${address}": set it to the site's full address, starting with https://`);
  }
  const { origin, pathname } = new URL(address);
  return `${origin}${pathname.replace(/\/*(index\.html)?$/, "")}/preview.png`;
}

/** @type {() => import("vite").Plugin} */
export function linkPreview() {
  const attrs = { property: "og:image", content: previewUrl(process.env.SITE_URL?.trim()) };
  return { name: "link preview", transformIndexHtml: () => [{ tag: "meta", attrs, injectTo: "head" }] };
}

/** @type {(language: string) => object} */
function manifestIn(language) {
  const { common, lobby } = readCatalogue(path(`messages/${language}`));
  return {
    lang: language,
    name: common?.siteName,
    description: lobby?.about,
    start_url: "./",
    display: "standalone",
    background_color: "#232746",
    icons: [
      { src: "icon.png", sizes: "256x256", type: "image/png" },
      { src: "app-icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
    shortcuts: [{ name: lobby?.practise, url: "./#/practice" }],
  };
}

/** A manifest for each language, and the worker that keeps the site. @type {() => import("vite").Plugin} */
export function homeScreen() {
  return {
    name: "home screen",
    apply: "build",
    buildStart() {
      // A service worker serves only its own folder and those below.
      this.emitFile({ type: "chunk", id: path("src/offline/worker.ts"), fileName: OFFLINE_WORKER });
      for (const language of readdirSync(path("messages"))) {
        const source = JSON.stringify(manifestIn(language), null, 2);
        this.emitFile({ type: "asset", fileName: `${language}.webmanifest`, source });
      }
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const built = Object.keys(bundle).filter((file) => /^(assets|workers)\/.*(?<!\.json)$/.test(file));
        const files = ["./", "config.json", "icon.svg", ...built.sort()];
        const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 16);
        const worker = /** @type {import("vite").Rolldown.OutputChunk} */ (bundle[OFFLINE_WORKER]);
        worker.code = `const SITE = ${JSON.stringify({ version, files })};\n${worker.code}`;
      },
    },
  };
}

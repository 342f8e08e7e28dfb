import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

function findBrowser(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found)
    throw new Error(`the browser tests need ${names[0]}: install it, or set ${variable} to its path`);
  return found;
}

const CHROMIUM = findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
const FOR_ROOT = fileURLToPath(new URL("../scripts/unprivileged-chromium.sh", import.meta.url));

const chromium = {
  launchOptions: {
    executablePath: process.getuid?.() === 0 ? FOR_ROOT : CHROMIUM,
    env: { ...process.env, CHROMIUM },
    // A wallet must open with the pop-up blocker on.
    ignoreDefaultArgs: ["--disable-popup-blocking"],
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  },
};

// The system's own Firefox, over WebDriver BiDi. Playwright 1.66 sends a command that Firefox 153 lacks.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
  },
} as const;

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "test", testMatch: "*.spec.ts", use: chromium },
    { name: "firefox", testMatch: "*.spec.ts", grep: /@firefox/, use: firefox },
    { name: "measure", testMatch: "*.measure.ts", use: chromium },
  ],
  // Each worker runs its own chain, and most of a test is waiting for blocks.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,

  reporter: "list",
  // Generous, so that a busy machine is slow and not red.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: { actionTimeout: 45_000 },
});

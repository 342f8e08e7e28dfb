import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("the browser tests need Chromium: install it, or set CHROMIUM to its path");
  return found;
}

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "test", testMatch: "*.spec.ts" },
    { name: "measure", testMatch: "*.measure.ts" },
  ],
  // Each worker runs its own chain, and most of a test is waiting for blocks.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a busy machine is slow and not red.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: findChromium(),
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
  },
});

import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PrivateKey } from "@wharfkit/antelope";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("../../scripts/check-build.js", import.meta.url));

const CHUNKS = {
  "index.html": { file: "boot.js" },
  "main.tsx?language=en": { file: "en.js" },
  "main.tsx?language=cs": { file: "cs.js", imports: ["library"] },
  library: { file: "library.js" },
};
const SITE = {
  ...Object.fromEntries(
    ["index.html", "config.json", "boot.js", "en.js", "cs.js", "library.js"].map((name) => [name, ""]),
  ),
  "assets/chunks.json": JSON.stringify(CHUNKS),
};

function check(files: Record<string, string | Uint8Array>): { status: number | null; stderr: string } {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  mkdirSync(join(site, "assets"));
  for (const [name, content] of Object.entries({ ...SITE, ...files })) {
    writeFileSync(join(site, name), content);
  }
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, site], { encoding: "utf8" });
  rmSync(site, { recursive: true });
  return { status, stderr };
}

test("only what one language's first view loads counts towards its limit", () => {
  const heavy = randomBytes(50_000);
  expect(check({ "en.js": heavy, "cs.js": heavy, "wallet.js": heavy })).toEqual({ status: 0, stderr: "" });
  expect(check({ "cs.js": heavy, "library.js": heavy })).toEqual({
    status: 1,
    stderr: expect.stringContaining("over its limit"),
  });
});

test("a private key in either notation fails the build", () => {
  const key = PrivateKey.generate("K1");
  for (const notation of [key.toWif(), key.toString()]) {
    expect(check({ "config.json": `"${notation}"` })).toEqual({
      status: 1,
      stderr: "error: config.json holds a private key\n",
    });
  }
});

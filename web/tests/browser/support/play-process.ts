import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));

export interface PlayProcess {
  pageUrl: string;
  /** The node that makes blocks. The page's own node makes none. */
  producerUrl: string;
  /** The built page that is served. */
  site: string;
  /** Moves the node's clock forward. */
  addSeconds(seconds: number): void;
  stop(): Promise<void>;
}

/** Runs `tic play` on free ports: two real nodes, the stand-in oracle, and the built page. */
export async function startPlay(...flags: string[]): Promise<PlayProcess> {
  const folder = mkdtempSync(join(tmpdir(), "tic-web-"));
  const timeFile = join(folder, "time");
  // A copy, so that a build in another terminal cannot pull the page from under a test.
  const site = join(folder, "web");
  cpSync(join(ROOT, "build/web"), site, { recursive: true });
  const options = [
    "--web",
    site,
    "--port",
    "0",
    "--node-port",
    "0",
    "--api-port",
    "0",
    "--time-file",
    timeFile,
  ];
  const child = spawn(join(ROOT, "target/debug/tic"), ["play", ...options, ...flags], { cwd: ROOT });

  let output = "";
  const [pageUrl, producerUrl] = await new Promise<[string, string]>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output += chunk;
      const page = /Play at (http:\S+)\s/.exec(output)?.[1];
      const producer = /Producer at (http:\S+);/.exec(output)?.[1];
      if (page && producer) resolve([page, producer]);
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);
    child.on("error", (cause) => reject(new Error("cannot run tic: `make test` builds it first", { cause })));
    child.on("close", () => reject(new Error(`tic play stopped before it was ready:\n${output}`)));
  });

  child.on("close", () => {
    if (!child.killed) console.error(`tic play stopped by itself:\n${output}`);
  });

  let skipped = 0;
  return {
    pageUrl,
    producerUrl,
    site,
    addSeconds(seconds) {
      skipped += seconds;
      writeFileSync(timeFile, `+${skipped}\n`);
    },
    async stop() {
      if (child.kill("SIGTERM")) await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo, Server } from "node:net";
import { extname, join } from "node:path";

export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return (server.address() as AddressInfo).port;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A plain static host that has `site` under `subpath`, and lists what it lacked. */
export async function staticHost(
  site: string,
  subpath: string,
): Promise<{ url: string; missed: string[]; stop(): void }> {
  const missed: string[] = [];
  const server = createServer(async ({ url = "" }, response) => {
    const file = url.slice(subpath.length) || "index.html";
    const body = url.startsWith(subpath) && (await readFile(join(site, file)).catch(() => undefined));
    if (!body) missed.push(url);
    response.writeHead(body ? 200 : 404, { "content-type": CONTENT_TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "");
  });
  return {
    url: `http://127.0.0.1:${await listen(server)}${subpath}`,
    missed,
    stop: () => server.close().closeAllConnections(),
  };
}

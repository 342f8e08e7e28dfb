import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { extname, join } from "node:path";

export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return (server.address() as AddressInfo).port;
}

export interface Relay {
  url: string;
  /** Drops every connection and refuses new ones, as a node that has stopped does. */
  cut(): void;
  mend(): void;
}

export async function relayTo(nodeUrl: string): Promise<Relay> {
  const sockets = new Set<Socket>();
  let up = true;
  const server = createServer((browser) => {
    if (!up) return void browser.resetAndDestroy();
    const node = connect(Number(new URL(nodeUrl).port), "127.0.0.1");
    browser.pipe(node).pipe(browser);
    for (const socket of [browser, node]) {
      sockets.add(socket);
      socket.on("error", () => [browser, node].map((end) => end.destroy()));
    }
  });
  return {
    url: `http://127.0.0.1:${await listen(server)}`,
    cut() {
      up = false;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      up = true;
    },
  };
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A plain static host that has `site` under `subpath`, and lists what it lacked. */
export async function staticHost(site: string, subpath: string): Promise<{ url: string; missed: string[] }> {
  const missed: string[] = [];
  const server = createHttpServer(async ({ url = "" }, response) => {
    const file = url.slice(subpath.length) || "index.html";
    const body = url.startsWith(subpath) && (await readFile(join(site, file)).catch(() => undefined));
    if (!body) missed.push(url);
    response.writeHead(body ? 200 : 404, { "content-type": CONTENT_TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "");
  });
  return { url: `http://127.0.0.1:${await listen(server)}${subpath}`, missed };
}

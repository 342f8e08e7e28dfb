// Keeps a copy of the site for when its host cannot be reached. The host is always asked first, so
// nothing stale is served while it answers, and a request to a node is never touched.

/** The build puts these in front, so each upgrade of the site is a new worker. */
declare const SITE: { version: string; files: string[] };

// The DOM's types, which the page is checked with, have nothing on a service worker's scope.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetch extends Lasting {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: { scope: string };
declare function skipWaiting(): Promise<void>;

/** An origin may hold several sites. */
const PREFIX = `${registration.scope} `;
const COPY = PREFIX + SITE.version;

async function keepCopy(): Promise<void> {
  const copy = await caches.open(COPY);
  await copy.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOldCopies(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== COPY) await caches.delete(name);
  }
}

async function answer(event: Fetch, file: string): Promise<Response> {
  try {
    const response = await fetch(event.request, file === "./" ? { cache: "no-cache" } : undefined);
    // The one file that an operator changes without a build.
    if (file === "config.json" && response.ok) {
      const spare = response.clone();
      event.waitUntil(caches.open(COPY).then((copy) => copy.put(file, spare)));
    }
    return response;
  } catch {
    return (await caches.match(file, { cacheName: COPY, ignoreVary: true })) ?? Response.error();
  }
}

addEventListener("install", (event) => (event as Lasting).waitUntil(keepCopy()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(dropOldCopies()));
addEventListener("fetch", (plain) => {
  const event = plain as Fetch;
  const file = event.request.url.replace(registration.scope, "").replace(/[?#].*/, "") || "./";
  if (SITE.files.includes(file)) event.respondWith(answer(event, file));
});

export {};

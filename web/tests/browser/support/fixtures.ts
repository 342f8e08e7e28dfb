import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { type Config, parseConfig } from "../../../src/config";
import { Chain } from "./chain";
import { startPlay } from "./play-process";
import { Visitor } from "./visitor";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
};

export interface Visit {
  /** The account that is already logged in. */
  as?: string;
  game?: string;
  /** The page's address, if not where `tic play` serves it. */
  url?: string;
  /** Fields of config.json. `nodeUrl` takes the place of the local node. */
  config?: Partial<Config> & { nodeUrl?: string };
  browser?: BrowserContextOptions;
  /** Runs before the page loads. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

export type Open = (visit?: Visit) => Promise<Visitor>;

const NOT_LOOPBACK = /^(?!\w+:\/\/127\.0\.0\.1[:/])/;

export const test = base.extend<{ open: Open; chain: Chain; playFlags: string[] }>({
  /** For `tic play`. */
  playFlags: [[], { option: true }],

  /** New for each test, so that none meets the seats, limits or settings that another has left. */
  chain: [
    async ({ playFlags }, use) => {
      const play = await startPlay(...playFlags);
      try {
        const served = await (await fetch(`${play.pageUrl}config.json`)).text();
        await use(new Chain(play, parseConfig(served, "http:")));
      } finally {
        await play.stop();
      }
    },
    { timeout: 300_000 },
  ],

  /** Opens the page in a browser of its own. Any script error or request beyond this machine fails the test. */
  open: async ({ browser, chain }, use, info) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];

    await use(async ({ as, game, url = chain.play.pageUrl, config, browser: options, prepare } = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      await context.route(NOT_LOOPBACK, (route) => {
        faults.push(`request to ${route.request().url()}`);
        return route.abort();
      });
      await context.routeWebSocket(NOT_LOOPBACK, (socket) => faults.push(`socket to ${socket.url()}`));
      if (as || config) {
        const localAccounts = as ? [{ name: as, privateKey: String(chain.key) }] : chain.config.localAccounts;
        const json = {
          ...chain.config,
          localAccounts,
          ...(config?.nodeUrl && { nodeUrls: undefined }),
          ...config,
        };
        await context.route("**/config.json", (route) => route.fulfill({ json }));
      }
      if (as) {
        const remembered = [`tictactoe:account:${chain.config.chainId}`, as] as const;
        await context.addInitScript(([key, name]) => {
          // A new tab starts on a blank page, which has no storage.
          if (location.host) sessionStorage.setItem(key, name);
        }, remembered);
      }
      await prepare?.(context);
      chain.hasPages = true;
      await chain.catchUp();

      const visitor = new Visitor(await context.newPage());
      await visitor.page.goto(game ? `${url}#/game/${game}` : url);
      return visitor;
    });

    // Playwright's report shows only the first page, and the cause may be on another.
    for (const page of info.status === "passed" ? [] : contexts.flatMap((context) => context.pages())) {
      console.log(page.url(), await page.locator(".notice, dialog, .status").allTextContents());
    }
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };

import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "./servers";

export interface Request {
  /** Such as `get_table_rows`. */
  method: string;
  table?: string;
  body: string;
  at: number;
}

export interface Reply {
  status: number;
  body: string;
}

/** Decides one request's fate. `pass` hands it on towards the node. Returning nothing drops the connection. */
export type Fault = (request: Request, pass: () => Promise<Reply | undefined>) => Promise<Reply | undefined>;

/** A loopback proxy in front of the real node, which misbehaves as public endpoints do. */
export interface NodeProxy {
  url: string;
  /** Every request that came, oldest first. */
  requests: Request[];
  /** Replaces the faults in force; the first is nearest to the browser. With none, it is a plain proxy. */
  set(...faults: Fault[]): void;
}

export async function proxyTo(nodeUrl: string, ...initial: Fault[]): Promise<NodeProxy> {
  let faults = initial;
  const requests: Request[] = [];

  async function forward({ method, body }: Request): Promise<Reply> {
    const response = await fetch(`${nodeUrl}/v1/chain/${method}`, { method: "POST", body });
    return { status: response.status, body: await response.text() };
  }
  function through([fault, ...rest]: Fault[], request: Request): Promise<Reply | undefined> {
    return fault ? fault(request, () => through(rest, request)) : forward(request);
  }
  function answer(response: ServerResponse, reply?: Reply): void {
    // A browser repeats a request by itself if its connection closes before any of the reply.
    response.writeHead(reply?.status ?? 200, { "access-control-allow-origin": "*" });
    if (reply) response.end(reply.body);
    else response.write("{", () => response.destroy());
  }

  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => "");
    const method = incoming.url?.split("/").at(-1) ?? "";
    const request = { method, table: /"table":"([^"]+)"/.exec(body)?.[1], body, at: performance.now() };
    requests.push(request);
    answer(response, await through(faults, request).catch(() => undefined));
  });
  return {
    url: `http://127.0.0.1:${await listen(server)}`,
    requests,
    set(...next) {
      faults = next;
    },
  };
}

export const isPush = ({ method }: Request): boolean => method === "send_transaction";
export const isRead = (request: Request): boolean => !isPush(request);
export const readsGames = ({ table }: Request): boolean => table === "games";

/** Applies `fault` to the first `times` requests that match. */
export function only(matches: (request: Request) => boolean, fault: Fault, times = Infinity): Fault {
  let left = times;
  return (request, pass) => (matches(request) && left-- > 0 ? fault(request, pass) : pass());
}

/** Nothing reaches the node. */
export const down: Fault = async () => undefined;

/** The proxy answers by itself, and nothing reaches the node. */
export function answers(status: number, body: object | string = ""): Fault {
  return async () => ({ status, body: typeof body === "string" ? body : JSON.stringify(body) });
}

/** The node gets the request, and `instead` takes the place of its reply. */
export function losesReply(instead: Fault = down): Fault {
  return async (request, pass) => {
    await pass();
    return instead(request, pass);
  };
}

export function slow(ms: number): Fault {
  return async (_, pass) => (await Promise.all([pass(), sleep(ms)]))[0];
}

/** Holds every other reply back, so that later ones overtake it. */
export function reorders(ms: number): Fault {
  let count = 0;
  return only(() => count++ % 2 === 0, slow(ms));
}

/** Answers 429 past `perSecond` requests in any second. */
export function limits(perSecond: number): Fault {
  const served: number[] = [];
  return (request, pass) => {
    if (served.filter((at) => at > request.at - 1000).length >= perSecond) return answers(429)(request, pass);
    served.push(request.at);
    return pass();
  };
}

/** A node that has stopped following the chain: once frozen, it repeats the last reply that it gave to each read. */
export function freezable(): {
  fault: Fault;
  freeze(when?: (request: Request) => boolean): void;
  thaw(): void;
} {
  const replies = new Map<string, Reply | undefined>();
  let isFrozenFor: ((request: Request) => boolean) | undefined;
  return {
    async fault(request, pass) {
      const key = request.method + request.body;
      if (isRead(request) && replies.has(key) && isFrozenFor?.(request)) return replies.get(key);
      const reply = await pass();
      if (!isFrozenFor || !replies.has(key)) replies.set(key, reply);
      return reply;
    },
    freeze(when = () => true) {
      isFrozenFor = when;
    },
    thaw() {
      isFrozenFor = undefined;
    },
  };
}

import * as v from "valibot";
import * as t from "#messages/history";
import { Problem } from "../problems";
import { whole } from "../replay/schema";
import { type PastGame, pastGameFromLog } from "./past-game";

/** A tenth of Hyperion's usual limit, since some operators lower it. */
export const LOGS_PER_REQUEST = 100;
const TIMEOUT_MS = 15_000;

/** Hyperion's times are UTC, though they do not say so. */
const SECONDS = v.pipe(
  v.string(),
  v.transform((time) => Math.floor(Date.parse(time.replace(/Z?$/, "Z")) / 1000)),
  whole(0, 2 ** 32 - 1),
);

const REPLY = v.object({
  last_indexed_block_time: v.fallback(v.optional(SECONDS), undefined),
  actions: v.array(
    v.object({
      global_sequence: v.pipe(
        v.union([v.number(), v.string()]),
        v.transform(Number),
        whole(0, Number.MAX_SAFE_INTEGER),
      ),
      "@timestamp": SECONDS,
      act: v.object({
        account: v.string(),
        name: v.string(),
        // Hyperion leaves the data of an action as hex when it cannot decode it.
        data: v.fallback(v.record(v.string(), v.unknown()), {}),
      }),
    }),
  ),
});

const INDEX = v.object({ first_indexed_block: v.number(), missing_blocks: v.number() });
const HEALTH = v.object({ health: v.array(v.object({ service_data: v.optional(v.unknown()) })) });

/** Actions by their global sequence, which numbers every action on the chain. Both ends are included. */
export interface Span {
  from: number;
  to: number;
}

export const ALL_TIME: Span = { from: 0, to: Number.MAX_SAFE_INTEGER };

/** The chain second up to which the service had read the chain, and when by `performance.now()` it said so. */
export interface Progress {
  indexedUntil: number;
  heardAt: number;
}

export interface LogPage {
  /** Newest first. */
  games: PastGame[];
  /** How many of the game's logs were left out because they make no sense. */
  unreadable: number;
  /** What the page's actions cover. Undefined if it has none. */
  covers?: Span;
  /** What is left to read of the span that was asked for. */
  rest?: Span;
  progress?: Progress;
}

function unavailable(cause: string): Problem {
  return new Problem(t.unavailable, cause);
}

/** The game's `loggame` actions, through Hyperion. */
export class HistoryService {
  constructor(
    private readonly url: string,
    readonly gameAccount: string,
  ) {}

  /** The newest logs in `span` that `account` was notified of. The game's own account has them all. */
  async logs(account: string, span: Span, signal?: AbortSignal): Promise<LogPage> {
    const reply = await this.get(account, span, signal);
    const actions = reply.actions.filter(({ global_sequence: at }) => at >= span.from && at <= span.to);
    if (actions.length < reply.actions.length) throw unavailable(t.otherGames);
    const logs = actions
      .filter(({ act }) => act.account === this.gameAccount && act.name === "loggame")
      .map((action) => pastGameFromLog(action.act.data, action["@timestamp"]));
    const games = logs.filter((game) => game !== undefined);
    const numbers = actions.map((action) => action.global_sequence);
    const covers = numbers.length > 0 ? { from: Math.min(...numbers), to: Math.max(...numbers) } : undefined;
    const indexedUntil = reply.last_indexed_block_time;
    const hasMore = covers && actions.length >= LOGS_PER_REQUEST && covers.from > span.from;
    return {
      games,
      unreadable: logs.length - games.length,
      covers,
      rest: hasMore ? { from: span.from, to: covers.from - 1 } : undefined,
      progress: indexedUntil === undefined ? undefined : { indexedUntil, heardAt: performance.now() },
    };
  }

  /** Whether the service says that it has been pruned, began late or has gaps. One that does not say may have too. */
  async isPartial(): Promise<boolean> {
    const reply = await this.request("/v2/health", HEALTH).catch(() => undefined);
    const index = reply?.health.map((part) => part.service_data).find((data) => v.is(INDEX, data));
    // A chain's first block holds no actions, and is not indexed.
    return index !== undefined && (index.first_indexed_block > 2 || index.missing_blocks > 0);
  }

  private get(account: string, span: Span, signal?: AbortSignal): Promise<v.InferOutput<typeof REPLY>> {
    const query = new URLSearchParams({
      account,
      filter: `${this.gameAccount}:loggame`,
      sort: "desc",
      limit: String(LOGS_PER_REQUEST),
    });
    // Times would not do for paging: one block can hold more logs than a page.
    if (span !== ALL_TIME) query.set("global_sequence", `${span.from}-${span.to}`);
    return this.request(`/v2/history/get_actions?${query}`, REPLY, signal);
  }

  private async request<Schema extends v.GenericSchema>(
    path: string,
    schema: Schema,
    signal?: AbortSignal,
  ): Promise<v.InferOutput<Schema>> {
    const response = await fetch(this.url.replace(/\/+$/, "") + path, {
      signal: AbortSignal.any([signal ?? [], AbortSignal.timeout(TIMEOUT_MS)].flat()),
    }).catch(() => Promise.reject(unavailable(t.silent)));
    if (response.status === 429) throw unavailable(t.limited);
    if (!response.ok) throw unavailable(t.failed({ status: String(response.status) }));
    const parsed = v.safeParse(schema, await response.json().catch(() => undefined));
    if (!parsed.success) throw unavailable(t.garbled);
    return parsed.output;
  }
}

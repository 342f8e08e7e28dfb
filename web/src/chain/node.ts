import { Problem } from "../problems";

const TIMEOUT_MS = 8000;

/** The node understood a request and refused it. */
export class NodeError extends Error {
  /** The name of nodeos's exception, such as `tx_duplicate`. */
  readonly kind: string;
  /** Whether it gave a cause. Without one, the fault may lie in something in front of the node. */
  readonly reasoned: boolean;

  constructor(error: { name?: string; what?: string; details?: { message?: string }[] }) {
    const cause = error.details?.[0]?.message;
    super(cause || error.what || "the node refused without saying why");
    this.kind = error.name ?? "";
    this.reasoned = Boolean(cause);
  }
}

/** No answer came from the node itself, so the request may or may not have reached it. */
export class NoAnswer extends Problem {
  constructor(title = "The node did not answer", advice = "Nothing was sent. Try again in a moment.") {
    super(title, advice);
  }
}

/** HTTP 429: the request was turned away before it reached the node. */
export class Limited extends NoAnswer {
  constructor(readonly retryAfterMs: number) {
    super("The node is limiting requests");
  }
}

/** One request to one node's chain API. */
export async function callNode<Reply>(url: string, method: string, params: object = {}): Promise<Reply> {
  // With no content type of ours, the browser sends no preflight request.
  const request = { method: "POST", body: JSON.stringify(params), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(`${url}/v1/chain/${method}`, request).catch(() => undefined);
  if (response?.status === 429) throw new Limited(Number(response.headers.get("retry-after")) * 1000 || 0);
  // A node answers in JSON even when it refuses; anything else comes from a proxy in front of it.
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body instanceof Object) return body;
  const refused = [400, 401, 409, 500].includes(response?.status ?? 0) && body?.error instanceof Object;
  throw refused ? new NodeError(body.error) : new NoAnswer();
}

/** Chain timestamps are UTC but do not say so. */
export function secondsOf(timestamp: string): number {
  return Date.parse(`${timestamp}Z`) / 1000;
}

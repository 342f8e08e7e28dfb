import { errorOf, Limited, NoAnswer } from "./errors";

const TIMEOUT_MS = 8000;

/** One request to one node's chain API. */
export async function callNode<Reply>(url: string, method: string, params: object = {}): Promise<Reply> {
  // With no content type of ours, the browser sends no preflight request.
  const request = { method: "POST", body: JSON.stringify(params), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(`${url}/v1/chain/${method}`, request).catch(() => undefined);
  if (response?.status === 429) throw new Limited(Number(response.headers.get("retry-after")) * 1000 || 0);
  const body = await response?.json().catch(() => undefined);
  if (body?.error instanceof Object) throw errorOf(body.error);
  if (response?.ok && body instanceof Object) return body;
  throw new NoAnswer();
}

/** Chain timestamps are UTC but do not say so. */
export function secondsOf(timestamp: string): number {
  return Date.parse(`${timestamp}Z`) / 1000;
}

import type { BrowserContext } from "@playwright/test";
import { historyReply, type LogAction } from "../../unit/support/rounds";

export const HISTORY = "**/v2/history/**";
export const CORS = { "access-control-allow-origin": "*" };

/** Answers for the history service from `actions`, for more games than a test has time to play. */
export function historyOf(actions: LogAction[], extra: object = {}) {
  return (context: BrowserContext) =>
    context.route(HISTORY, (route) =>
      route.fulfill({ headers: CORS, json: { ...historyReply(actions, route.request().url()), ...extra } }),
    );
}

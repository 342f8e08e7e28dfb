import type { VNode } from "preact";
import * as t from "#messages/play";
import { oracleTrouble } from "../../chain/oracle";
import type { Game, Seat } from "../../game/model";
import { clockFace } from "../../game/wording";
import { useServices } from "../../services";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { LeaveButton } from "./TurnButtons";

const USUAL_SECONDS = 5;
const ORACLE_INTERVAL_MS = 15_000;
/** Longer than the oracle usually takes on WAX. */
const SLOW_ORACLE_SECONDS = 30;

export function OracleWait({ game, mine }: { game: Game; mine?: Seat }): VNode {
  const { account, commands, reads, settings, status } = useServices();
  const local = account.isLocal;
  const waited = status.now.value - game.since;
  const untilRetry = settings().oracle_wait_seconds - waited;
  const isLate = mine && waited >= USUAL_SECONDS;
  const oracle = useLive(isLate ? { ...reads.oracle(), everyMs: ORACLE_INTERVAL_MS } : undefined).value;
  const found = oracle && oracleTrouble(oracle, status.now.value);
  // The request that is waiting has been paid for, so credit matters only to the next.
  const trouble = found === "spent" && untilRetry > 0 ? undefined : found;
  function news(): string {
    if (trouble) return t.oracleTrouble({ trouble });
    if (untilRetry <= 0) return t.oracleSilent({ local });
    if (mine && waited >= SLOW_ORACLE_SECONDS) {
      return t.oracleSlow({ local, time: clockFace(untilRetry) });
    }
    return t.oracleAwaited({ local });
  }
  return (
    <>
      <p class="prompt waiting">{news()}</p>
      {mine && (
        <div class="buttons">
          {untilRetry <= 0 && !trouble && (
            <TaskButton class="button primary" task={() => commands.act("retryrand", game)}>
              {t.askAgain}
            </TaskButton>
          )}
          <LeaveButton game={game} mine={mine} />
        </div>
      )}
    </>
  );
}

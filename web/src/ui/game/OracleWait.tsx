import type { VNode } from "preact";
import * as t from "#messages/play";
import type { Game, Seat } from "../../game/model";
import { clockFace } from "../../game/wording";
import { useServices } from "../../services";
import { TaskButton } from "../common/TaskButton";
import { LeaveButton } from "./TurnButtons";

/** Longer than the oracle usually takes on WAX. */
const SLOW_ORACLE_SECONDS = 30;

export function OracleWait({ game, mine }: { game: Game; mine?: Seat }): VNode {
  const { account, commands, settings, status } = useServices();
  const local = account.isLocal;
  const waited = status.now.value - game.since;
  const untilRetry = settings().oracle_wait_seconds - waited;
  function news(): string {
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
          {untilRetry <= 0 && (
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

import type { VNode } from "preact";
import type { Game, Seat } from "../../game/model";
import { clockFace } from "../../game/wording";
import { useServices } from "../../services";
import { TaskButton } from "../common/TaskButton";
import { LeaveButton } from "./TurnButtons";

/** Longer than the oracle usually takes on WAX. */
const SLOW_ORACLE_SECONDS = 30;

export function OracleWait({ game, mine }: { game: Game; mine?: Seat }): VNode {
  const { account, commands, settings, status } = useServices();
  const oracle = account.isLocal ? "stand-in oracle" : "oracle";
  const waited = status.now.value - game.since;
  const untilRetry = settings().oracle_wait_seconds - waited;
  function news(): string {
    if (untilRetry <= 0) return `The ${oracle} has not answered.`;
    if (mine && waited >= SLOW_ORACLE_SECONDS) {
      return `The ${oracle} is slower than usual. You can ask again in ${clockFace(untilRetry)}.`;
    }
    return `Waiting for the ${oracle}'s random number. No clock runs until it comes.`;
  }
  return (
    <>
      <p class="prompt waiting">{news()}</p>
      {mine && (
        <div class="buttons">
          {untilRetry <= 0 && (
            <TaskButton class="button primary" task={() => commands.act("retryrand", game)}>
              Ask again
            </TaskButton>
          )}
          <LeaveButton game={game} mine={mine} />
        </div>
      )}
    </>
  );
}

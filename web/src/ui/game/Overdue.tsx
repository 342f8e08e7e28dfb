import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Game, isClassicBot, isUnderWay, type Seat } from "../../game/model";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { TaskButton } from "../common/TaskButton";

export function Overdue({ game, mine }: { game: Game; mine?: Seat }): VNode {
  const { account, commands } = useServices();
  // The oracle can refuse a move against the classic bot, so the contract does not punish lateness there.
  const counts = (isUnderWay(game) || game.pairing) && !isClassicBot(game);
  const verdict = counts ? t.lateLoses : t.lateCountsNot;
  return (
    <>
      <p class="prompt">{verdict}</p>
      {account.name.value && (
        <div class="buttons">
          {counts && mine && mine !== game.turn ? (
            <TaskButton class="button primary" task={() => commands.timeout(game)}>
              {t.claimWin}
            </TaskButton>
          ) : (
            <ConfirmButton
              question={t.endQuestion}
              consequence={verdict}
              yes={t.endGame}
              task={(gone) => commands.timeout(game, gone)}
            >
              {t.endGame}
            </ConfirmButton>
          )}
        </div>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { type Game, isClassicBot, isUnderWay, type Seat } from "../../game/model";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { TaskButton } from "../common/TaskButton";

export function Overdue({ game, mine }: { game: Game; mine?: Seat }): VNode {
  const { account, commands } = useServices();
  // The oracle can refuse a move against the classic bot, so the contract does not punish lateness there.
  const counts = isUnderWay(game) && !isClassicBot(game);
  const verdict = counts
    ? "The clock has run out, and the late player loses."
    : "The clock has run out. This game will not count.";
  return (
    <>
      <p class="prompt">{verdict}</p>
      {account.name.value && (
        <div class="buttons">
          {counts && mine && mine !== game.turn ? (
            <TaskButton class="button primary" task={() => commands.timeout(game)}>
              Claim the win
            </TaskButton>
          ) : (
            <ConfirmButton
              question="End this game?"
              consequence={verdict}
              yes="End the game"
              task={(gone) => commands.timeout(game, gone)}
            >
              End the game
            </ConfirmButton>
          )}
        </div>
      )}
    </>
  );
}

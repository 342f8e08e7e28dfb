import type { Game } from "../../game/model";
import { Turn } from "../../input/turn";
import { clearProblem, report } from "../../notices";
import { useServices } from "../../services";

/** Kept outside the views, so that a pending move outlives a change of page. */
const turns = new Map<string, Turn>();

/** The logged-in player's input to a game on the chain. */
export function useTurn({ id }: Game): Turn {
  const { account, commands } = useServices();
  const key = `${account.name.value} ${id}`;
  const afresh = (sending: Promise<void>) => {
    clearProblem();
    return sending;
  };
  const turn =
    turns.get(key) ??
    new Turn({
      move: (game, cells) => afresh(commands.move(game, cells)),
      choose: (game, choice) => afresh(commands.choose(game, choice)),
      signsSilently: commands.signsSilently,
      failed: report,
    });
  turns.set(key, turn);
  return turn;
}

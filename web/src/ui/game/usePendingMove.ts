import { useState } from "preact/hooks";
import type { Game } from "../../game/model";
import { clearProblem, report } from "../../notices";
import { useServices } from "../../services";

interface Attempt {
  cell: number;
  /** The position that it was played in. Any other position makes it obsolete. */
  position: string;
}

/** Shows a move at once, until the game has it or the chain refuses it. */
export function usePendingMove(game: Game): [pending: number | undefined, play: (cell: number) => void] {
  const { commands } = useServices();
  const [attempt, setAttempt] = useState<Attempt>();
  const position = `${game.moves.length} ${game.phase}`;
  // Forgotten for good, so that a fork which restores the position gives the turn back.
  if (attempt && attempt.position !== position) setAttempt(undefined);

  function play(cell: number): void {
    const sent: Attempt = { cell, position };
    clearProblem();
    setAttempt(sent);
    commands.move(game, [cell]).catch((error) => {
      setAttempt((latest) => (latest === sent ? undefined : latest));
      report(error);
    });
  }

  return [attempt?.position === position ? attempt.cell : undefined, play];
}

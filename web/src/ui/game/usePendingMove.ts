import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../game/model";
import { Problem } from "../../problems";
import { useServices } from "../../services";
import { clearProblem, report } from "../../notices";

/** A node can accept a transaction that never reaches a block. */
const ARRIVAL_MS = 20_000;

interface Attempt {
  cell: number;
  /** The position that it was played in. Any other position makes it obsolete. */
  position: string;
  accepted: boolean;
}

/** Shows a move at once, until the chain has it or refuses it. */
export function usePendingMove(game: Game): [pending: number | undefined, play: (cell: number) => void] {
  const { commands } = useServices();
  const [attempt, setAttempt] = useState<Attempt>();
  const position = `${game.round} ${game.since} ${game.moves.length} ${game.phase}`;
  const waiting = attempt?.position === position ? attempt : undefined;

  useEffect(() => {
    if (!waiting?.accepted) return undefined;
    const timer = setTimeout(() => {
      setAttempt(undefined);
      report(
        new Problem("Your move has not appeared", "The node took it, but does not show it. Play it again."),
      );
    }, ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, [waiting]);

  function play(cell: number): void {
    const sent: Attempt = { cell, position, accepted: false };
    const settle = (outcome?: Attempt) => setAttempt((latest) => (latest === sent ? outcome : latest));
    clearProblem();
    setAttempt(sent);
    commands.move(game, cell).then(
      () => settle({ ...sent, accepted: true }),
      (error) => {
        settle();
        report(error);
      },
    );
  }

  return [waiting?.cell, play];
}

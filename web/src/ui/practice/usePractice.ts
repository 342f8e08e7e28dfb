import { useEffect, useMemo, useState } from "preact/hooks";
import type { Step } from "../../engine/rules";
import type { Game } from "../../game/model";
import { Turn } from "../../input/turn";
import { report } from "../../notices";
import { answerTo } from "../../practice/bot";
import { gameOf, type Practice, savedPractice, savePractice } from "../../practice/game";
import { explain, type Problem } from "../../problems";
import { sleep } from "../../time";

/** An answer that came at once would be hard to tell from the player's own stone. */
const BOT_PAUSE_MS = 350;

interface Practising {
  practice: Practice;
  game: Game;
  turn: Turn;
  /** Why the bot has not answered. */
  problem?: Problem;
  change(practice: Practice): void;
}

/** The browser's practice game. The bot takes its turns by itself. */
export function usePractice(): Practising {
  const [practice, change] = useState(savedPractice);
  const [failure, setFailure] = useState<{ at: Practice; problem: Problem }>();
  const game = useMemo(() => gameOf(practice), [practice]);
  const turn = useMemo(() => {
    const take = async (steps: Step[]) => change((now) => ({ ...now, steps: [...now.steps, ...steps] }));
    return new Turn({
      move: (_, cells) => take(cells),
      choose: (_, choice) => take([choice]),
      signsSilently: () => true,
      failed: report,
    });
  }, []);

  useEffect(() => {
    savePractice(practice);
    if (game.turn !== "challenger" || practice.twoPlayers) return undefined;
    const leaving = new AbortController();
    Promise.all([answerTo(practice, leaving.signal), sleep(BOT_PAUSE_MS)]).then(
      // The player may have taken back or started again meanwhile.
      ([step]) => change((now) => (now === practice ? { ...now, steps: [...now.steps, step] } : now)),
      (error) => leaving.signal.aborted || setFailure({ at: practice, problem: explain(error) }),
    );
    return () => leaving.abort();
  }, [practice, game]);

  return { practice, game, turn, problem: failure?.at === practice ? failure.problem : undefined, change };
}

import { useEffect, useMemo, useState } from "preact/hooks";
import { botStep } from "../../engine/client";
import type { Game } from "../../game/model";
import { gameOf, type Practice, savedPractice, savePractice } from "../../practice/game";
import { explain, type Problem } from "../../problems";
import { sleep } from "../../time";

/** An answer that came at once would be hard to tell from the player's own stone. */
const BOT_PAUSE_MS = 350;

interface Practising {
  practice: Practice;
  game: Game;
  /** Why the bot has not answered. */
  problem?: Problem;
  change(practice: Practice): void;
}

/** The browser's practice game. The bot takes its turns by itself. */
export function usePractice(): Practising {
  const [practice, change] = useState(savedPractice);
  const [failure, setFailure] = useState<{ at: Practice; problem: Problem }>();
  const game = useMemo(() => gameOf(practice), [practice]);

  useEffect(() => {
    savePractice(practice);
    if (game.turn !== "challenger") return;
    Promise.all([botStep(practice, practice.steps, practice.level), sleep(BOT_PAUSE_MS)]).then(
      // The player may have taken back or started again meanwhile.
      ([step]) => change((now) => (now === practice ? { ...now, steps: [...now.steps, step] } : now)),
      (error) => setFailure({ at: practice, problem: explain(error) }),
    );
  }, [practice, game]);

  return { practice, game, problem: failure?.at === practice ? failure.problem : undefined, change };
}

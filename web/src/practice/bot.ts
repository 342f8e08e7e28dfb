import { botStep, thinkUntil } from "../engine/client";
import type { Step } from "../engine/rules";
import { hasSides } from "../game/model";
import { gameOf, type Practice } from "./game";

const DEEP_SECONDS = 1.5;

/** The bot's stone or choice. */
export async function answerTo(practice: Practice, signal: AbortSignal): Promise<Step> {
  const { level, steps } = practice;
  if (level !== "deep") return botStep(practice, steps, level);

  const game = gameOf(practice);
  const chooses = game.phase === "choosing";
  // The book, the first stone and other win lengths are as for the chain's best bot.
  if (game.winLength !== 5 || game.moves.length === 0 || !(chooses || hasSides(game))) {
    return botStep(practice, steps, "master");
  }
  const { score = 50, line } = await thinkUntil(
    game,
    game.moves,
    signal,
    ({ isMoveFinal }, { seconds }) => isMoveFinal || seconds >= DEEP_SECONDS,
  );
  if (chooses) return score < 50 ? "x" : "o";
  return line[0] ?? botStep(practice, steps, "master");
}

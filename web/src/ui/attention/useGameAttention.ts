import { useEffect } from "preact/hooks";

import { sound } from "../../attention/sounds";
import { useSounds } from "../../attention/useSounds";
import { readClock } from "../../game/clocks";
import { type Game, isTurnOf, seatOf } from "../../game/model";
import { useServices } from "../../services";

const LOW_CLOCK_SECONDS = 10;

/** Sounds for the game on screen. */
export function useGameAttention(game: Game): void {
  const { account, status } = useServices();
  const me = account.name.value;
  const mine = seatOf(game, me);
  useSounds(game, mine);

  const myDeadline = isTurnOf(game, me) && game.deadline;
  // biome-ignore lint/correctness/useExhaustiveDependencies: one warning for each deadline, whatever else changes
  useEffect(() => {
    if (!myDeadline || !mine) return undefined;
    let warned = false;
    return status.now.subscribe((now) => {
      const { seconds } = readClock(game, mine, now);
      if (warned || seconds > LOW_CLOCK_SECONDS || seconds === 0) return;
      warned = true;
      sound("hurry");
    });
  }, [myDeadline]);
}

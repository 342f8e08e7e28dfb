import { useEffect, useRef } from "preact/hooks";
import type { Round, Seat } from "../game/model";
import { sound, type Tune } from "./sounds";

function tuneFor(before: Round, now: Round, mine: Seat | undefined): Tune | undefined {
  if (now.reason && !before.reason) {
    if (!now.winner || !mine) return "ended";
    return now.winner === mine ? "won" : "lost";
  }
  const steps = (round: Round) => round.moves.length + round.choices.length;
  return steps(now) > steps(before) ? "move" : undefined;
}

/** Sounds what happens to a round while it is on screen, and not what had happened before. */
export function useSounds(round: Round, mine: Seat | undefined): void {
  const last = useRef(round);
  useEffect(() => {
    const tune = tuneFor(last.current, round, mine);
    last.current = round;
    if (tune) sound(tune);
  }, [round, mine]);
}

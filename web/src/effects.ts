import * as t from "#messages/refusals";
import { type Choice, type Game, isDeadOffer, isUnderWay, seatOf } from "./game/model";
import { Forestalled } from "./problems";

// How each action in a game shows in its row. `before` is the game as the player saw it when they acted.

/** True if the row shows the action, false if it yet may, and otherwise what came in its place. */
export type Effect = (now: Game, isInBlock: boolean) => boolean | Forestalled;

export const closed = (): Forestalled => new Forestalled(t.closed, t.closedAdvice);

function hasEnded(before: Game, now: Game): boolean {
  return now.phase === "over" || now.round > before.round;
}

function overOrPending(before: Game, now: Game): false | Forestalled {
  return hasEnded(before, now) && new Forestalled(t.over, t.overAdvice);
}

export function accepted(before: Game, by: string): Effect {
  return (now) => {
    if (isDeadOffer(now)) return new Forestalled(t.offerGone, t.offerGoneAdvice);
    if (now.phase === "offered") return now.round > before.round && now.barred === by;
    return now.challenger === by || new Forestalled(t.seatTaken, t.seatTakenAdvice);
  };
}

export function played(before: Game, ply: number, cells: number[]): Effect {
  return (now) => {
    const shown = now.round === before.round ? now.moves.slice(ply, ply + cells.length) : [];
    if (shown.some((cell, index) => cell !== cells[index]))
      return new Forestalled(t.moveRefused, t.moveRefusedAdvice);
    return shown.length === cells.length || overOrPending(before, now);
  };
}

export function chosen(before: Game, choice: Choice): Effect {
  return (now) => {
    const made = now.round === before.round ? now.choices[before.choices.length] : undefined;
    if (!made) return overOrPending(before, now);
    return made === choice || new Forestalled(t.choiceRefused, t.moveRefusedAdvice);
  };
}

/** An open seat opens again, as a new round, when it is left before play is under way. */
function isCalledOff(before: Game, now: Game): boolean {
  return now.round > before.round || now.reason === "aborted" || isDeadOffer(now);
}

export function aborted(before: Game): Effect {
  return (now) => {
    if (isCalledOff(before, now)) return true;
    return overOrPending(before, now) || (isUnderWay(now) && new Forestalled(t.underWay, t.underWayAdvice));
  };
}

export function resigned(before: Game, by: string): Effect {
  return (now) =>
    isCalledOff(before, now) ||
    (now.reason === "resigned" && now.winner !== seatOf(now, by)) ||
    overOrPending(before, now);
}

export function timedOut(before: Game): Effect {
  return (now) => {
    if (now.round > before.round || ["timeout", "expired"].includes(now.reason)) return true;
    return (
      overOrPending(before, now) ||
      (now.since > before.since && new Forestalled(t.early, t.moveRefusedAdvice))
    );
  };
}

export function drawOffered(before: Game, by: string): Effect {
  return (now, isInBlock) => {
    if (now.reason === "agreed" || (now.drawOffer && now.drawOffer === seatOf(now, by))) return true;
    // A move that declines an offer wipes it out.
    return (isInBlock && now.moves.length > before.moves.length) || overOrPending(before, now);
  };
}

/** The wait starts again, or has ended. */
export function oracleAsked(before: Game): Effect {
  return (now) => overOrPending(before, now) || now.since > before.since;
}

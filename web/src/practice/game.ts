import * as v from "valibot";
import { LEVELS, type Level, type Step } from "../engine/rules";
import { positionAfter } from "../game/geometry";
import { type Game, ownerOf, type Round, type Rules, SEATS, type Seat } from "../game/model";
import { PRACTICE_PLAYER, SECOND_PLAYER } from "../names";
import { nextToAct, starterAfter } from "../replay/order";
import { impossibility, ROUND_FIELDS, whole } from "../replay/schema";
import { slot } from "../storage";

export interface PracticeSetup extends Rules {
  level: Level;
  /** The player is the host, and the bot the challenger. */
  opener: Seat;
  /** A second person takes the bot's place. */
  twoPlayers?: boolean;
}

export interface Practice extends PracticeSetup {
  steps: Step[];
}

const FIRST_GAME: Practice = {
  size: 15,
  winLength: 5,
  rule: "freestyle",
  opening: "free",
  level: "easy",
  opener: "host",
  steps: [],
};

/** The game as a round, whose `reason` is empty until it is over. */
export function roundOf(practice: Practice): Round {
  const { size, winLength, rule, opening, level, opener, twoPlayers, steps } = practice;
  const choices = steps.filter((step) => typeof step === "string");
  const moves = steps.filter((step) => typeof step === "number");
  const round: Round = {
    id: "",
    round: 1,
    isMatch: true,
    host: PRACTICE_PLAYER,
    challenger: twoPlayers ? SECOND_PLAYER : "",
    botLevel: twoPlayers ? "" : level,
    size,
    winLength,
    rule,
    opening,
    first: opener,
    rated: false,
    clockSeconds: 0,
    incrementSeconds: 0,
    moveSeconds: 0,
    opener,
    starter: starterAfter(opener, choices),
    choices,
    moves,
    reason: "",
    reward: "",
    payout: "",
  };
  if (positionAfter(round).winning.size > 0)
    return { ...round, winner: ownerOf(round, moves.length - 1), reason: "line" };
  return moves.length === size * size ? { ...round, reason: "full" } : round;
}

/** The game as if it had a row, for the wording that games on the chain have. */
export function gameOf(practice: Practice): Game {
  const round = roundOf(practice);
  const { seat, chooses } = nextToAct(round);
  const nothing = { host: 0, challenger: 0 };
  const unclocked = { ...round, wasOpenSeat: false, barred: "", since: 0, totals: nothing, score: nothing };
  if (round.reason) return { ...unclocked, phase: "over" };
  return { ...unclocked, phase: chooses ? "choosing" : "playing", turn: seat };
}

/** The game before the last stone or choice that a person made, if there is one. */
export function takenBack(game: Practice): Practice | undefined {
  const before = (count: number): Practice => ({ ...game, steps: game.steps.slice(0, count) });
  const last = game.steps.findLastIndex(
    (_, count) => game.twoPlayers || nextToAct(roundOf(before(count))).seat === "host",
  );
  return last < 0 ? undefined : before(last);
}

const { size, winLength, rule, opening } = ROUND_FIELDS;
const SAVED = v.object({
  size,
  winLength,
  rule,
  opening,
  level: v.picklist(LEVELS),
  opener: v.picklist(SEATS),
  twoPlayers: v.optional(v.boolean()),
  steps: v.array(v.union([whole(0, 399), ROUND_FIELDS.choices.item])),
});

const saved = slot("localStorage", "practice");

/** Carries a position from the study board where the browser forbids storage. */
let latest = FIRST_GAME;

export function savePractice(game: Practice): void {
  latest = game;
  saved.write(JSON.stringify(game));
}

/** The game that was left off, or else a first one. */
export function savedPractice(): Practice {
  try {
    const game = v.parse(SAVED, JSON.parse(saved.read() ?? ""));
    const round = roundOf(game);
    // The check is for finished rounds, and any round can finish by being called off.
    return impossibility({ ...round, reason: round.reason || "aborted" }) ? FIRST_GAME : game;
  } catch {
    return latest;
  }
}

import { type Choice, hasSides, otherSeat, placerOf, type Round, type Seat } from "../game/model";

// What a game's row would say, for rounds that have no row. tests/unit/crate.test.ts holds it to the crate.

/** How many stones are on the board at Swap2's first choice, and at its second. */
export const STONES_AT_CHOICE: readonly number[] = [3, 5];

/** Who owns the first stone after these choices. */
export function starterAfter(opener: Seat, choices: readonly Choice[]): Seat {
  return ["x", "add,o"].includes(choices.join()) ? otherSeat(opener) : opener;
}

export function chooserOf({ opener = "host" }: Pick<Round, "opener">, choiceIndex: number): Seat {
  return choiceIndex === 0 ? otherSeat(opener) : opener;
}

export function nextToAct(round: Round): { seat: Seat; chooses: boolean } {
  const { choices, moves } = round;
  const chooses = !hasSides(round) && moves.length === STONES_AT_CHOICE[choices.length];
  return { seat: chooses ? chooserOf(round, choices.length) : placerOf(round, moves.length), chooses };
}

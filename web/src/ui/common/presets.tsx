import type { VNode } from "preact";
import * as t from "#messages/game";
import type { Terms } from "../../game/model";
import { Illustration } from "./Thumbnail";

export interface Preset {
  /** What the browser remembers it by, in any case. */
  id: string;
  name: string;
  /** What sets it apart, in two or three words. */
  note: string;
  terms: Terms;
  picture: string[];
}

const CASUAL = { rule: "freestyle", opening: "free", first: "toss", rated: false } as const;

export const TIC_TAC_TOE: Preset = {
  id: "tic-tac-toe",
  name: t.ticTacToe,
  note: "3×3",
  terms: { ...CASUAL, size: 3, winLength: 3, clockSeconds: 0, incrementSeconds: 0, moveSeconds: 120 },
  picture: ["xo.", ".xo", "o.x"],
};

export const FIVE_IN_A_ROW: Preset = {
  id: "five in a row",
  name: t.fiveInARow,
  note: t.fiveInARowNote,
  terms: { ...CASUAL, size: 15, winLength: 5, clockSeconds: 0, incrementSeconds: 0, moveSeconds: 120 },
  picture: [".......", ".x...o.", "..xxo..", ".ooox..", "..ox...", ".o.x...", "......."],
};

/** The ladder's game, when it is rated. */
export const COMPETITIVE: Preset = {
  id: "tournament",
  name: t.competitive,
  note: t.competitiveNote,
  terms: {
    size: 15,
    winLength: 5,
    rule: "exact",
    opening: "swap2",
    first: "host",
    rated: true,
    clockSeconds: 600,
    incrementSeconds: 10,
    moveSeconds: 0,
  },
  picture: [".......", ".x..o..", "..xo...", "..ox.o.", "...ox..", ".....x.", "......."],
};

export const PRESETS: readonly Preset[] = [TIC_TAC_TOE, FIVE_IN_A_ROW, COMPETITIVE];

export function tileOption(id: string, name: string, note: string, picture: VNode): [string, VNode] {
  const tile = (
    <>
      {picture}
      <strong>{name}</strong>
      <small>{note}</small>
    </>
  );
  return [id, tile];
}

export function presetOption({ id, name, note, picture }: Preset): [string, VNode] {
  return tileOption(id, name, note, <Illustration rows={picture} />);
}

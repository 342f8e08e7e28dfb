import type { VNode } from "preact";
import type { Clocks } from "../../game/model";
import { duration } from "../../game/wording";
import { Options } from "../common/Options";

const perMove = (moveSeconds: number): Clocks => ({ clockSeconds: 0, incrementSeconds: 0, moveSeconds });
const inAll = (clockSeconds: number, incrementSeconds: number): Clocks => ({
  clockSeconds,
  incrementSeconds,
  moveSeconds: 0,
});

const CLOCKS = {
  move: [30, 120, 600, 3600, 86_400, 604_800].map(perMove),
  total: [
    inAll(180, 5),
    inAll(300, 5),
    inAll(600, 10),
    inAll(1800, 30),
    inAll(86_400, 600),
    inAll(604_800, 3600),
  ],
};
const USUAL = { move: perMove(120), total: inAll(600, 10) };

export function ClockFields({
  clocks,
  onChange,
}: {
  clocks: Clocks;
  onChange: (clocks: Clocks) => void;
}): VNode {
  const kind = clocks.clockSeconds ? "total" : "move";
  const lengthOf = (entry: Clocks) => entry.clockSeconds || entry.moveSeconds;
  return (
    <>
      <Options
        legend="Clock"
        look="segments"
        options={[
          ["move", "For each move"],
          ["total", "For the whole game"],
        ]}
        chosen={kind}
        onChoose={(chosen) => onChange(USUAL[chosen])}
      />
      <Options
        legend="Time"
        look="tabs"
        options={CLOCKS[kind].map((entry) => [lengthOf(entry), duration(lengthOf(entry))])}
        chosen={lengthOf(clocks)}
        hint={
          kind === "total" &&
          `Each player has this, plus ${duration(clocks.incrementSeconds)} after each of their turns.`
        }
        onChoose={(length) => onChange(CLOCKS[kind].find((entry) => lengthOf(entry) === length) ?? clocks)}
      />
    </>
  );
}

import type { VNode } from "preact";
import * as t from "#messages/newGame";
import type { Clocks } from "../../game/model";
import { duration } from "../../i18n/format";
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
        legend={t.clock}
        look="segments"
        options={[
          ["move", t.eachMove],
          ["total", t.wholeGame],
        ]}
        chosen={kind}
        onChoose={(chosen) => onChange(USUAL[chosen])}
      />
      <Options
        legend={t.time}
        look="tabs"
        options={CLOCKS[kind].map((entry) => [lengthOf(entry), duration(lengthOf(entry))])}
        chosen={lengthOf(clocks)}
        hint={kind === "total" && t.incrementHint({ increment: duration(clocks.incrementSeconds) })}
        onChoose={(length) => onChange(CLOCKS[kind].find((entry) => lengthOf(entry) === length) ?? clocks)}
      />
    </>
  );
}

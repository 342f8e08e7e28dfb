import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as practice from "#messages/practice";
import * as t from "#messages/study";
import { LEVELS, type Level } from "../../engine/rules";
import { markAt, otherSeat, type Round, type Seat } from "../../game/model";
import { levelName } from "../../game/wording";
import { savedPractice, savePractice } from "../../practice/game";
import { go, PRACTICE } from "../../router";
import { Dialog } from "../common/Dialog";
import { Options } from "../common/Options";

interface Props {
  round: Round;
  shown: number;
  onCancel: () => void;
}

/** Makes the position a practice game. */
export function PlayOnDialog({ round, shown, onCancel }: Props): VNode {
  const [last] = useState(savedPractice);
  const [level, setLevel] = useState(last.level);
  const [mover, setMover] = useState<Seat>("host");

  function start(): void {
    const { size, winLength, rule, moves } = round;
    const opener = shown % 2 === 0 ? mover : otherSeat(mover);
    savePractice({ size, winLength, rule, opening: "free", level, opener, steps: moves.slice(0, shown) });
    go(PRACTICE);
  }

  return (
    <Dialog title={t.playOnFromHere} onCancel={onCancel}>
      <div class="study-form">
        <Options<Level>
          legend={practice.bot}
          look="segments"
          options={LEVELS.map((level) => [level, levelName(level)])}
          chosen={level}
          onChoose={setLevel}
        />
        <Options<Seat>
          legend={t.whoPlays({ mark: markAt(round, shown).toUpperCase() })}
          look="segments"
          options={[
            ["host", common.you],
            ["challenger", practice.theBot],
          ]}
          chosen={mover}
          onChoose={setMover}
        />
        {last.steps.length > 0 && <p class="quiet">{t.replacesPractice}</p>}
      </div>
      <div class="buttons end">
        <button type="button" class="button" onClick={onCancel}>
          {common.cancel}
        </button>
        <button type="button" class="button primary" onClick={start}>
          {practice.start}
        </button>
      </div>
    </Dialog>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level } from "../../engine/rules";
import type { Seat } from "../../game/model";
import { capitalised } from "../../game/wording";
import type { PracticeSetup } from "../../practice/game";
import { Dialog } from "../common/Dialog";
import { Options } from "../common/Options";
import { BoardFields } from "../new-game/BoardFields";

interface Props {
  last: PracticeSetup;
  onStart: (setup: PracticeSetup) => void;
  onCancel: () => void;
}

export function PracticeSetupDialog({ last, onStart, onCancel }: Props): VNode {
  const [setup, setSetup] = useState(last);
  return (
    <Dialog title="New practice game" onCancel={onCancel}>
      <div class="new-game practice-setup">
        <BoardFields
          rules={setup}
          onChange={({ size, winLength, rule, opening }) =>
            setSetup({ ...setup, size, winLength, rule, opening })
          }
        />
        <Options<Level>
          legend="Bot"
          look="segments"
          options={LEVELS.map((level) => [level, capitalised(level)])}
          chosen={setup.level}
          onChoose={(level) => setSetup({ ...setup, level })}
        />
        <Options<Seat>
          legend="Who opens"
          look="segments"
          options={[
            ["host", "You"],
            ["challenger", "The bot"],
          ]}
          chosen={setup.opener}
          onChoose={(opener) => setSetup({ ...setup, opener })}
        />
      </div>
      <div class="buttons end">
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={() => onStart(setup)}>
          Start
        </button>
      </div>
    </Dialog>
  );
}

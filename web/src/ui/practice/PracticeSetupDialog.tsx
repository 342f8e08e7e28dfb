import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as words from "#messages/game";
import * as t from "#messages/practice";
import { LEVELS, type Level } from "../../engine/rules";
import type { Seat } from "../../game/model";
import { levelName } from "../../game/wording";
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
    <Dialog title={t.newGame} onCancel={onCancel}>
      <div class="new-game practice-setup">
        <BoardFields
          rules={setup}
          onChange={({ size, winLength, rule, opening }) =>
            setSetup({ ...setup, size, winLength, rule, opening })
          }
        />
        <Options<number>
          legend={t.opponent}
          look="segments"
          options={[
            [1, t.bot],
            [2, t.twoPlayers],
          ]}
          chosen={setup.twoPlayers ? 2 : 1}
          onChoose={(people) => setSetup({ ...setup, twoPlayers: people === 2 })}
        />
        {!setup.twoPlayers && (
          <Options<Level>
            legend={t.bot}
            look="segments"
            options={LEVELS.map((level) => [level, levelName(level)])}
            chosen={setup.level}
            onChoose={(level) => setSetup({ ...setup, level })}
          />
        )}
        <Options<Seat>
          legend={common.whoOpens}
          look="segments"
          options={[
            ["host", setup.twoPlayers ? words.numberedPlayer({ number: 1 }) : common.you],
            ["challenger", setup.twoPlayers ? words.numberedPlayer({ number: 2 }) : t.theBot],
          ]}
          chosen={setup.opener}
          onChoose={(opener) => setSetup({ ...setup, opener })}
        />
      </div>
      <div class="buttons end">
        <button type="button" class="button" onClick={onCancel}>
          {common.cancel}
        </button>
        <button type="button" class="button primary" onClick={() => onStart(setup)}>
          {t.start}
        </button>
      </div>
    </Dialog>
  );
}

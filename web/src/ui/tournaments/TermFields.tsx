import type { VNode } from "preact";
import * as t from "#messages/announce";
import * as common from "#messages/common";
import * as form from "#messages/newGame";
import { codeOf } from "../../game/money";
import { isZero } from "../../game/rewards";
import { fitted } from "../../game/setup";
import { duration, number } from "../../i18n/format";
import { type Draft, type Faults, MOST_PLAYERS, MOST_ROUNDS, type TypedField } from "../../tournaments/draft";
import { formatName } from "../../tournaments/wording";
import { Options } from "../common/Options";
import { BoardFields } from "../new-game/BoardFields";
import { ClockFields } from "../new-game/ClockFields";
import { Field } from "./Field";

const BREAKS = [60, 120, 300, 900, 3600, 86_400];

export interface Editing {
  draft: Draft;
  faults: Faults;
  onChange: (part: Partial<Draft>) => void;
}

export function typed(
  { draft, faults, onChange }: Editing,
  name: TypedField,
): { value: string; fault?: string; onType: (typed: string) => void } {
  return { value: draft[name], fault: faults[name], onType: (value) => onChange({ [name]: value }) };
}

export function MoneyFields({ maxFee, ...editing }: Editing & { maxFee: string }): VNode {
  return (
    <div class="fields">
      {(!isZero(maxFee) || editing.faults.fee) && (
        <Field
          label={t.fee({ token: codeOf(maxFee) })}
          type="number"
          min={0}
          step="any"
          {...typed(editing, "fee")}
        />
      )}
      <Field label={t.prizes} type="text" hint={t.prizesHint} {...typed(editing, "prizes")} />
    </div>
  );
}

/** The terms that a preset settles. */
export function TermFields(editing: Editing): VNode {
  const { draft, onChange } = editing;
  const breaks = [...new Set([...BREAKS, draft.breakSeconds])].sort((a, b) => a - b);
  return (
    <>
      <Options
        legend={t.format}
        look="segments"
        options={(["swiss", "roundrobin"] as const).map((format) => [format, formatName({ format })])}
        chosen={draft.format}
        onChoose={(format) => onChange({ format })}
      />
      <div class="fields">
        <Field
          label={t.mostPlayers}
          type="number"
          min={2}
          max={MOST_PLAYERS[draft.format]}
          {...typed(editing, "maxPlayers")}
        />
        {draft.format === "swiss" && (
          <Field label={t.rounds} type="number" min={1} max={MOST_ROUNDS} {...typed(editing, "rounds")} />
        )}
      </div>
      <Options
        legend={t.games}
        look="segments"
        options={[1, 2, 4].map((games) => [games, number(games)])}
        chosen={draft.games}
        onChoose={(games) => onChange({ games })}
      />
      <BoardFields rules={draft} onChange={(rules) => onChange(fitted(rules))} />
      <ClockFields clocks={draft} onChange={onChange} />
      <Options
        legend={t.pause}
        look="segments"
        options={breaks.map((seconds) => [seconds, duration(seconds)])}
        chosen={draft.breakSeconds}
        onChoose={(breakSeconds) => onChange({ breakSeconds })}
      />
      <Options
        legend={t.admission}
        look="segments"
        options={[
          ["open", t.anyone],
          ["members", t.members],
          ["invited", t.invited],
        ]}
        chosen={draft.admission}
        hint={draft.admission === "invited" && t.invitedHint}
        onChoose={(admission) => onChange({ admission })}
      />
      <Options
        legend={common.rating}
        look="segments"
        options={[
          ["casual", form.unrated],
          ["rated", form.rated],
        ]}
        chosen={draft.rated ? "rated" : "casual"}
        onChoose={(rating) => onChange({ rated: rating === "rated" })}
      />
    </>
  );
}

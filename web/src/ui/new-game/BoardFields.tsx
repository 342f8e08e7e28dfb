import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import * as t from "#messages/newGame";
import type { Rules, Shape, Terms } from "../../game/model";
import { fitsSwap2, fitted, SIZES } from "../../game/setup";

import { Options } from "../common/Options";
import { PRESETS, presetOption, tileOption } from "../common/presets";
import { Thumbnail } from "../common/Thumbnail";

const CUSTOM = "custom";
const RULES = ["size", "winLength", "rule", "opening"] as const;

interface SliderProps {
  label: string;
  value: number;
  shown: string;
  most: number;
  onSlide: (value: number) => void;
}

function Slider({ label, value, shown, most, onSlide }: SliderProps): VNode {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={SIZES.least}
        max={most}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <strong aria-hidden="true">{shown}</strong>
    </div>
  );
}

/** A board with one winning line down its diagonal. */
function Preview({ size, winLength }: Shape): VNode {
  const first = Math.floor((size - winLength) / 2);
  const line = Array.from({ length: winLength }, (_, step) => (first + step) * (size + 1));
  const board = Array.from({ length: size * size }, (_, cell) => (line.includes(cell) ? "x" : undefined));
  return <Thumbnail size={size} board={board} />;
}

interface Props {
  rules: Rules;
  /** A preset brings all its terms; anything else only the rules. */
  onChange: (rules: Rules & Partial<Terms>) => void;
}

function CustomFields({ rules, onChange }: Props): VNode {
  const { size, winLength } = rules;
  const change = (part: Partial<Rules>) => onChange(fitted({ ...rules, ...part }));
  return (
    <>
      <div>
        <Slider
          label={t.boardSize}
          value={size}
          shown={`${size}×${size}`}
          most={SIZES.most}
          onSlide={(size) => change({ size })}
        />
        <Slider
          label={t.lineToWin}
          value={winLength}
          shown={t.inARow({ length: winLength })}
          most={size}
          onSlide={(winLength) => change({ winLength })}
        />
      </div>
      {winLength < size && (
        <Options
          legend={t.whatWins}
          look="segments"
          options={[
            ["freestyle", t.orMore({ length: winLength })],
            ["exact", t.exactly({ length: winLength })],
          ]}
          chosen={rules.rule}
          onChoose={(rule) => change({ rule })}
        />
      )}
      {fitsSwap2(rules) && (
        <Options
          legend={t.opening}
          look="segments"
          options={[
            ["free", t.free],
            ["swap2", t.swap2],
          ]}
          chosen={rules.opening}
          hint={rules.opening === "swap2" && t.swap2Hint}
          onChoose={(opening) => change({ opening })}
        />
      )}
    </>
  );
}

export function BoardFields({ rules, onChange }: Props): VNode {
  const [customising, setCustomising] = useState(false);
  const preset = PRESETS.find(({ terms }) => RULES.every((rule) => terms[rule] === rules[rule]));
  const kind = customising || !preset ? CUSTOM : preset.id;
  function choose(id: string): void {
    const chosen = PRESETS.find((entry) => entry.id === id);
    setCustomising(!chosen);
    if (chosen) onChange(chosen.terms);
  }
  const options = [
    ...PRESETS.map(presetOption),
    tileOption(CUSTOM, t.custom, t.anyBoard, <Preview {...rules} />),
  ];
  return (
    <>
      <Options legend={t.board} look="tiles" options={options} chosen={kind} onChoose={choose} />
      {kind === CUSTOM && <CustomFields rules={rules} onChange={onChange} />}
    </>
  );
}

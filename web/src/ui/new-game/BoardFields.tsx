import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Rules, Shape, Terms } from "../../game/model";
import { fitsSwap2, fitted, SIZES } from "../../game/setup";
import { rulesName } from "../../game/wording";
import { Options } from "../common/Options";
import { PRESETS, presetOption, tileOption } from "../common/presets";
import { Thumbnail } from "../common/Thumbnail";

const CUSTOM = "Custom";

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
          label="Board size"
          value={size}
          shown={`${size}×${size}`}
          most={SIZES.most}
          onSlide={(size) => change({ size })}
        />
        <Slider
          label="Line to win"
          value={winLength}
          shown={`${winLength} in a row`}
          most={size}
          onSlide={(winLength) => change({ winLength })}
        />
      </div>
      {winLength < size && (
        <Options
          legend="What wins"
          look="segments"
          options={[
            ["freestyle", `${winLength} or more`],
            ["exact", `Exactly ${winLength}`],
          ]}
          chosen={rules.rule}
          onChoose={(rule) => change({ rule })}
        />
      )}
      {fitsSwap2(rules) && (
        <Options
          legend="Opening"
          look="segments"
          options={[
            ["free", "Free"],
            ["swap2", "Swap2"],
          ]}
          chosen={rules.opening}
          hint={rules.opening === "swap2" && "One player sets out three stones, and the other picks a side."}
          onChoose={(opening) => change({ opening })}
        />
      )}
    </>
  );
}

export function BoardFields({ rules, onChange }: Props): VNode {
  const [customising, setCustomising] = useState(false);
  const preset = PRESETS.find(({ terms }) => rulesName(terms) === rulesName(rules));
  const kind = customising || !preset ? CUSTOM : preset.name;
  function choose(name: string): void {
    const chosen = PRESETS.find((entry) => entry.name === name);
    setCustomising(!chosen);
    if (chosen) onChange(chosen.terms);
  }
  const options = [...PRESETS.map(presetOption), tileOption(CUSTOM, "Any board", <Preview {...rules} />)];
  return (
    <>
      <Options legend="Board" look="tiles" options={options} chosen={kind} onChoose={choose} />
      {kind === CUSTOM && <CustomFields rules={rules} onChange={onChange} />}
    </>
  );
}

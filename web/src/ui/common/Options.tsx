import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  look: "tiles" | "segments" | "tabs";
  /** Explains the chosen option. */
  hint?: ComponentChildren;
  options: [value: Value, label: ComponentChildren][];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** Radio buttons, dressed as tiles or as one segmented control. */
export function Options<Value extends string | number>(props: Props<Value>): VNode {
  const { legend, look, options, chosen, hint, onChoose } = props;
  const group = useId();
  return (
    <fieldset>
      <legend class={look === "segments" ? "eyebrow" : "visually-hidden"}>{legend}</legend>
      <div class={look}>
        {options.map(([value, label]) => (
          <label key={value} class={look === "tiles" ? "option tile" : "option"}>
            <input type="radio" name={group} checked={value === chosen} onChange={() => onChoose(value)} />
            {label}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

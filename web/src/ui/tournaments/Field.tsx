import type { InputHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props extends Pick<InputHTMLAttributes, "min" | "max" | "step" | "autocapitalize"> {
  label: string;
  type: "text" | "number" | "datetime-local";
  value: string;
  hint?: string;
  fault?: string;
  onType: (typed: string) => void;
}

export function Field({ label, hint, fault, onType, type, ...input }: Props): VNode {
  const id = useId();
  return (
    <div class="form-field">
      <label class="eyebrow" for={id}>
        {label}
      </label>
      <input
        {...input}
        id={id}
        type={type as "text"}
        autocomplete="off"
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <p id={`${id}-note`} class={fault ? "fault" : "hint"} aria-live="polite">
        {fault ?? hint}
      </p>
    </div>
  );
}

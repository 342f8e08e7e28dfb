import type { ComponentChildren, VNode } from "preact";
import "../../styles/switch.css";

interface Props {
  on: boolean;
  onSwitch: (on: boolean) => void;
  children: ComponentChildren;
}

export function Switch({ on, onSwitch, children }: Props): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onSwitch(!on)}>
      <span>{children}</span>
    </button>
  );
}

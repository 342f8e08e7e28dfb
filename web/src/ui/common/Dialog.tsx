import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  onCancel: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. The browser traps focus and handles Escape. */
export function Dialog({ title, class: className = "", onCancel, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={`card ${className}`} aria-labelledby={titleId} onCancel={onCancel}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}

import type { VNode } from "preact";
import { question } from "../../questions";
import { Dialog } from "../common/Dialog";

export function Question(): VNode | null {
  if (!question.value) return null;
  const { title, text, yes, answer } = question.value;
  return (
    <Dialog title={title} onCancel={() => answer(false)}>
      <p>{text}</p>
      <div class="buttons end">
        <button type="button" class="button" onClick={() => answer(false)}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

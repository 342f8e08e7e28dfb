import type { VNode } from "preact";
import * as common from "#messages/common";
import { question } from "../../questions";
import { Dialog } from "../common/Dialog";
import { TaskButton } from "../common/TaskButton";

export function Question(): VNode | null {
  if (!question.value) return null;
  const { title, text, yes, detour, answer } = question.value;
  return (
    <Dialog key={title} class="question" title={title} onCancel={() => answer(false)}>
      <p>{text}</p>
      {detour && (
        <a class="button detour" href={detour.link} onClick={() => answer(false)}>
          {detour.label}
        </a>
      )}
      <div class="buttons end">
        <button type="button" class="button" onClick={() => answer(false)}>
          {common.cancel}
        </button>
        <TaskButton class="button primary" guarded task={async () => answer(true)}>
          {yes}
        </TaskButton>
      </div>
    </Dialog>
  );
}

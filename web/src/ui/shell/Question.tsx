import type { VNode } from "preact";
import * as common from "#messages/common";
import { question } from "../../questions";
import { Dialog } from "../common/Dialog";
import { TaskButton } from "../common/TaskButton";

export function Question(): VNode | null {
  if (!question.value) return null;
  const { title, text, yes, answer } = question.value;
  return (
    <Dialog key={title} title={title} onCancel={() => answer(false)}>
      <p>{text}</p>
      <div class="buttons end">
        <TaskButton task={async () => answer(false)}>{common.cancel}</TaskButton>
        <TaskButton class="button primary" task={async () => answer(true)}>
          {yes}
        </TaskButton>
      </div>
    </Dialog>
  );
}

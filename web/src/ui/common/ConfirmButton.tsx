import type { ComponentChildren, VNode } from "preact";
import { ask } from "../../questions";
import { type Task, TaskButton } from "./TaskButton";

interface Props {
  question: string;
  consequence: string;
  /** Labels the button that agrees. */
  yes: string;
  task: Task;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** For whatever cannot be undone. A new question makes it a new button, and the old question goes with the old one. */
export function ConfirmButton({ question, consequence, yes, task, ...button }: Props): VNode {
  async function confirm(gone: AbortSignal): Promise<void> {
    if (await ask(question, consequence, yes, gone)) await task(gone);
  }
  return <TaskButton key={question} {...button} guarded task={confirm} />;
}

import { Link } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { announce } from "../../notices";
import { Problem } from "../../problems";
import { TaskButton } from "../common/TaskButton";

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Problem(t.copyRefused, t.copyByHand({ link: location.href }));
  }
  announce(t.linkCopied);
}

export function CopyLink({ class: className }: { class: string }): VNode {
  return (
    <TaskButton class={className} task={copyLink}>
      <Link /> {t.copyLink}
    </TaskButton>
  );
}

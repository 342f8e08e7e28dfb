import { Link } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { announce } from "../../notices";
import { Problem } from "../../problems";
import { TaskButton } from "../common/TaskButton";

export async function copyLink(link: string, done: string = t.linkCopied): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    throw new Problem(t.copyRefused, t.copyByHand({ link }));
  }
  announce(done);
}

export function CopyLink({ class: className }: { class: string }): VNode {
  return (
    <TaskButton class={className} task={() => copyLink(location.href)}>
      <Link /> {t.copyLink}
    </TaskButton>
  );
}

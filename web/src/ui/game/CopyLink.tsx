import { Link } from "lucide-preact";
import type { VNode } from "preact";
import { announce } from "../../notices";
import { Problem } from "../../problems";
import { TaskButton } from "../common/TaskButton";

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    throw new Problem("The browser would not copy", `Copy the link by hand: ${location.href}`);
  }
  announce("Link copied. Anyone who opens it sees this game.");
}

export function CopyLink({ class: className }: { class: string }): VNode {
  return (
    <TaskButton class={className} task={copyLink}>
      <Link /> Copy link
    </TaskButton>
  );
}

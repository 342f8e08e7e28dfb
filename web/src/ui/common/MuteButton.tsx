import type { VNode } from "preact";
import { muted, setMuted } from "../../muted";
import { announce } from "../../notices";
import { TaskButton } from "./TaskButton";

export function MuteButton({ name }: { name: string }): VNode {
  const mute = !muted.value.includes(name);
  async function toggle(): Promise<void> {
    setMuted(name, mute);
    announce(`${name}'s chat and challenges are ${mute ? "hidden" : "shown"}.`);
  }
  return (
    <TaskButton class="link" task={toggle}>
      {mute ? "Mute" : "Unmute"} {name}
    </TaskButton>
  );
}

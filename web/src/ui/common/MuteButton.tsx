import type { VNode } from "preact";
import * as t from "#messages/common";
import { muted, setMuted } from "../../muted";
import { announce } from "../../notices";
import { TaskButton } from "./TaskButton";

export function MuteButton({ name }: { name: string }): VNode {
  const mute = !muted.value.includes(name);
  async function toggle(): Promise<void> {
    setMuted(name, mute);
    announce((mute ? t.muted : t.unmuted)({ name }));
  }
  return (
    <TaskButton class="link" task={toggle}>
      {(mute ? t.mute : t.unmute)({ name })}
    </TaskButton>
  );
}

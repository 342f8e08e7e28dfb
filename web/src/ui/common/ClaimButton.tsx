import { Coins } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/common";
import { amount } from "../../game/rewards";
import { announce } from "../../notices";
import { useServices } from "../../services";
import { TaskButton } from "./TaskButton";

export function ClaimButton({ owed }: { owed: string }): VNode {
  const { commands } = useServices();
  async function claim(): Promise<void> {
    const paid = await commands.claim();
    announce(t.claimed({ amount: amount(paid), isAll: Number.parseFloat(paid) >= Number.parseFloat(owed) }));
  }
  return (
    <TaskButton class="button gold" task={claim}>
      <Coins /> {t.claim({ amount: amount(owed) })}
    </TaskButton>
  );
}

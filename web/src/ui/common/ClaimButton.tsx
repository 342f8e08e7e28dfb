import { Coins } from "lucide-preact";
import type { VNode } from "preact";
import { amount } from "../../game/rewards";
import { announce } from "../../notices";
import { useServices } from "../../services";
import { TaskButton } from "./TaskButton";

export function ClaimButton({ owed }: { owed: string }): VNode {
  const { commands } = useServices();
  async function claim(): Promise<void> {
    await commands.claim();
    announce("Claimed. Anything that the treasury could not cover stays owed to you.");
  }
  return (
    <TaskButton class="button gold" task={claim}>
      <Coins /> Claim {amount(owed)}
    </TaskButton>
  );
}

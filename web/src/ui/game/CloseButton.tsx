import type { VNode } from "preact";
import type { Game } from "../../game/model";
import { go, LOBBY } from "../../router";
import { useServices } from "../../services";
import { TaskButton } from "../common/TaskButton";
import { announce } from "../../notices";

/** For games with nothing at stake: closing one that is under way would concede it. */
export function CloseButton({ game }: { game: Game }): VNode | null {
  const { account, commands } = useServices();
  if (account.name.value !== game.host) return null;
  async function close(): Promise<void> {
    await commands.close([game]);
    go(LOBBY);
    announce("Game closed. Its RAM is yours again.");
  }
  return <TaskButton task={close}>Close game</TaskButton>;
}

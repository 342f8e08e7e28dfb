import type { VNode } from "preact";
import { type Game, isClosable } from "../../game/model";
import { announce } from "../../notices";
import { gameLink, go, LOBBY } from "../../router";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";

export function CloseButton({ game }: { game: Game }): VNode | null {
  const { account, commands, status } = useServices();
  if (account.name.value !== game.host || !isClosable(game, status.now.value)) return null;
  async function close(): Promise<void> {
    await commands.close([game]);
    if (location.hash === gameLink(game.id)) go(LOBBY);
    announce("Game closed. Its RAM is yours again.");
  }
  return (
    <ConfirmButton
      class="link"
      question="Close this game?"
      consequence="Its board and chat are removed and you get their RAM back. The result stays on your record."
      yes="Close"
      task={close}
    >
      Close game
    </ConfirmButton>
  );
}

import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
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
    announce(t.gameClosed);
  }
  return (
    <ConfirmButton
      class="link"
      question={t.closeQuestion}
      consequence={t.closeConsequence}
      yes={common.close}
      task={close}
    >
      {t.closeGame}
    </ConfirmButton>
  );
}

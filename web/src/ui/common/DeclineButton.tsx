import type { VNode } from "preact";
import * as t from "#messages/common";
import type { Game } from "../../game/model";
import { useServices } from "../../services";
import { ConfirmButton } from "./ConfirmButton";

export function DeclineButton({ game }: { game: Game }): VNode {
  const { commands } = useServices();
  return (
    <ConfirmButton
      label={t.declineHost(game)}
      question={t.declineQuestion({ host: game.host, rematch: Boolean(game.rematchOf) })}
      consequence={t.declineConsequence}
      yes={t.decline}
      task={(gone) => commands.act("abort", game, gone)}
    >
      {t.decline}
    </ConfirmButton>
  );
}

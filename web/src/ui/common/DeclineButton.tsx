import type { VNode } from "preact";
import type { Game } from "../../game/model";
import { useServices } from "../../services";
import { ConfirmButton } from "./ConfirmButton";

export function DeclineButton({ game }: { game: Game }): VNode {
  const { commands } = useServices();
  return (
    <ConfirmButton
      label={`Decline ${game.host}`}
      question={`Decline ${game.host}'s ${game.rematchOf ? "rematch" : "challenge"}?`}
      consequence="Nothing goes on your record."
      yes="Decline"
      task={(gone) => commands.act("abort", game, gone)}
    >
      Decline
    </ConfirmButton>
  );
}

import type { VNode } from "preact";
import type { Round } from "../../game/model";
import { vouchedFor } from "../../history/vouched";
import { explain } from "../../problems";
import { roundFromCode } from "../../replay/link";
import { gameLink, LOBBY, PRACTICE } from "../../router";
import { DeadEnd } from "../common/DeadEnd";
import { RoundView } from "./RoundView";

function Source({ round }: { round: Round }): VNode {
  if (!round.id) {
    return (
      <p class="quiet">
        A practice game, played in a browser. <a href={PRACTICE}>Try the bot yourself</a>.
      </p>
    );
  }
  return (
    <p class="quiet">
      This replay comes from its link, which anybody could have written.{" "}
      <a href={gameLink(round.id)}>Look the game up on the chain</a>.
    </p>
  );
}

export function SharedReplay({ code }: { code: string }): VNode {
  const known = vouchedFor(code);
  try {
    const round = known ?? roundFromCode(code);
    return <RoundView round={round}>{!known && <Source round={round} />}</RoundView>;
  } catch (error) {
    const { title, advice } = explain(error);
    return (
      <DeadEnd title={title} advice={advice}>
        <a class="button primary" href={LOBBY}>
          Go to the lobby
        </a>
      </DeadEnd>
    );
  }
}

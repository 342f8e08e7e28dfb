import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import type { Round } from "../../game/model";
import { vouchedFor } from "../../history/vouched";
import { explain } from "../../problems";
import { roundFromCode } from "../../replay/link";
import { gameLink, LOBBY, PRACTICE } from "../../router";
import { DeadEnd } from "../common/DeadEnd";
import { RoundView } from "./RoundView";

function Source({ round }: { round: Round }): VNode {
  if (!round.id) {
    return <p class="quiet">{t.fromPractice({ link: (text) => <a href={PRACTICE}>{text}</a> })}</p>;
  }
  return (
    <p class="quiet">
      {t.fromLink({ link: (text) => <a href={gameLink(round.id, round.round)}>{text}</a> })}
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
          {common.goToLobby}
        </a>
      </DeadEnd>
    );
  }
}

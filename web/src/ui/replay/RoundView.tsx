import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import { positionAfter } from "../../game/geometry";
import type { Round } from "../../game/model";
import { clocksName, resultHeadline, rulesName, whatItPaid, whyItEnded } from "../../game/wording";
import type { PastGame } from "../../history/past-game";
import { ratingNote } from "../../history/wording";
import { dateTime } from "../../i18n/format";
import { overlayOf } from "../../replay/overlay";
import { useServices } from "../../services";
import { useTitle } from "../common/useTitle";
import { Board } from "../game/Board";
import { Replay } from "../game/Replay";
import { Footer } from "./Footer";
import { Notation } from "./Notation";
import { RoundSeats } from "./RoundSeats";

interface Props {
  round: Round & Partial<PastGame>;
  /** Says where the round comes from. */
  children: ComponentChildren;
}

/** A finished round, with no row on the chain behind it. */
export function RoundView({ round, children }: Props): VNode {
  const viewer = useServices().account.name.value;
  const [shown, show] = useState(round.moves.length);
  const title = resultHeadline(round, viewer);
  useTitle(title);
  const terms = [rulesName(round), clocksName(round), round.endedAt && dateTime(round.endedAt)];
  return (
    <div class="game">
      <RoundSeats round={round} noteOn={(seat) => ratingNote(round, seat)} />
      <div class="play-area">
        <Board size={round.size} {...positionAfter(round, shown)} {...overlayOf(round, shown)} />
        <div class="under-board">
          <Replay game={round} shown={shown} onShow={show} />
        </div>
      </div>
      <section class="card status" aria-label={common.status}>
        <h1>{title}</h1>
        <p>
          {whyItEnded(round, viewer)} {round.payout && whatItPaid(round, viewer)}
        </p>
        {children}
      </section>
      <aside class="game-side">
        <Notation round={round} shown={shown} onShow={show} endedAt={round.endedAt} />
        <Footer>{terms.filter(Boolean).join(" · ")}</Footer>
      </aside>
    </div>
  );
}

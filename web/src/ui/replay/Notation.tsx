import { Download, Microscope } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/replay";
import { hasResult, markAt, type Round } from "../../game/model";
import { sgfOf } from "../../replay/sgf";
import { boardLink } from "../../router";
import { codeOf } from "../../study/link";
import { MoveList, type Stepping } from "./MoveList";
import { Review, ReviewButton, useReview } from "./Review";
import { Share } from "./Share";
import "../../styles/notation.css";

interface Props extends Stepping {
  /** In seconds, where it is known. */
  endedAt?: number;
}

function SgfLink({ round, endedAt }: { round: Round; endedAt?: number }): VNode {
  return (
    <a
      class="button"
      aria-label={t.exportSgf}
      download={round.id ? `game-${round.id}-${round.round}.sgf` : "practice.sgf"}
      href={`data:application/x-go-sgf,${encodeURIComponent(sgfOf(round, endedAt))}`}
    >
      <Download /> SGF
    </a>
  );
}

function StudyLink({ round }: { round: Round }): VNode {
  return (
    <a class="button" href={boardLink(codeOf({ ...round, first: markAt(round, 0) }))}>
      <Microscope /> {t.study}
    </a>
  );
}

/** The move list. A game on the chain gets no engine, link or file until it is over, which is when it has a reason. */
export function Notation({ endedAt, ...stepping }: Props): VNode {
  const { round } = stepping;
  const reviewing = useReview(stepping);
  const isOver = round.reason !== "";
  return (
    <section class="card notation" aria-label={t.moveList}>
      <MoveList {...stepping} findings={reviewing.findings ?? []} />
      {(isOver || !round.id) && round.moves.length > 0 && (
        <div class="buttons">
          {hasResult(round) && <ReviewButton reviewing={reviewing} />}
          <StudyLink round={round} />
          {isOver && <Share round={round} />}
          {isOver && <SgfLink round={round} endedAt={endedAt} />}
        </div>
      )}
      <Review {...stepping} reviewing={reviewing} />
    </section>
  );
}

import { Download, SearchCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as t from "#messages/replay";
import { hasResult, type Round } from "../../game/model";
import { shownFinding } from "../../replay/overlay";
import type { Finding } from "../../replay/review";
import { sgfOf } from "../../replay/sgf";
import { MoveList, type Stepping } from "./MoveList";
import { Review, useReview } from "./Review";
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

function Finished({ endedAt, ...stepping }: Props): VNode {
  const { round, shown, onShow } = stepping;
  const [attempt, setAttempt] = useState(0);
  function show(finding: Finding): void {
    shownFinding.value = finding;
    onShow(finding.after);
  }
  const reviewing = useReview(round, attempt, show);
  return (
    <>
      <MoveList {...stepping} findings={reviewing.findings ?? []} />
      <div class="buttons">
        {hasResult(round) && (
          <button
            type="button"
            class="button"
            aria-busy={Boolean(reviewing.progress)}
            onClick={() => reviewing.progress || setAttempt(attempt + 1)}
          >
            <SearchCheck /> {t.review}
          </button>
        )}
        <Share round={round} />
        <SgfLink round={round} endedAt={endedAt} />
      </div>
      {attempt > 0 && (
        <Review
          round={round}
          shown={shown}
          reviewing={reviewing}
          onPick={(finding) => {
            show(finding);
            // On a phone the board is a screen above.
            document.querySelector(".board")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
          }}
        />
      )}
    </>
  );
}

/** The move list. Review, sharing and export come only once the round is over, which is when it has a reason. */
export function Notation(props: Props): VNode {
  const { round } = props;
  return (
    <section class="card notation" aria-label={t.moveList}>
      {round.reason && round.moves.length > 0 ? (
        <Finished key={round.moves.join()} {...props} />
      ) : (
        <MoveList {...props} findings={[]} />
      )}
    </section>
  );
}

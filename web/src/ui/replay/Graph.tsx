import type { TargetedMouseEvent, VNode } from "preact";
import * as t from "#messages/replay";
import { markAt, type Round } from "../../game/model";
import type { Finding } from "../../replay/review";

/** A press this near to a mark is meant for it. */
const NEAR_PX = 14;

interface Props {
  round: Round;
  /** The first stone's side, in percent, after each number of stones. */
  scores: number[];
  findings: Finding[];
  shown: number;
  onShow: (count: number) => void;
  onPick: (finding: Finding) => void;
}

/** Who was ahead over the game. The list of findings and the stepper do by keyboard what a press on it does. */
export function Graph({ round, scores, findings, shown, onShow, onPick }: Props): VNode {
  const last = Math.max(scores.length - 1, 1);
  const [top, bottom] = [markAt(round, 0), markAt(round, 1)];
  const across = (count: number) => (100 * Math.min(count, last)) / last;
  const outline = `M0,50${scores.map((score, count) => `L${across(count)},${100 - score}`).join("")}V50Z`;
  const markOf = ({ kind, move }: Finding) => Math.min(kind === "unplayed" ? move : move + 1, last);

  function press({ clientX, currentTarget }: TargetedMouseEvent<HTMLDivElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = ((clientX - left) / width) * last;
    const distance = (finding: Finding) => (Math.abs(markOf(finding) - at) * width) / last;
    const [nearest] = findings.toSorted((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) <= NEAR_PX) onPick(nearest);
    else onShow(Math.max(0, Math.min(Math.round(at), round.moves.length)));
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above
    <div class="graph" role="img" aria-label={t.graph} onClick={press}>
      {[top, bottom].map((mark, half) => (
        <svg
          key={mark}
          class={mark}
          viewBox={`0 ${50 * half} 100 50`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={outline} />
        </svg>
      ))}
      {[top, bottom].map((mark) => (
        <b key={mark} class={mark}>
          {mark.toUpperCase()}
        </b>
      ))}
      <hr style={{ left: `${across(shown)}%` }} />
      {findings.map((finding) => (
        <i
          key={`${finding.move} ${finding.kind}`}
          style={{ left: `${across(markOf(finding))}%`, bottom: `${scores[markOf(finding)] ?? 50}%` }}
        />
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { forcedWin } from "../../engine/client";
import { cellName } from "../../game/geometry";
import { markAt, ownerOf, type Round } from "../../game/model";
import { playerName } from "../../game/wording";
import { explain, type Problem } from "../../problems";
import { shownFinding } from "../../replay/overlay";
import { type Finding, REVIEW_STEPS, review } from "../../replay/review";
import type { Stepping } from "./MoveList";

export interface Reviewing {
  progress?: { done: number; all: number };
  findings?: Finding[];
  problem?: Problem;
}

/** Reviews `round` afresh each time `attempt` rises above 0. */
export function useReview(round: Round, attempt: number, onFound: (finding: Finding) => void): Reviewing {
  const [state, setState] = useState<Reviewing>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: a finished round does not change
  useEffect(() => {
    if (attempt === 0) return undefined;
    const leaving = new AbortController();
    function search(moves: number[]): Promise<number[]> {
      leaving.signal.throwIfAborted();
      return forcedWin(round, moves, REVIEW_STEPS);
    }
    setState({ progress: { done: 0, all: 1 } });
    review(round, search, (done, all) => setState({ progress: { done, all } })).then(
      (findings) => {
        setState({ findings });
        const decisive = findings.at(-1);
        if (decisive && !leaving.signal.aborted) onFound(decisive);
      },
      (error) => setState({ problem: explain(error) }),
    );
    return () => {
      leaving.abort();
      shownFinding.value = undefined;
    };
  }, [attempt]);
  return state;
}

function headline(round: Round, { kind, move }: Finding): string {
  const name = playerName(round, ownerOf(round, move));
  const played = { name, number: move + 1, cell: cellName(round.size, round.moves[move] ?? 0) };
  return kind === "allowed" ? t.allowedWin(played) : t.missedWin(played);
}

function lineOf(round: Round, { after, line }: Finding): string {
  const cells = line.map((cell) => cellName(round.size, cell)).join(" ");
  return t.winsIn({ mark: markAt(round, after).toUpperCase(), moves: Math.ceil(line.length / 2), cells });
}

interface Props extends Pick<Stepping, "round" | "shown"> {
  reviewing: Reviewing;
  onPick: (finding: Finding) => void;
}

export function Review({ round, shown, reviewing, onPick }: Props): VNode {
  const { progress, findings, problem } = reviewing;
  return (
    <section class="review" aria-label={t.review} aria-live="polite">
      {progress && <progress aria-label={t.searching} value={progress.done} max={progress.all} />}
      {problem && <p class="fault">{common.titleAndAdvice(problem)}</p>}
      {findings?.length === 0 && <p>{t.noForcedWin}</p>}
      {findings?.map((finding) => (
        <button
          key={`${finding.move} ${finding.kind}`}
          type="button"
          class="finding"
          aria-pressed={finding === shownFinding.value && finding.after === shown}
          onClick={() => onPick(finding)}
        >
          <strong>{headline(round, finding)}</strong>
          <small>{lineOf(round, finding)}</small>
        </button>
      ))}
      {findings && <small>{t.searchCaveat}</small>}
    </section>
  );
}

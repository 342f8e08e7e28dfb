import { SearchCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { thinkUntil } from "../../engine/client";
import { cellName } from "../../game/geometry";
import { ownerOf, type Round } from "../../game/model";
import { playerName } from "../../game/wording";
import { explain, type Problem } from "../../problems";
import { shownFinding } from "../../replay/overlay";
import { type Finding, review, type Verdict } from "../../replay/review";
import { cellNames, whoWins } from "../../replay/wording";
import { Graph } from "./Graph";
import type { Stepping } from "./MoveList";

interface State extends Partial<Verdict> {
  progress?: { done: number; all: number };
  problem?: Problem;
}

export interface Reviewing extends State {
  start(): void;
  /** Puts a finding's line on the board. */
  pick(finding: Finding): void;
}

/** A review of `round`, once it is started. Other moves or another rule drop it. */
export function useReview({ round, onShow }: Pick<Stepping, "round" | "onShow">): Reviewing {
  const game = [round.size, round.winLength, round.rule, ...round.moves].join();
  const [request, setRequest] = useState<{ game: string }>();
  const [state, setState] = useState<State>({});
  const current = request?.game === game ? request : undefined;

  function pick(finding: Finding): void {
    shownFinding.value = finding;
    onShow(finding.after);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the request stands for the round
  useEffect(() => {
    if (!current) return undefined;
    const leaving = new AbortController();
    const analyse = (moves: number[], nodes: number) =>
      thinkUntil(round, moves, leaving.signal, (_, spent) => spent.nodes >= nodes);
    setState({ progress: { done: 0, all: 1 } });
    review(round, analyse, (done, all) => setState({ progress: { done, all } })).then(
      (verdict) => {
        setState(verdict);
        const decisive = verdict.findings.at(-1);
        if (decisive) pick(decisive);
      },
      (error) => leaving.signal.aborted || setState({ problem: explain(error) }),
    );
    return () => {
      leaving.abort();
      setRequest((latest) => (latest === current ? undefined : latest));
      setState({});
      shownFinding.value = undefined;
    };
  }, [current]);

  return { ...(current && state), pick, start: () => state.progress || setRequest({ game }) };
}

export function ReviewButton({ reviewing }: { reviewing: Reviewing }): VNode {
  return (
    <button type="button" class="button" aria-busy={Boolean(reviewing.progress)} onClick={reviewing.start}>
      <SearchCheck /> {t.review}
    </button>
  );
}

function headline(round: Round, { kind, move }: Finding, scores: number[]): string {
  const name = playerName(round, ownerOf(round, move));
  if (kind === "unplayed") return t.unplayedWin({ name, reason: round.reason });
  const played = { name, number: move + 1, cell: cellName(round.size, round.moves[move] ?? 0) };
  if (kind !== "slip") return kind === "allowed" ? t.allowedWin(played) : t.missedWin(played);
  const [from = 0, to = 0] = scores.slice(move).map((score) => (move % 2 === 0 ? score : 100 - score));
  return t.slip({ ...played, from, to });
}

function lineOf(round: Round, { kind, after, line }: Finding): string {
  const cells = cellNames(round.size, line);
  return kind === "slip" ? t.better({ cells }) : `${whoWins(round, after, line)}: ${cells}`;
}

export function Review({ reviewing, ...stepping }: Stepping & { reviewing: Reviewing }): VNode | null {
  const { round, shown } = stepping;
  const { progress, findings, scores, problem } = reviewing;
  if (!progress && !findings && !problem) return null;
  function pick(finding: Finding): void {
    reviewing.pick(finding);
    // On a phone the board is a screen above.
    document.querySelector(".board")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }
  return (
    <section class="review" aria-label={t.review} aria-live="polite">
      {progress && <progress aria-label={t.searching} value={progress.done} max={progress.all} />}
      {problem && <p class="fault">{common.titleAndAdvice(problem)}</p>}
      {findings && scores && <Graph {...stepping} scores={scores} findings={findings} onPick={pick} />}
      {findings?.length === 0 && <p>{t.noFindings}</p>}
      {findings?.map((finding) => (
        <button
          key={`${finding.move} ${finding.kind}`}
          type="button"
          class="finding"
          aria-pressed={finding === shownFinding.value && finding.after === shown}
          onClick={() => pick(finding)}
        >
          <strong>{headline(round, finding, scores ?? [])}</strong>
          <small>{lineOf(round, finding)}</small>
        </button>
      ))}
      {findings && <small>{t.searchCaveat}</small>}
    </section>
  );
}

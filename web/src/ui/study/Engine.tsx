import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/study";
import { thinkUntil } from "../../engine/client";
import { type Analysis, LOST, WON } from "../../engine/rules";
import { markAt, type Round } from "../../game/model";
import { explain, type Problem } from "../../problems";
import { cellNames, whoWins } from "../../replay/wording";

/** Then it rests, to spare the battery. */
const MOST_SECONDS = 60;
/** A line that changed more often could not be read. */
const SECONDS_BETWEEN_NEWS = 0.25;

export interface Thinking {
  analysis?: Analysis;
  problem?: Problem;
}

/** What the engine makes of the position after `shown` stones, as it thinks. */
export function useThinking(round: Round, shown: number, isWanted: boolean): Thinking {
  const moves = round.moves.slice(0, shown);
  const position = isWanted ? [round.size, round.winLength, round.rule, ...moves].join() : undefined;
  const [news, setNews] = useState<Thinking & { position?: string }>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: `position` stands for the rest
  useEffect(() => {
    if (!position) return undefined;
    const leaving = new AbortController();
    let due = 0;
    thinkUntil(round, moves, leaving.signal, (analysis, { seconds }) => {
      if (seconds >= due) {
        due = seconds + SECONDS_BETWEEN_NEWS;
        setNews({ position, analysis });
      }
      return seconds >= MOST_SECONDS;
    }).then(
      (analysis) => setNews({ position, analysis }),
      (error) => leaving.signal.aborted || setNews({ position, problem: explain(error) }),
    );
    return () => leaving.abort();
  }, [position]);

  return position && news.position === position ? news : {};
}

function judgementOf(round: Round, shown: number, { score, line }: Analysis): string {
  if (score === undefined) return t.noWinFound;
  if (score === WON || score === LOST) return whoWins(round, shown, line);
  if (score === 50) return t.even;
  const mark = markAt(round, score > 50 ? shown : shown + 1).toUpperCase();
  return t.chances({ mark, percent: Math.max(score, 100 - score) });
}

export function Judgement({
  round,
  shown,
  thinking,
}: {
  round: Round;
  shown: number;
  thinking: Thinking;
}): VNode {
  const { analysis } = thinking;
  const score = analysis?.score;
  return (
    <div class="judgement">
      {analysis ? judgementOf(round, shown, analysis) : t.title}
      {score !== undefined && (
        <div
          class="chances"
          style={{ "--share": `${markAt(round, shown) === "x" ? score : 100 - score}%` }}
        />
      )}
    </div>
  );
}

export function BestLine({ size, thinking }: { size: number; thinking: Thinking }): VNode {
  const { analysis, problem } = thinking;
  if (problem) return <p class="fault">{common.titleAndAdvice(problem)}</p>;
  if (!analysis) return <p />;
  const cells = cellNames(size, analysis.line);
  return <p>{analysis.depth > 0 ? t.bestLine({ depth: analysis.depth, cells }) : t.suggested({ cells })}</p>;
}

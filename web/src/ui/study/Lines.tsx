import { X } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/study";
import { cellName } from "../../game/geometry";
import { branchOf, type Study, sharedStones, withoutLine } from "../../study/study";

/** The game that was opened and the lines that were tried, once there is more than one to choose from. */
export function Lines({ study, onChange }: { study: Study; onChange: (study: Study) => void }): VNode | null {
  const { size, lines } = study;
  if (lines.filter((moves) => moves.length > 0).length < 2) return null;

  function entry(moves: number[], line: number): VNode | null {
    if (moves.length === 0) return null;
    const branch = Math.min(branchOf(study, line), moves.length - 1);
    const name = line === 0 ? t.theGame : `${branch + 1}. ${cellName(size, moves[branch] ?? 0)}`;
    const isCurrent = line === study.line;
    // The game is taken up where the line that is on the board left it.
    const shown =
      line === 0 ? Math.min(study.shown, sharedStones(moves, lines[study.line] ?? [])) : moves.length;
    return (
      <li key={line} aria-current={isCurrent}>
        <button type="button" aria-pressed={isCurrent} onClick={() => onChange({ ...study, line, shown })}>
          {name}
        </button>
        {isCurrent && line > 0 && (
          <button
            type="button"
            aria-label={t.deleteLine({ name })}
            onClick={() => onChange(withoutLine(study))}
          >
            <X />
          </button>
        )}
      </li>
    );
  }
  return (
    <ul class="lines" aria-label={t.lines}>
      {lines.map(entry)}
    </ul>
  );
}

import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
import { cellFrom, cellName } from "../../game/geometry";
import type { Board, Mark } from "../../game/model";
import { Stone } from "../common/Stone";

const NEARBY = [-1, 0, 1];

interface Props {
  size: number;
  board: Board;
  mark: Mark;
  aimed: number;
  onAim: (cell: number | undefined) => void;
  onPlace: (cell: number) => void;
}

/** A magnified view of where a finger landed. Only its button places the stone, so a slip costs nothing. */
export function AimBar({ size, board, mark, aimed, onAim, onPlace }: Props): VNode {
  function square(down: number, right: number): VNode {
    const key = `${down} ${right}`;
    const cell = cellFrom(size, aimed, down, right);
    if (cell === undefined) return <span key={key} />;
    const stone = board[cell];
    return (
      <button
        key={key}
        type="button"
        aria-label={t.aimAt({ cell: cellName(size, cell) })}
        aria-pressed={cell === aimed}
        disabled={Boolean(stone)}
        onClick={() => onAim(cell)}
      >
        {(stone || cell === aimed) && <Stone mark={stone ?? mark} ghost={!stone} />}
      </button>
    );
  }
  return (
    <section class="aim-bar" aria-label={t.confirmMove}>
      <div class="loupe">{NEARBY.flatMap((down) => NEARBY.map((right) => square(down, right)))}</div>
      <div class="buttons">
        <button type="button" class="icon-button" aria-label={common.cancel} onClick={() => onAim(undefined)}>
          <Undo2 />
        </button>
        <button type="button" class="button primary" onClick={() => onPlace(aimed)}>
          {t.placeAt({ cell: cellName(size, aimed) })}
        </button>
      </div>
    </section>
  );
}

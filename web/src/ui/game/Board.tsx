import type { TargetedKeyboardEvent, TargetedMouseEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as t from "#messages/play";
import { cellFrom, cellName, columnName, positionOf, rowName } from "../../game/geometry";
import type { Mark, Board as Stones } from "../../game/model";
import { showRefusal } from "../common/presses";
import { Stone } from "../common/Stone";

/** A finger cannot reliably hit a smaller cell, so a tap on one only aims. */
const FINGER_PX = 40;
const LARGEST_TILED = 6;

interface Props {
  size: number;
  board: Stones;
  last?: number;
  winning?: ReadonlySet<number>;
  /** A line that is too long to win. */
  overline?: ReadonlySet<number>;
  /** Text on a cell, such as its stone's number. */
  labels?: ReadonlyMap<number, string>;
  /** Stones that are only suggested. */
  ghosts?: ReadonlyMap<number, Mark>;
  /** The mark that the viewer places next, while they may move. */
  playing?: Mark;
  /** Stones that are on their way. */
  pending?: ReadonlyMap<number, Mark>;
  aimed?: number;
  /** `imprecise` is for a finger on a cell too small for it. Returns false to refuse the press. */
  onPress?: (cell: number, imprecise: boolean) => boolean;
}

function cellAfterKey(size: number, cell: number, key: string): number | undefined {
  const { row, column } = positionOf(size, cell);
  const steps: Record<string, [down: number, right: number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    Home: [0, -column],
    End: [0, size - 1 - column],
    PageUp: [-row, 0],
    PageDown: [size - 1 - row, 0],
  };
  const step = steps[key];
  return step && (cellFrom(size, cell, ...step) ?? cell);
}

/** Draws what it is given and reports presses. It knows no rules. */
export function Board(props: Props): VNode {
  const { size, board, last, winning, overline, labels, ghosts, playing, pending, aimed, onPress } = props;
  const middle = Math.floor(size / 2);
  const [tabStop, setTabStop] = useState(middle * size + middle);
  const byFinger = useRef(false);
  const indexes = Array.from({ length: size }, (_, index) => index);
  const crosshair = aimed === undefined ? undefined : positionOf(size, aimed);

  function press(event: TargetedMouseEvent<HTMLButtonElement>, cell: number): void {
    const imprecise = byFinger.current && event.currentTarget.offsetWidth < FINGER_PX;
    if (onPress?.(cell, imprecise) === false) showRefusal(event.currentTarget);
  }

  function steer(event: TargetedKeyboardEvent<HTMLTableElement>): void {
    byFinger.current = false;
    const next = cellAfterKey(size, tabStop, event.key);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setTabStop(next);
    event.currentTarget.querySelectorAll("button")[next]?.focus();
  }

  function square(row: number, column: number): VNode {
    const cell = row * size + column;
    const isPending = pending?.has(cell) ?? false;
    const mark = pending?.get(cell) ?? board[cell];
    const ghost = cell === aimed ? playing : ghosts?.get(cell);
    const label = labels?.get(cell);
    const notes = [
      label,
      isPending && t.pending,
      cell === last && t.lastMove,
      winning?.has(cell) && t.winningLine,
      overline?.has(cell) && t.overline,
    ];
    return (
      <td key={column}>
        <button
          type="button"
          class="cell"
          tabIndex={cell === tabStop ? 0 : -1}
          aria-label={[cellName(size, cell), mark?.toUpperCase() ?? t.empty, ...notes.filter(Boolean)].join(
            ", ",
          )}
          aria-disabled={!playing || Boolean(mark)}
          data-mark={mark ?? ghost}
          data-label={label}
          data-overline={overline?.has(cell)}
          data-pending={isPending}
          data-last={cell === last}
          data-winning={winning?.has(cell)}
          data-aim={
            cell === aimed
              ? "on"
              : row === crosshair?.row || column === crosshair?.column
                ? "line"
                : undefined
          }
          onFocus={() => setTabStop(cell)}
          onClick={(event) => press(event, cell)}
        >
          {mark ? <Stone mark={mark} /> : ghost && <Stone mark={ghost} ghost />}
        </button>
      </td>
    );
  }

  return (
    <div class="board" style={{ "--size": size }} data-look={size > LARGEST_TILED ? "ruled" : "tiled"}>
      <div class="ruler columns" aria-hidden="true">
        {indexes.map((column) => (
          <span key={column}>{columnName(column)}</span>
        ))}
      </div>
      <div class="ruler rows" aria-hidden="true">
        {indexes.map((row) => (
          <span key={row}>{rowName(size, row)}</span>
        ))}
      </div>
      <div class="field" data-playing={playing}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table
          role="grid"
          aria-label={t.board({ size })}
          onKeyDown={steer}
          onPointerDown={(event) => {
            byFinger.current = event.pointerType === "touch";
          }}
        >
          <tbody>
            {indexes.map((row) => (
              <tr key={row}>{indexes.map((column) => square(row, column))}</tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

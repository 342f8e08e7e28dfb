import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { cellName } from "../../game/geometry";
import { placerOf, type Round } from "../../game/model";
import { playerName } from "../../game/wording";

interface Props {
  game: Round;
  /** How many moves are on the board. */
  shown: number;
  onShow: (count: number) => void;
}

export function Replay({ game, shown, onShow }: Props): VNode {
  const total = game.moves.length;
  const cell = game.moves[shown - 1];
  const step = (label: string, to: number, icon: VNode) => {
    const possible = to >= 0 && to <= total && to !== shown;
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        aria-disabled={!possible}
        onClick={() => possible && onShow(to)}
      >
        {icon}
      </button>
    );
  };
  return (
    <nav class="replay" aria-label={t.moves} data-rewound={shown < total}>
      {step(t.emptyBoard, 0, <ChevronFirst />)}
      {step(t.previousMove, shown - 1, <ChevronLeft />)}
      {/* Also how a screen reader hears each move as it is played. */}
      <p aria-live="polite" aria-atomic="true">
        {cell !== undefined
          ? t.shownMove({
              shown,
              total,
              cell: cellName(game.size, cell),
              name: playerName(game, placerOf(game, shown - 1)),
              mover: (text) => <span class="mover">{text}</span>,
            })
          : total === 0
            ? t.noMoves
            : t.beforeMoves({ total })}
      </p>
      {step(t.nextMove, shown + 1, <ChevronRight />)}
      {step(t.latestMove, total, <ChevronLast />)}
    </nav>
  );
}

import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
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
    <nav class="replay" aria-label="Moves" data-rewound={shown < total}>
      {step("Empty board", 0, <ChevronFirst />)}
      {step("Previous move", shown - 1, <ChevronLeft />)}
      {/* Also how a screen reader hears each move as it is played. */}
      <p aria-live="polite" aria-atomic="true">
        {total === 0 ? "No moves yet" : `Move ${shown} of ${total}`}
        {cell !== undefined && (
          <>
            : {cellName(game.size, cell)}
            <span class="mover">, {playerName(game, placerOf(game, shown - 1))}</span>
          </>
        )}
      </p>
      {step("Next move", shown + 1, <ChevronRight />)}
      {step("Latest move", total, <ChevronLast />)}
    </nav>
  );
}

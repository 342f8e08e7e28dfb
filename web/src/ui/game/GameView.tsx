import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { positionAfter } from "../../game/geometry";
import { type Game, isOverdue, isTurnOf, markAt, seatOf } from "../../game/model";
import { useRemembered } from "../../history/useRemembered";
import { overlayOf } from "../../replay/overlay";
import { useServices } from "../../services";
import { useGameAttention } from "../attention/useGameAttention";
import { onDemand } from "../common/onDemand";
import { AimBar } from "./AimBar";
import { Board } from "./Board";
import { Chat, ChatButton } from "./Chat";
import { Details } from "./Details";
import { Replay } from "./Replay";
import { Seats } from "./Seats";
import { StatusCard } from "./StatusCard";
import { useChat } from "./useChat";
import { usePendingMove } from "./usePendingMove";

const Notation = onDemand(async () => (await import("../replay/Notation")).Notation, null);

interface Props {
  game: Game;
  closed: boolean;
  stale: boolean;
  /** The chain second up to which `game` is known to be true. */
  asOf: ReadonlySignal<number>;
}

/** State that belongs to one `position`, and is dropped when that changes. */
function useStateOf(position: unknown): [number | undefined, (value: number | undefined) => void] {
  const [state, setState] = useState<{ position: unknown; value?: number }>({ position });
  return [state.position === position ? state.value : undefined, (value) => setState({ position, value })];
}

export function GameView({ game, closed, stale: mayLag, asOf }: Props): VNode {
  const me = useServices().account.name.value;
  const total = game.moves.length;
  const stale = mayLag && game.phase !== "over";
  // Computed, so that the board is drawn again when the deadline passes and not on every reading before it.
  const overdue = useMemo(() => computed(() => isOverdue(game, asOf.value)), [game, asOf]).value && !stale;
  const [pending, play] = usePendingMove(game);
  // A new stone brings a player back to the present. A spectator stays where they stepped to.
  const [rewoundTo, rewind] = useStateOf(seatOf(game, me) && total);
  const [aimedAt, aim] = useStateOf(total);
  const chat = useChat(game, closed);
  useGameAttention(game);
  useRemembered([game]);

  const shown = Math.min(rewoundTo ?? total, total);
  const onShow = (count: number) => rewind(count < total ? count : undefined);
  const position = positionAfter(game, shown);
  const live = shown === total;
  const canPlay = live && game.phase === "playing" && isTurnOf(game, me) && !overdue && pending === undefined;
  const playing = canPlay ? markAt(game, total) : undefined;
  const aimed = playing && aimedAt;

  function place(cell: number): void {
    aim(undefined);
    play(cell);
  }

  return (
    <div class="game" data-phase={game.phase} data-stale={stale}>
      <Seats game={game} />
      <div class="play-area">
        <Board
          size={game.size}
          {...position}
          {...overlayOf(game, shown)}
          playing={playing}
          pending={live && pending !== undefined ? { cell: pending, mark: markAt(game, total) } : undefined}
          aimed={aimed}
          onPlace={place}
          onAim={aim}
        />
        <div class="under-board">
          <Replay game={game} shown={shown} onShow={onShow} />
          {chat && <ChatButton unread={chat.unread} />}
        </div>
      </div>
      <StatusCard
        game={game}
        closed={closed}
        stale={stale}
        overdue={overdue}
        sending={pending !== undefined}
        onReturn={live ? undefined : () => onShow(total)}
      >
        {playing && aimed !== undefined && (
          <AimBar
            size={game.size}
            board={position.board}
            mark={playing}
            aimed={aimed}
            onAim={aim}
            onPlace={place}
          />
        )}
      </StatusCard>
      <aside class="game-side">
        {(total > 0 || !["offered", "over"].includes(game.phase)) && (
          <Notation round={game} shown={shown} onShow={onShow} endedAt={game.since} />
        )}
        {chat && <Chat game={game} chat={chat} />}
        <Details game={game} closed={closed} />
      </aside>
    </div>
  );
}

import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { positionAfter } from "../../game/geometry";
import { boardAfter, type Game, isOverdue, seatOf } from "../../game/model";
import { useRemembered } from "../../history/useRemembered";
import { hostOfVisitor } from "../../names";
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
import { useTurn } from "./useTurn";

const Notation = onDemand(
  async () => (await import("../replay/Notation")).Notation,
  <div class="card notation-room" />,
);

const VisitorCard = onDemand(async () => (await import("../visitors/VisitorCard")).VisitorCard, null);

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
  const { account, games } = useServices();
  const me = account.name.value;
  const total = game.moves.length;
  const stale = mayLag && game.phase !== "over";
  // Computed, so that the board is drawn again when the deadline passes and not on every reading before it.
  const overdue = useMemo(() => computed(() => isOverdue(game, asOf.value)), [game, asOf]).value && !stale;
  const seat = seatOf(game, me);
  const turn = useTurn(game);
  // A new stone brings a player back to the present. A spectator stays where they stepped to.
  const [rewoundTo, rewind] = useStateOf(seat && total);

  const chat = useChat(game, closed);
  useGameAttention(game);
  useRemembered([game]);

  const shown = Math.min(rewoundTo ?? total, total);
  const onShow = (count: number) => rewind(count < total ? count : undefined);
  const position = positionAfter(game, shown);
  const live = shown === total;
  const scene = { game, seat, isShut: !live || overdue };
  const input = turn.view(scene);
  const { playing, aimed } = input;
  // A stone may have landed since the board was last drawn.
  const latest = () => ({ ...scene, game: games.of(game.id).game.peek() ?? game });

  return (
    <div class="game" data-phase={game.phase} data-stale={stale}>
      <Seats game={game} />
      <div class="play-area">
        <Board
          size={game.size}
          {...position}
          {...overlayOf(game, shown)}
          playing={playing}
          pending={live ? input.pending : undefined}
          aimed={aimed}
          onPress={(cell, imprecise) => turn.press(latest(), cell, imprecise)}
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
        input={input}
        onChoose={(choice) => turn.choose(latest(), choice)}
        onReturn={live ? undefined : () => onShow(total)}
      >
        {playing && aimed !== undefined && (
          <AimBar
            size={game.size}
            board={boardAfter(input.ahead)}
            mark={playing}
            aimed={aimed}
            onAim={(cell) => (cell === undefined ? turn.cancelAim() : turn.press(latest(), cell, true))}
            onPlace={(cell) => turn.press(latest(), cell)}
          />
        )}
      </StatusCard>
      <aside class="game-side">
        {seat && hostOfVisitor(game.challenger) && <VisitorCard game={game} isHost={seat === "host"} />}
        {(total > 0 || !["offered", "over"].includes(game.phase)) && (
          <Notation round={game} shown={shown} onShow={onShow} endedAt={game.since} />
        )}
        {chat && <Chat game={game} chat={chat} />}
        <Details game={game} closed={closed} />
      </aside>
    </div>
  );
}

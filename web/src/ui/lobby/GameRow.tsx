import type { ComponentChildren, VNode } from "preact";
import * as t from "#messages/lobby";
import {
  boardAfter,
  type Game,
  isChallengeTo,
  isOpenSeat,
  isTurnOf,
  otherSeat,
  seatOf,
} from "../../game/model";
import { clockFace, headline, playerName, termsOf } from "../../game/wording";
import { fromNow } from "../../i18n/format";
import { gameLink } from "../../router";
import { useServices } from "../../services";
import { TermList } from "../common/TermList";
import { Thumbnail } from "../common/Thumbnail";

/** A list that is not stale can still be this old, and a move may have landed since. */
const LIST_AGE_SECONDS = 15;

interface Props {
  game: Game;
  stale: boolean;
  /** Buttons, which take the place of the game's state. */
  children?: ComponentChildren;
}

function title(game: Game, viewer: string | undefined): string {
  const mine = seatOf(game, viewer);
  if (!game.challenger) return mine ? t.yourSeat : game.host;
  return mine
    ? t.versus({ name: playerName(game, otherSeat(mine)) })
    : t.pairing({ host: game.host, challenger: playerName(game, "challenger") });
}

export function StateBadge({ game, stale }: Props): VNode {
  const { account, status } = useServices();
  const [viewer, now] = [account.name.value, status.now.value];
  const state =
    game.phase === "offered" ? t.waiting : headline(game, viewer, stale ? 0 : now - LIST_AGE_SECONDS);
  const urgent = isTurnOf(game, viewer);
  const left = !stale && (urgent || isChallengeTo(game, viewer)) && game.deadline ? game.deadline - now : -1;
  return (
    <span class="badge" data-urgent={urgent}>
      {left >= 0 ? `${state} · ${clockFace(left)}` : state}
    </span>
  );
}

/** A game in a list. */
export function GameRow({ game, stale, children }: Props): VNode {
  const { account, status } = useServices();
  const viewer = account.name.value;
  const age = isOpenSeat(game) ? status.now.value - game.since : undefined;
  const terms = termsOf(game);
  if (age !== undefined) terms.unshift(age < 60 ? t.justNow : fromNow(-age));
  return (
    <div class="game-row" data-empty={game.moves.length === 0}>
      <Thumbnail size={game.size} board={boardAfter(game)} />
      <a href={gameLink(game.id)}>
        <strong>{title(game, viewer)}</strong>
        <small>
          <TermList terms={game.phase === "offered" ? terms : terms.slice(0, 2)} />
        </small>
      </a>
      <div class="buttons">{children || <StateBadge game={game} stale={stale} />}</div>
    </div>
  );
}

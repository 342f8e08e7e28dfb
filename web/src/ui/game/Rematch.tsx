import { Repeat } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Game, hasResult, isChallengeTo, otherSeat, type Seat } from "../../game/model";
import { muted } from "../../muted";
import { gameLink } from "../../router";
import { useServices } from "../../services";
import { acceptGame, offerAgain, rematchGame } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";

interface Props {
  game: Game;
  mine?: Seat;
}

function GameLink({ id, children }: { id: string; children: string }): VNode {
  return (
    <a class="button primary" href={gameLink(id)}>
      {children}
    </a>
  );
}

/** The contract gives both players the same match, in whatever order and however often they press. */
function LinkedRematch({ game, mine }: Props): VNode | null {
  const services = useServices();
  const { rematchId } = game;
  const next = useLive(rematchId ? services.reads.row(rematchId) : undefined).value;
  const offered = mine && next && isChallengeTo(next, game[mine]);
  if (rematchId && next !== undefined && !offered) return <GameLink id={rematchId}>{t.goToRematch}</GameLink>;
  if (!mine) return null;
  const { isVisitor } = services.account;
  if (isVisitor && !offered) return <small>{t.hostOffersRematch(game)}</small>;
  const task = () => (isVisitor && next ? acceptGame(services, next) : rematchGame(services, game));
  return (
    <TaskButton class={offered ? "button gold" : "button primary"} task={task}>
      <Repeat /> {offered ? t.acceptRematch : t.rematch}
    </TaskButton>
  );
}

/** A new offer on the same terms, for a game that the contract's `rematch` does not take. */
function PlayAgain({ game, mine }: Required<Props>): VNode {
  const services = useServices();
  const opponent = game[otherSeat(mine)];
  const own = game.botLevel || !opponent ? undefined : services.reads.myGames(game[mine]);
  const theirs = useLive(own).value?.games.find(
    (later) =>
      later.host === opponent && Number(later.id) > Number(game.id) && isChallengeTo(later, game[mine]),
  );
  if (theirs && !muted.value.includes(opponent)) return <GameLink id={theirs.id}>{t.seeChallenge}</GameLink>;
  if (services.account.isVisitor) return <small>{t.hostOffersRematch(game)}</small>;
  const rated = game.rated && services.profile.value?.member !== false;
  return (
    <TaskButton
      class="button primary"
      task={() => offerAgain(services, { ...game, challenger: opponent, rated })}
    >
      <Repeat /> {hasResult(game) ? t.playAgain : t.offerAgain}
    </TaskButton>
  );
}

export function Rematch({ game, mine, closed }: Props & { closed: boolean }): VNode | null {
  if (game.isMatch && hasResult(game) && (!closed || game.rematchId)) {
    return <LinkedRematch game={game} mine={mine} />;
  }
  return mine ? <PlayAgain game={game} mine={mine} /> : null;
}

import { Repeat } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import type { Queries } from "../../chain/queries";
import { type Game, hasResult, isChallengeTo, otherSeat, type Seat } from "../../game/model";
import { muted } from "../../muted";
import { gameLink } from "../../router";
import { useServices } from "../../services";
import { rematchGame, startGame } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";

const OFFER_INTERVAL_MS = 3000;
const RECENT_GAMES = 5;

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
  const read = async () => rematchId && ((await services.queries.game(rematchId)) ?? "gone");
  const next = useLive(`${rematchId}`, read, OFFER_INTERVAL_MS).value;
  const offered = mine && typeof next === "object" && isChallengeTo(next, game[mine]);
  if (rematchId && next && !offered) return <GameLink id={rematchId}>{t.goToRematch}</GameLink>;
  if (!mine) return null;
  return (
    <TaskButton class={offered ? "button gold" : "button primary"} task={() => rematchGame(services, game)}>
      <Repeat /> {offered ? t.acceptRematch : t.rematch}
    </TaskButton>
  );
}

async function laterChallenge(queries: Queries, game: Game, mine: Seat): Promise<Game | undefined> {
  if (game.botLevel || !game.challenger) return undefined;
  const { games } = await queries.gamesOf(game[otherSeat(mine)], "host", RECENT_GAMES);
  return games.find((later) => BigInt(later.id) > BigInt(game.id) && isChallengeTo(later, game[mine]));
}

/** A new offer on the same terms, for a game that the contract's `rematch` does not take. */
function PlayAgain({ game, mine }: Required<Props>): VNode {
  const services = useServices();
  const opponent = game[otherSeat(mine)];
  const theirs = useLive(
    opponent,
    () => laterChallenge(services.queries, game, mine),
    OFFER_INTERVAL_MS,
  ).value;
  if (theirs && !muted.value.includes(opponent)) return <GameLink id={theirs.id}>{t.seeChallenge}</GameLink>;
  const rated = game.rated && services.profile.value?.member !== false;
  return (
    <TaskButton
      class="button primary"
      task={() => startGame(services, { ...game, challenger: opponent, rated })}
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as t from "#messages/lobby";
import type { Game } from "../../game/model";
import { whyNotAcceptable } from "../../game/offers";
import type { HostGroup } from "../../game/ordering";
import { useServices } from "../../services";
import { DeclineButton } from "../common/DeclineButton";
import { acceptGame } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { GameRow, StateBadge } from "./GameRow";

function Answers({ game, stale }: { game: Game; stale: boolean }): VNode {
  const services = useServices();
  const [verb, label] = game.challenger ? [t.accept, t.acceptHost(game)] : [t.join, t.joinHost(game)];
  const obstacle = whyNotAcceptable(game, services.profile.value, services.status.guards.value);
  // A challenge from `create` or `newgame` has already started, so it shows its state and is answered by moving.
  const acceptable = game.phase === "offered" && game.host !== services.account.name.value;
  return (
    <>
      {game.challenger && <DeclineButton game={game} />}
      {!acceptable ? (
        <StateBadge game={game} stale={stale} />
      ) : obstacle ? (
        <span class="badge">{obstacle}</span>
      ) : (
        <TaskButton class="button primary" label={label} task={() => acceptGame(services, game)}>
          {verb}
        </TaskButton>
      )}
    </>
  );
}

interface Props {
  offers: HostGroup;
  stale: boolean;
  /** They are drawn only to keep their room. */
  isGone: boolean;
}

/** One host's offers take one row until they are unfolded, so that nobody can fill a list. */
export function HostOffers({ offers, stale, isGone }: Props): VNode {
  const [unfolded, setUnfolded] = useState(false);
  const [newest, ...others] = offers;
  return (
    <li data-gone={isGone ? t.offerGone : undefined} aria-hidden={isGone}>
      {(unfolded ? offers : [newest]).map((game) => (
        <GameRow key={game.id} game={game} stale={stale}>
          <Answers key={isGone} game={game} stale={stale} />
        </GameRow>
      ))}
      {others.length > 0 && (
        <button
          type="button"
          class="link more"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? t.fewerFrom(newest) : t.moreFrom({ offers: others.length, host: newest.host })}
        </button>
      )}
    </li>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
import { type Game, isChallengeTo, isClosable, isDeadOffer, isTurnOf } from "../../game/model";
import { byHost, byUrgency, type HostGroup } from "../../game/ordering";

import { useRemembered } from "../../history/useRemembered";
import { playerLink } from "../../router";
import { useServices } from "../../services";
import { AttentionLink } from "../attention/AttentionButton";
import { ConfirmButton } from "../common/ConfirmButton";
import { LOBBY_INTERVAL_MS, useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { GameRow } from "./GameRow";
import { HostOffers } from "./HostOffers";
import { Panel, useSlices } from "./Panel";

const PAGE_SIZE = 6;
/** Read from both ends, this covers the 100 games that a limited host can have. */
const FIRST_DEPTH = 60;
/** Nodes send at most 1,000 rows a request. */
const GREATEST_DEPTH = 960;
const CLOSES_PER_TRANSACTION = 10;

function Challenges({ games, stale }: { games: Game[]; stale: boolean }): VNode {
  const listing = { ...useSlices("challenges", byHost(games), PAGE_SIZE), stale };
  const row = (offers: HostGroup) => <HostOffers key={offers[0].host} offers={offers} stale={stale} />;
  return <Panel title={t.challenges} listing={listing} empty="" row={row} />;
}

function CloseFinished({ games }: { games: Game[] }): VNode {
  const { commands } = useServices();
  const count = { games: games.length };
  return (
    <p class="footnote">
      <ConfirmButton
        class="link"
        question={t.closeFinishedQuestion(count)}
        consequence={t.closeConsequence}
        yes={common.close}
        task={() => commands.close(games)}
      >
        {t.closeFinished(count)}
      </ConfirmButton>
    </p>
  );
}

export function MyGames({ me, hidden }: { me: string; hidden: string[] }): VNode {
  const { profile, queries, status } = useServices();
  const [depth, setDepth] = useState(FIRST_DEPTH);
  const read = () =>
    Promise.all([queries.gamesOf(me, "host", depth), queries.gamesOf(me, "challenger", depth)]);
  const live = useLive(`${me} ${depth}`, read, LOBBY_INTERVAL_MS);
  // The shallower list stays up while a deeper one loads.
  const roles = useRef(live.value);
  roles.current = live.value ?? roles.current;

  const games = roles.current?.flatMap((role) => role.games);
  useRemembered(games ?? []);
  const record = profile.value?.record;
  const hasPlayed = record && record.wins + record.losses + record.draws > 0;
  const challenges = games?.filter((game) => isChallengeTo(game, me) && !hidden.includes(game.host)) ?? [];
  // An offer that came to nothing is only its host's to clear away.
  const isMine = (game: Game) => !isChallengeTo(game, me) && (game.host === me || !isDeadOffer(game));
  const now = status.now.value;
  const mine = games && byUrgency(games.filter(isMine), me, now);
  const finished = mine?.filter((game) => game.host === me && isClosable(game, now)) ?? [];
  const listing = { ...useSlices(`games of ${me}`, mine, PAGE_SIZE), stale: live.stale };
  useTitle(
    mine?.some((game) => isTurnOf(game, me)) ? t.yourTurn : challenges.length ? t.aChallenge : undefined,
  );

  return (
    <>
      {challenges.length > 0 && <Challenges games={challenges} stale={live.stale} />}
      <Panel
        title={t.yourGames}
        listing={listing}
        empty={hasPlayed ? t.noGamesGoing : t.noGamesYet}
        row={(game) => (
          <li key={game.id}>
            <GameRow game={game} stale={live.stale} />
          </li>
        )}
      >
        {roles.current?.some((role) => !role.complete) && (
          <p class="footnote">
            {t.tooManyGames}{" "}
            {depth < GREATEST_DEPTH && (
              <button type="button" class="link" onClick={() => setDepth(depth * 2)}>
                {t.lookFurther}
              </button>
            )}
          </p>
        )}
        {finished.length > 0 && <CloseFinished games={finished.slice(-CLOSES_PER_TRANSACTION)} />}
        <p class="footnote links">
          <a class="link" href={playerLink(me)}>
            {t.pastGames}
          </a>
          <AttentionLink />
        </p>
      </Panel>
    </>
  );
}

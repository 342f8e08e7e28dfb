import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
import { type Game, isChallengeTo, isClosable, isDeadOffer } from "../../game/model";
import { byHost, byUrgency } from "../../game/ordering";

import { useRemembered } from "../../history/useRemembered";
import { USUAL_DEPTH } from "../../reads";
import { playerLink } from "../../router";
import { useServices } from "../../services";
import { AttentionLink } from "../attention/AttentionButton";
import { ConfirmButton } from "../common/ConfirmButton";
import { useLive } from "../common/useLive";

import { GameRow } from "./GameRow";
import { OfferList } from "./OfferList";
import { Panel, useSlices } from "./Panel";

const PAGE_SIZE = 6;
/** Nodes send at most 1,000 rows a request. */
const GREATEST_DEPTH = 960;
const CLOSES_PER_TRANSACTION = 10;

function Challenges({ games, stale }: { games: Game[]; stale: boolean }): VNode {
  const listing = { ...useSlices("challenges", byHost(games), PAGE_SIZE), stale };
  return <OfferList title={t.challenges} listing={listing} empty="" />;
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
  const { profile, reads, status } = useServices();
  const [depth, setDepth] = useState(USUAL_DEPTH);
  const live = useLive(reads.myGames(me, depth));
  // The shallower list stays up while a deeper one loads.
  const listed = useRef(live.value);
  listed.current = live.value ?? listed.current;

  const games = listed.current?.games;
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
        {listed.current?.complete === false && (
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

import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/profile";
import type { Player } from "../../chain/queries";

import { recordOf, type Tally, totalOf } from "../../history/record";
import type { PastGames } from "./usePastGames";

export function Ratings({ player }: { player?: Player }): VNode {
  const figure = (name: string, rating: number | undefined, games: number | undefined) => (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{games ? rating : "–"}</strong>
        <small>{games ? t.games({ games }) : t.noGamesYet}</small>
      </dd>
    </div>
  );
  return (
    <dl class="ratings">
      {figure(common.ladder, player?.ladder_rating, player?.ladder_games)}
      {figure(common.rating, player?.rating, player?.rated_games)}
    </dl>
  );
}

function line(name: string, tally: Tally | undefined): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{tally?.wins ?? "–"}</td>
      <td>{tally?.losses ?? "–"}</td>
      <td>{tally?.draws ?? "–"}</td>
    </tr>
  );
}

/** The chain has the totals, and only the past games say which were against bots. */
export function Results({ name, player, past }: { name: string; player?: Player; past: PastGames }): VNode {
  const { people, bots } = recordOf(past.games, name);
  const counted = totalOf(people) + totalOf(bots);
  const unknown = counted === 0 && (past.loading || past.caveat !== undefined);
  const differs = player ? counted !== totalOf(player) : counted > 0;
  return (
    <section class="card results" aria-label={t.record}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>{t.record}</h2>
            </th>
            <th scope="col">{common.won}</th>
            <th scope="col">{common.lost}</th>
            <th scope="col">{common.drawn}</th>
          </tr>
        </thead>
        <tbody>
          {line(t.againstPeople, unknown ? undefined : people)}
          {line(t.againstBots, unknown ? undefined : bots)}
          {player && line(t.onTheChain, player)}
        </tbody>
      </table>
      {differs && !unknown && (
        <small>{(past.loading ? t.countedSoFar : t.countedFromList)({ results: counted })}</small>
      )}
    </section>
  );
}

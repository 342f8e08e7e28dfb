import type { VNode } from "preact";
import type { Player } from "../../chain/queries";
import { count } from "../../game/wording";
import { recordOf, type Tally, totalOf } from "../../history/record";
import type { PastGames } from "./usePastGames";

export function Ratings({ player }: { player?: Player }): VNode {
  const figure = (name: string, rating: number | undefined, games: number | undefined) => (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{games ? rating : "–"}</strong>
        <small>{games ? count(games, "game") : "No games yet"}</small>
      </dd>
    </div>
  );
  return (
    <dl class="ratings">
      {figure("Ladder", player?.ladder_rating, player?.ladder_games)}
      {figure("Rating", player?.rating, player?.rated_games)}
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
    <section class="card results" aria-label="Record">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>Record</h2>
            </th>
            <th scope="col">Won</th>
            <th scope="col">Lost</th>
            <th scope="col">Drawn</th>
          </tr>
        </thead>
        <tbody>
          {line("Against people", unknown ? undefined : people)}
          {line("Against bots", unknown ? undefined : bots)}
          {player && line("All, on the chain", player)}
        </tbody>
      </table>
      {differs && !unknown && (
        <small>
          People and bots are counted from the {count(counted, "result")}{" "}
          {past.loading ? "read so far" : "in the list"}.
        </small>
      )}
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
import { type Ranking, ratingIn } from "../../chain/lists";
import type { Player } from "../../chain/queries";

import { useServices } from "../../services";
import { Avatar } from "../common/Avatar";
import { Options } from "../common/Options";
import { PlayerLink } from "../common/PlayerLink";
import { Panel, usePages } from "./Panel";

const PAGE_SIZE = 10;
const INTERVAL_MS = 20_000;
const RANKINGS: [Ranking, string][] = [
  ["ladder", common.ladder],
  ["rating", t.allRated],
];
const EMPTY: Record<Ranking, string> = {
  ladder: t.ladderEmpty,
  rating: t.ratingsEmpty,
};

export function Leaderboard(): VNode {
  const { account, queries } = useServices();
  const me = account.name.value;
  const [ranking, setRanking] = useState<Ranking>("ladder");
  const listing = usePages(
    `players/by ${ranking}`,
    (from) => queries.lists.leaderboard(ranking, PAGE_SIZE, from),
    INTERVAL_MS,
  );
  const row = (player: Player, rank: number) => (
    <li key={player.owner} class="entry" aria-current={player.owner === me}>
      <span class="rank" data-podium={rank <= 3}>
        {rank}
      </span>
      <Avatar name={player.owner} />
      <span class="who">
        <strong>
          <PlayerLink name={player.owner} />
        </strong>
        <small>
          {ranking === "ladder"
            ? t.ladderGames({ games: player.ladder_games ?? 0 })
            : t.ratedGames({ games: player.rated_games })}
        </small>
      </span>
      <span class="rating">{ratingIn(ranking, player)}</span>
    </li>
  );
  const tabs = (
    <Options legend={t.ranking} look="tabs" options={RANKINGS} chosen={ranking} onChoose={setRanking} />
  );
  return <Panel title={t.leaderboard} tabs={tabs} listing={listing} empty={EMPTY[ranking]} row={row} />;
}

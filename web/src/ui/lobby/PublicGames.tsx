import type { VNode } from "preact";
import * as t from "#messages/lobby";
import { type Game, seatOf } from "../../game/model";

import { useServices } from "../../services";
import { useLive } from "../common/useLive";
import { GameRow } from "./GameRow";
import { OfferList } from "./OfferList";
import { Panel, usePages, useSlices } from "./Panel";

const PAGE_SIZE = 6;
const WATCH_INTERVAL_MS = 10_000;

interface Props {
  /** Accounts whose games are left out. */
  hidden: string[];
}

export function OpenSeats({ hidden }: Props): VNode {
  const { lists } = useServices().queries;
  const show = (game: Game) => !hidden.includes(game.host);
  const listing = usePages(`games/seats/without ${hidden}`, (from) => lists.openSeats(PAGE_SIZE, from, show));
  return <OfferList title={t.openSeats} listing={listing} empty={t.seatsEmpty} />;
}

export function GamesToWatch({ hidden }: Props): VNode {
  const { account, queries, status } = useServices();
  const me = account.name.value;
  const show = (game: Game) => !seatOf(game, me) && !hidden.some((name) => seatOf(game, name));
  const fetch = () => queries.lists.gamesToWatch(status.now.peek());
  const { value, stale } = useLive({ key: "games/to watch", fetch, everyMs: WATCH_INTERVAL_MS });
  const listing = { ...useSlices("to watch", value?.filter(show), PAGE_SIZE), stale };
  const row = (game: Game) => (
    <li key={game.id}>
      <GameRow game={game} stale={listing.stale} />
    </li>
  );
  return <Panel title={t.toWatch} listing={listing} empty={t.toWatchEmpty} row={row} />;
}

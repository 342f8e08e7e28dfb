import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/profile";
import { boardAfter, isBot, otherSeat, seatOf, victorOf } from "../../game/model";
import { playerName, rulesName } from "../../game/wording";
import { keyOf, type PastGame } from "../../history/past-game";
import { outcomeFor } from "../../history/record";
import { linkTo } from "../../history/vouched";
import { ratingNote } from "../../history/wording";
import { dateTime } from "../../i18n/format";
import { PlayerLink } from "../common/PlayerLink";
import { Thumbnail } from "../common/Thumbnail";
import type { PastGames } from "./usePastGames";

const PAGE_SIZE = 10;
const OUTCOMES = { wins: t.won, losses: t.lost, draws: t.draw, none: t.aborted };

function Row({ game, name }: { game: PastGame; name: string }): VNode {
  const seat = seatOf(game, name) ?? "host";
  const rival = otherSeat(seat);
  const outcome = outcomeFor({ ...game, winner: victorOf(game) }, name) ?? "none";
  const note = game.pairing?.forfeit ? t.byForfeit : ratingNote(game, seat);
  const rivalName = playerName(game, rival);
  return (
    <li class="past-game">
      <Thumbnail size={game.size} board={boardAfter(game)} />
      <span class="about">
        <strong>
          {t.versus({
            name: rivalName,
            player: (text) => (isBot(game, rival) || !game[rival] ? text : <PlayerLink name={game[rival]} />),
          })}
        </strong>
        <small>
          <span>{rulesName(game)}</span> <span>{dateTime(game.endedAt)}</span>
        </small>
      </span>
      <a class="outcome" data-outcome={outcome} href={linkTo(game)}>
        {OUTCOMES[outcome]}
        {note && <small>{note}</small>}
        <span class="visually-hidden">{t.replayLabel({ name: rivalName })}</span>
      </a>
    </li>
  );
}

export function PastGameList({ name, past }: { name: string; past: PastGames }): VNode {
  const { games, loading, caveat, more } = past;
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(past.page.value, pages - 1));
  const turnTo = (label: string, target: number, icon: VNode) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={target < 0 || target >= pages}
      onClick={() => (past.page.value = Math.max(0, Math.min(target, pages - 1)))}
    >
      {icon}
    </button>
  );
  return (
    <section class="card panel past-games" aria-label={t.pastGames}>
      <header>
        <h2>{t.pastGames}</h2>
        {pages > 1 && (
          <div class="pages">
            {turnTo(t.newer, page - 1, <ChevronLeft />)}
            <small aria-live="polite">
              {t.page({ page: page + 1, pages })}
              {(loading || more) && "+"}
            </small>
            {turnTo(t.older, page + 1, <ChevronRight />)}
          </div>
        )}
      </header>
      {caveat && (
        <p class="callout" role="status">
          {caveat}
        </p>
      )}
      {games.length > 0 && (
        <ul>
          {games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((game) => (
            <Row key={keyOf(game)} game={game} name={name} />
          ))}
        </ul>
      )}
      {loading ? <p class="quiet">{t.reading}</p> : games.length === 0 && <p class="quiet">{t.noGames}</p>}
      {more && (
        <button type="button" class="button" onClick={more.load}>
          {more.label}
        </button>
      )}
    </section>
  );
}

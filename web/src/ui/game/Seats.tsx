import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
import { readClock } from "../../game/clocks";
import { type Game, isBot, isLadderGame, markOf, SEATS, type Seat } from "../../game/model";
import { clockFace, playerName, points } from "../../game/wording";
import { useServices } from "../../services";
import { PlayerLink } from "../common/PlayerLink";
import { Stone } from "../common/Stone";
import { useLive } from "../common/useLive";

const HURRY_SECONDS = 10;

interface Props {
  game: Game;
  seat: Seat;
}

function Clock({ game, seat }: Props): VNode {
  const { status } = useServices();
  const { seconds, running, total } = readClock(game, seat, status.now.value);
  if (running && !status.isClockSure.value) {
    return (
      <span class="clock" role="timer" aria-label={t.clockUnsure({ name: playerName(game, seat) })}>
        ?:??
      </span>
    );
  }
  return (
    <span
      class="clock"
      role="timer"
      aria-label={t.clock({ name: playerName(game, seat) })}
      data-hurry={running && seconds <= HURRY_SECONDS}
    >
      {clockFace(seconds)}
      {total !== undefined && <small> {t.ofTotal({ total: clockFace(total) })}</small>}
    </span>
  );
}

function Player({ game, seat }: Props): VNode {
  const { account, reads } = useServices();
  const name = game[seat];
  const person = name !== "" && !isBot(game, seat);
  const over = game.phase === "over";
  const record = useLive(person ? reads.record(name) : undefined).value;
  const rating = isLadderGame(game) ? record?.ladder_rating : record?.rated_games && record.rating;
  const isMine = name === account.name.value;
  const mark = markOf(game, seat);
  return (
    <div
      class={`seat ${mark ?? ""}`}
      data-mine={isMine}
      data-active={game.turn === seat || game.winner === seat}
    >
      {mark ? <Stone mark={mark} /> : <span class="stone undecided" aria-hidden="true" />}
      <strong>{person ? <PlayerLink name={name} /> : playerName(game, seat)}</strong>
      {mark && <span class="visually-hidden">{t.plays({ mark: mark.toUpperCase() })}</span>}
      <small>
        {game.rematchOf && (
          <span class="score" title={t.runningScore}>
            {t.score({
              points: points(game.score[seat]),
              label: (text) => <span class="visually-hidden">{text}</span>,
            })}
          </span>
        )}{" "}
        {isMine && <span class="you">{rating ? `${common.you} · ` : common.you}</span>}
        {rating || null}
      </small>
      {game.winner === seat && <span class="clock">{common.winner}</span>}
      {person && !over && <Clock game={game} seat={seat} />}
    </div>
  );
}

export function Seats({ game }: { game: Game }): VNode {
  return (
    <section class="seats" aria-label={common.players}>
      {SEATS.map((seat) => (
        <Player key={seat} game={game} seat={seat} />
      ))}
    </section>
  );
}

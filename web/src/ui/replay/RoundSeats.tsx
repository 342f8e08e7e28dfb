import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { isBot, markOf, type Round, SEATS, type Seat } from "../../game/model";
import { playerName } from "../../game/wording";
import { PlayerLink } from "../common/PlayerLink";
import { Stone } from "../common/Stone";

interface Props {
  round: Round;
  turn?: Seat;
  noteOn: (seat: Seat) => string;
}

/** The players of a round that has no clocks and needs no chain. */
export function RoundSeats({ round, turn, noteOn }: Props): VNode {
  function player(seat: Seat): VNode {
    const mark = markOf(round, seat);
    const [side, note] = [mark && t.plays({ mark: mark.toUpperCase() }), noteOn(seat)];
    const hasProfile = round.id && round[seat] && !isBot(round, seat);
    return (
      <div key={seat} class={`seat ${mark ?? ""}`} data-active={seat === (round.winner ?? turn)}>
        {mark ? <Stone mark={mark} /> : <span class="stone undecided" aria-hidden="true" />}
        <strong>{hasProfile ? <PlayerLink name={round[seat]} /> : playerName(round, seat)}</strong>
        {note && <span class="visually-hidden">{side}</span>}
        <small>{note || side}</small>
        {round.winner === seat && <span class="clock">{common.winner}</span>}
      </div>
    );
  }
  return (
    <section class="seats" aria-label={common.players}>
      {SEATS.map(player)}
    </section>
  );
}

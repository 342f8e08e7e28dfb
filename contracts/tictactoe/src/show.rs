//! A game as text.

use crate::engine::{Outcome, Phase, Round, Seat};
use crate::rows::words::Word;
use crate::rows::{self, GameRow, MatchTerms, tables::Games};
use tic_core::store;
use tic_core::{Millis, Name, Seconds, TextBuilder, encode};

/// What the action `show` gives for a game of `create` or `newgame`.
pub fn show(game: &rows::Game<'_>, now: Seconds) -> TextBuilder {
    describe(&store::view::<Games>(&mut encode(game)), now.into())
}

/// The state comes first, because plain cleos prints only a return value's first 100 characters.
pub(crate) fn describe(row: &GameRow<'_>, now: Millis) -> TextBuilder {
    let round = &Round::unpack(row);
    let mut text = TextBuilder::default();
    write_status(&mut text, round, now);
    let heading = [
        round.game_id,
        round.number.into(),
        round.shape.win_length().into(),
    ];
    text.fill("\ngame #, round #, # in a row", &heading);
    if let Some(state) = &row.match_state.0 {
        write_terms(&mut text, round, &state.terms);
    }
    // In a match the first stone is X. Until it has an owner, the opener is shown as the host.
    let x = round
        .starter
        .filter(|_| round.is_match())
        .unwrap_or(Seat::Host);
    for (line, seat) in [("\nX @", x), ("\nO @", x.other())] {
        text.fill(line, &[round.players[seat].raw()]);
        if round.clock.total_seconds != 0 {
            let left_ms = if round.turn == Some(seat) {
                round.clock.left_to(seat, now)
            } else {
                round.clock.left_ms[seat]
            };
            text.fill(", # s", &[(left_ms / 1_000).into()]);
        }
    }
    write_board(&mut text, round.shape.size(), row.game.board, x);
    text
}

fn write_status(text: &mut TextBuilder, round: &Round, now: Millis) {
    let name = |seat| round.players[seat].raw();
    let on_turn = round.turn.map_or(0, name);
    let seconds_left = round
        .clock
        .deadline
        .0
        .saturating_sub(now.seconds().0)
        .into();
    let (status, values) = match round.phase {
        Phase::Offered if round.players[Seat::Challenger] != Name::EMPTY => {
            ("waiting for @ to accept", [name(Seat::Challenger), 0])
        }
        Phase::SeatOpen | Phase::Offered => ("the seat is open", [0, 0]),
        Phase::AwaitingToss => ("waiting for the toss", [0, 0]),
        Phase::AwaitingBot => ("waiting for the oracle", [0, 0]),
        Phase::Playing if round.clock.is_overdue(now) => ("@ is out of time", [on_turn, 0]),
        Phase::Playing if round.is_choice_due() => {
            ("@ to choose within # s", [on_turn, seconds_left])
        }
        Phase::Playing => ("@ to move within # s", [on_turn, seconds_left]),
        Phase::Over(Outcome::Win(seat), why) => ("@ won: @", [name(seat), why.name().raw()]),
        Phase::Over(Outcome::Draw, why) => ("draw: @", [why.name().raw(), 0]),
        Phase::Over(Outcome::Aborted, why) => ("no result: @", [why.name().raw(), 0]),
    };
    text.fill(status, &values);
    if let Some(offerer) = round.draw_offer {
        text.fill("; @ offers a draw", &[name(offerer)]);
    }
}

/// With the count of stones, which `play` needs.
fn write_terms(text: &mut TextBuilder, round: &Round, terms: &MatchTerms) {
    let values = [
        round.stones.into(),
        terms.rule.raw(),
        terms.opening.raw(),
        terms.first.raw(),
        terms.clock_seconds.into(),
        terms.increment_seconds.into(),
        round.clock.move_seconds.into(),
    ];
    text.fill(
        ", ply #\n@, @ opening, starter @, clock # s + # s, # s a move",
        &values,
    );
    if round.rated {
        text.fill(", rated", &[]);
    }
}

fn write_board(text: &mut TextBuilder, size: u8, cells: &[u8], x: Seat) {
    text.fill("\n\n  ", &[]);
    for column in 0..size {
        text.fill(if column < 10 { "  #" } else { " #" }, &[column.into()]);
    }
    let mut owners = cells.iter().map(|&byte| Seat::from_byte(byte));
    for row in 0..size {
        text.fill(if row < 10 { "\n #" } else { "\n#" }, &[row.into()]);
        for _ in 0..size {
            let cell = match owners.next().flatten() {
                Some(owner) if owner == x => "  X",
                Some(_) => "  O",
                None => "  .",
            };
            text.fill(cell, &[]);
        }
    }
}

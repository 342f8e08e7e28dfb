//! A game as text.

use crate::engine::unpack;
use tic_core::{Millis, Name, TextBuilder};
use tic_view::rows::words::Word;
use tic_view::rows::{GameRow, MatchTerms};
use tic_view::{Outcome, Phase, Round, Seat, visitor};

#[allow(deprecated)]
pub use crate::deprecated::show;

/// The state comes first, because plain cleos prints only a return value's first 100 characters.
pub fn describe(row: &GameRow<'_>, now: Millis) -> TextBuilder {
    let round = &unpack(row);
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
    for (line, seat) in [("\nX ", x), ("\nO ", x.other())] {
        text.fill(line, &[]);
        write_player(&mut text, round, seat);
        if round.clock.total_seconds != 0 {
            let left_ms = if round.turn == Some(seat) {
                round.clock.left_to(seat, now)
            } else {
                round.clock.left_ms[seat]
            };
            text.fill(", # s", &[(left_ms / 1_000).into()]);
        }
    }
    write_board(&mut text, round.shape.size(), row.board, x);
    text
}

fn write_player(text: &mut TextBuilder, round: &Round, seat: Seat) {
    let name = round.players[seat];
    let is_visitor = visitor::is_visitor(name);
    let template = if is_visitor { "@'s visitor" } else { "@" };
    text.fill(template, &[visitor::account_behind(name).raw()]);
}

fn write_status(text: &mut TextBuilder, round: &Round, now: Millis) {
    let seconds_left = round.clock.deadline.0.saturating_sub(now.seconds().0);
    let (subject, status) = match round.phase {
        Phase::Offered if round.players[Seat::Challenger] != Name::EMPTY => {
            text.fill("waiting for ", &[]);
            (Some(Seat::Challenger), " to accept")
        }
        Phase::SeatOpen | Phase::Offered => (None, "the seat is open"),
        Phase::AwaitingToss => (None, "waiting for the toss"),
        Phase::AwaitingBot => (None, "waiting for the oracle"),
        Phase::Playing if round.clock.is_overdue(now) => (round.turn, " is out of time"),
        Phase::Playing if round.is_choice_due() => (round.turn, " to choose within # s"),
        Phase::Playing => (round.turn, " to move within # s"),
        Phase::Over(Outcome::Win(seat), _) => (Some(seat), " won: @"),
        Phase::Over(Outcome::Draw, _) => (None, "draw: @"),
        Phase::Over(Outcome::Aborted, _) => (None, "no result: @"),
    };
    if let Some(seat) = subject {
        write_player(text, round, seat);
    }
    let value = match round.phase {
        Phase::Over(_, reason) => reason.name().raw(),
        _ => seconds_left.into(),
    };
    text.fill(status, &[value]);
    if let Some(offerer) = round.draw_offer {
        text.fill("; ", &[]);
        write_player(text, round, offerer);
        text.fill(" offers a draw", &[]);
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

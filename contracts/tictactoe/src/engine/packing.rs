//! From the typed game back to its row, and to its logs.

use super::{Ending, Game, Prize};
use crate::actions::{RoundResult, RoundSummary};
use tic_core::store::damaged;
use tic_core::{Asset, Flag, Name, Symbol};
use tic_view::rows::words::{DRAW, NONE, Word, opening, stage};
use tic_view::rows::{Choices, GameRow, MatchTerms};
use tic_view::{Outcome, Phase, Round, Seat};

impl<'row> Game<'row> {
    /// `round` with the stones of the row that it was unpacked from.
    pub fn on(row: &'row mut GameRow<'_>, round: &'row mut Round) -> Self {
        Self {
            round,
            cells: row.board,
            moves: row.moves,
        }
    }
}

pub fn unpack(row: &GameRow<'_>) -> Round {
    Round::read(row).unwrap_or_else(|| damaged())
}

/// Writes all that a step can change, but for the stones, which are edited in place.
pub fn pack(round: &Round, row: &mut GameRow<'_>) {
    let (head, state) = (&mut *row.head, &mut *row.state);
    head.challenger = round.players[Seat::Challenger];
    head.turn = round.turn.map_or(NONE, |seat| round.players[seat]);
    (head.winner, state.reason) = winner_and_reason(round);
    if !round.is_over() {
        (state.reward.amount, state.payout) = (0, Name::EMPTY);
    }
    state.open_seat = Flag::new(round.open_seat);
    state.round = round.number;
    state.starter = Seat::to_byte(round.starter);
    state.move_count = round.stones;
    state.draw_offer = Seat::to_byte(round.draw_offer);
    state.since = round.clock.since;
    state.deadline = round.clock.deadline;
    state.seed = round.seed;
    state.given_up = round.given_up;
    state.retries = round.retries;
    [state.host_entered, state.challenger_entered] = entered_flags(round);
    if let (Some(state), Some(series)) = (&mut row.match_state.0, &round.series) {
        state.stage = stage(round);
        state.choices = choices(round);
        [state.host_ms, state.challenger_ms] = round.clock.left_ms.0;
        state.running_since_ms = round.clock.running_since;
        [state.host_score, state.challenger_score] = series.half_points.0;
        state.barred = series.barred;
    }
    if let (Some(stored), Some(pairing)) = (&mut row.pairing.0, &round.pairing) {
        stored.forfeit = pairing.forfeit;
    }
}

fn terms(round: &Round) -> MatchTerms {
    MatchTerms {
        rule: round.rule.name(),
        opening: if round.swap2.is_some() {
            opening::SWAP2
        } else {
            opening::FREE
        },
        first: round.first.name(),
        clock_seconds: round.clock.total_seconds,
        increment_seconds: round.clock.increment_seconds,
        rated: Flag::new(round.rated),
    }
}

fn winner_and_reason(round: &Round) -> (Name, Name) {
    match round.phase {
        Phase::Over(Outcome::Win(seat), reason) => (round.players[seat], reason.name()),
        Phase::Over(_, reason) => (DRAW, reason.name()),
        _ => (NONE, Name::EMPTY),
    }
}

fn entered_flags(round: &Round) -> [Flag; 2] {
    [
        Flag::new(round.entered[Seat::Host]),
        Flag::new(round.entered[Seat::Challenger]),
    ]
}

fn stage(round: &Round) -> Name {
    match round.phase {
        Phase::Playing if round.is_choice_due() => stage::CHOOSING,
        Phase::Playing => stage::PLACING,
        Phase::SeatOpen | Phase::Offered => stage::OFFERED,
        Phase::AwaitingToss | Phase::AwaitingBot => stage::WAITING,
        Phase::Over(..) => stage::OVER,
    }
}

fn choices(round: &Round) -> Choices {
    let swap2 = round.swap2.unwrap_or_default();
    Choices {
        opener: Seat::to_byte(round.opener),
        first_choice: Word::name_or_empty(swap2.first),
        second_choice: Word::name_or_empty(swap2.second),
    }
}

impl Ending {
    /// The ending as the logs give it. `changes` are the host's gains in rating and on the ladder.
    pub fn summary(&self, prize: Prize, symbol: Symbol, changes: [i16; 2]) -> RoundSummary {
        let round = &self.round;
        let (winner, reason) = winner_and_reason(round);
        let [host_entered, challenger_entered] = entered_flags(round);
        RoundSummary {
            result: RoundResult {
                game_id: round.game_id,
                round: round.number,
                host: round.players[Seat::Host],
                challenger: round.players[Seat::Challenger],
                outcome: self.settlement.outcome.name(),
                winner,
                reason,
                reward: Asset::new(prize.amount, symbol),
                payout: Word::name_or_empty(prize.payout),
                size: round.shape.size(),
            },
            win_length: round.shape.win_length(),
            move_seconds: round.clock.move_seconds,
            bot_level: Word::name_or_empty(round.bot),
            is_match: Flag::new(round.is_match()),
            terms: terms(round),
            starter: Seat::to_byte(round.starter),
            choices: choices(round),
            rating_change: changes[0],
            ladder_change: changes[1],
            host_entered,
            challenger_entered,
        }
    }
}

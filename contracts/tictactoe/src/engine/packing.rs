//! Between a row and the typed game. Only here do seats become bytes, and enums names.

use super::clock::Clock;
use super::game::First;
use super::{BySeat, Ending, Game, Outcome, Phase, Prize, Reason, Round, Seat, Series};
use crate::actions::{RoundResult, RoundSummary};
use crate::rows::words::{DRAW, NONE, Word, opening, stage};
use crate::rows::{self, Choices, GameRow, MatchState, MatchTerms};
use tic_core::store::damaged;
use tic_core::{Asset, Flag, Name, Symbol};
use tic_rules::Rule;
use tic_rules::swap2::Swap2;

impl<'row> Game<'row> {
    /// `round` with the stones of the row that it was unpacked from.
    #[inline(always)]
    pub fn on(row: &'row mut GameRow<'_>, round: &'row mut Round) -> Self {
        Self {
            round,
            cells: row.game.board,
            moves: row.game.moves,
        }
    }
}

impl Round {
    #[inline(never)]
    pub fn unpack(row: &GameRow<'_>) -> Self {
        let (head, state) = (&*row.game.head, &*row.game.state);
        let players = BySeat([head.host, head.challenger]);
        let seat_named = |name: Name| match name {
            NONE | DRAW => None,
            _ if name == head.host => Some(Seat::Host),
            _ => Some(Seat::Challenger),
        };
        let phase = match row.game.phase() {
            rows::Phase::Playing => Phase::Playing,
            rows::Phase::Over => ended(seat_named(head.winner), state.reason),
            _ if row.is_offer() => Phase::Offered,
            rows::Phase::SeatOpen => Phase::SeatOpen,
            rows::Phase::AwaitingToss => Phase::AwaitingToss,
            rows::Phase::AwaitingBot => Phase::AwaitingBot,
        };
        let bot = row.game.has_bot().then(|| stored(state.bot_level));
        let mut round = Self {
            game_id: head.id,
            number: state.round,
            players,
            shape: state.shape().unwrap_or_else(|_| damaged()),
            rule: Rule::Freestyle,
            first: First::Toss,
            bot,
            rated: bot.is_none(),
            open_seat: state.open_seat.is_set(),
            series: None,
            phase,
            opener: Seat::from_byte(state.starter),
            starter: Seat::from_byte(state.starter),
            turn: seat_named(head.turn),
            stones: state.move_count,
            swap2: None,
            draw_offer: Seat::from_byte(state.draw_offer),
            clock: Clock {
                move_seconds: state.move_seconds,
                since: state.since,
                deadline: state.deadline,
                ..Clock::default()
            },
            entered: BySeat([
                state.host_entered.is_set(),
                state.challenger_entered.is_set(),
            ]),
            seed: state.seed,
            given_up: state.given_up,
            retries: state.retries,
        };
        if let Some(match_state) = &row.match_state.0 {
            round.unpack_match(match_state);
        }
        round
    }

    fn unpack_match(&mut self, state: &MatchState) {
        let MatchState { terms, choices, .. } = state;
        self.rule = stored(terms.rule);
        self.swap2 = (terms.opening == opening::SWAP2).then(|| Swap2 {
            first: Word::from_name(choices.first_choice),
            second: Word::from_name(choices.second_choice),
        });
        self.first = stored(terms.first);
        self.rated = terms.rated.is_set();
        self.opener = Seat::from_byte(choices.opener);
        self.clock.total_seconds = terms.clock_seconds;
        self.clock.increment_seconds = terms.increment_seconds;
        self.clock.left_ms = BySeat([state.host_ms, state.challenger_ms]);
        self.clock.running_since = state.running_since_ms;
        self.series = Some(Series {
            half_points: BySeat([state.host_score, state.challenger_score]),
            barred: state.barred,
        });
    }

    /// Writes all that a step can change, but for the stones, which are edited in place.
    #[inline(always)]
    pub fn pack(&self, row: &mut GameRow<'_>) {
        let (head, state) = (&mut *row.game.head, &mut *row.game.state);
        head.challenger = self.players[Seat::Challenger];
        head.turn = self.turn.map_or(NONE, |seat| self.players[seat]);
        (head.winner, state.reason) = self.winner_and_reason();
        if !self.is_over() {
            (state.reward.amount, state.payout) = (0, Name::EMPTY);
        }
        state.open_seat = Flag::new(self.open_seat);
        state.round = self.number;
        state.starter = Seat::to_byte(self.starter);
        state.move_count = self.stones;
        state.draw_offer = Seat::to_byte(self.draw_offer);
        state.since = self.clock.since;
        state.deadline = self.clock.deadline;
        state.seed = self.seed;
        state.given_up = self.given_up;
        state.retries = self.retries;
        [state.host_entered, state.challenger_entered] = self.entered_flags();
        if let (Some(state), Some(series)) = (&mut row.match_state.0, &self.series) {
            state.stage = self.stage();
            state.choices = self.choices();
            [state.host_ms, state.challenger_ms] = self.clock.left_ms.0;
            state.running_since_ms = self.clock.running_since;
            [state.host_score, state.challenger_score] = series.half_points.0;
            state.barred = series.barred;
        }
    }

    #[inline(always)]
    fn terms(&self) -> MatchTerms {
        MatchTerms {
            rule: self.rule.name(),
            opening: if self.swap2.is_some() {
                opening::SWAP2
            } else {
                opening::FREE
            },
            first: self.first.name(),
            clock_seconds: self.clock.total_seconds,
            increment_seconds: self.clock.increment_seconds,
            rated: Flag::new(self.rated),
        }
    }

    #[inline(always)]
    fn winner_and_reason(&self) -> (Name, Name) {
        match self.phase {
            Phase::Over(Outcome::Win(seat), reason) => (self.players[seat], reason.name()),
            Phase::Over(_, reason) => (DRAW, reason.name()),
            _ => (NONE, Name::EMPTY),
        }
    }

    #[inline(always)]
    fn entered_flags(&self) -> [Flag; 2] {
        [
            Flag::new(self.entered[Seat::Host]),
            Flag::new(self.entered[Seat::Challenger]),
        ]
    }

    fn stage(&self) -> Name {
        match self.phase {
            Phase::Playing if self.is_choice_due() => stage::CHOOSING,
            Phase::Playing => stage::PLACING,
            Phase::SeatOpen | Phase::Offered => stage::OFFERED,
            Phase::AwaitingToss | Phase::AwaitingBot => stage::WAITING,
            Phase::Over(..) => stage::OVER,
        }
    }

    fn choices(&self) -> Choices {
        let swap2 = self.swap2.unwrap_or_default();
        Choices {
            opener: Seat::to_byte(self.opener),
            first_choice: Word::name_or_empty(swap2.first),
            second_choice: Word::name_or_empty(swap2.second),
        }
    }
}

impl Ending {
    /// The ending as the logs give it. `changes` are the host's gains in rating and on the ladder.
    pub fn summary(&self, prize: Prize, symbol: Symbol, changes: [i16; 2]) -> RoundSummary {
        let round = &self.round;
        let (winner, reason) = round.winner_and_reason();
        let [host_entered, challenger_entered] = round.entered_flags();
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
            terms: round.terms(),
            starter: Seat::to_byte(round.starter),
            choices: round.choices(),
            rating_change: changes[0],
            ladder_change: changes[1],
            host_entered,
            challenger_entered,
        }
    }
}

#[inline(never)]
fn ended(winner: Option<Seat>, reason: Name) -> Phase {
    let reason = stored(reason);
    let outcome = match (winner, reason) {
        (Some(seat), _) => Outcome::Win(seat),
        (None, Reason::Full | Reason::Agreed) => Outcome::Draw,
        (None, _) => Outcome::Aborted,
    };
    Phase::Over(outcome, reason)
}

/// The terms were checked before they were stored.
#[inline(always)]
fn stored<T: Word>(name: Name) -> T {
    T::from_name(name).unwrap_or_else(|| damaged())
}

//! From a row's bytes and names to a [`Round`].

use super::{BySeat, Clock, First, Outcome, Phase, Reason, Round, Seat, Series};
use crate::rows::words::{DRAW, NONE, Word, opening};
use crate::rows::{GameRow, MatchState};
use tic_core::{Name, decode_prefix};
use tic_rules::swap2::Swap2;
use tic_rules::{Rule, Shape};

impl Round {
    /// `None` unless `bytes` are a row of `games`.
    pub fn decode(bytes: &mut [u8]) -> Option<Self> {
        Self::read(&decode_prefix(bytes).ok()?)
    }

    /// `None` for a row that the game cannot have written.
    #[inline(always)]
    pub fn read(row: &GameRow<'_>) -> Option<Self> {
        let (head, state) = (&*row.head, &*row.state);
        let seat_named = |name: Name| match name {
            NONE | DRAW => None,
            _ if name == head.host => Some(Seat::Host),
            _ => Some(Seat::Challenger),
        };
        let phase = if state.deadline.0 != 0 {
            Phase::Playing
        } else if head.winner != NONE {
            ended(seat_named(head.winner), Word::from_name(state.reason)?)
        } else if row.is_offer() {
            Phase::Offered
        } else if head.challenger == Name::EMPTY {
            Phase::SeatOpen
        } else if head.turn == NONE {
            Phase::AwaitingToss
        } else {
            Phase::AwaitingBot
        };
        let bot = match state.bot_level {
            Name::EMPTY => None,
            level => Some(Word::from_name(level)?),
        };
        let mut round = Self {
            game_id: head.id,
            number: state.round,
            players: BySeat([head.host, head.challenger]),
            shape: Shape::new(state.size, state.win_length).ok()?,
            rule: Rule::Freestyle,
            first: First::Toss,
            bot,
            rated: bot.is_none(),
            open_seat: state.open_seat.is_set(),
            series: None,
            pairing: row.pairing.0.as_deref().copied(),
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
            round.read_match(match_state)?;
        }
        Some(round)
    }

    fn read_match(&mut self, state: &MatchState) -> Option<()> {
        let MatchState { terms, choices, .. } = state;
        self.rule = Word::from_name(terms.rule)?;
        self.swap2 = (terms.opening == opening::SWAP2).then(|| Swap2 {
            first: Word::from_name(choices.first_choice),
            second: Word::from_name(choices.second_choice),
        });
        self.first = Word::from_name(terms.first)?;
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
        Some(())
    }
}

fn ended(winner: Option<Seat>, reason: Reason) -> Phase {
    let outcome = match (winner, reason) {
        (Some(seat), _) => Outcome::Win(seat),
        (None, Reason::Full | Reason::Agreed) => Outcome::Draw,
        (None, _) => Outcome::Aborted,
    };
    Phase::Over(outcome, reason)
}

//! A game, as the bot's account sees it.

use std::time::{Duration, Instant};

use gomocup::Point;
use tic_core::{Name, Seconds};
use tic_rules::Rule;
use tic_view::{
    Phase, Round, Seat,
    rows::words::{Word, opening, rule},
    terms::PairTerms,
};

use crate::deployment::games::{self, millis};

const LIVELY_SECONDS: u32 = 60;

/// What an engine must be able to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub size: u8,
    pub win_length: u8,
    pub exact: bool,
    pub swap2: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// A match awaits the bot's yes or no.
    Challenged,
    ToPlace,
    ToChoose,
    OpponentIsLate,
    /// For an opponent or the oracle.
    Waiting,
    Over,
}

/// Grows with every step of a game, so a lagging node's row can be told from a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub round: u32,
    accepted: bool,
    stones: u16,
    pub choices: usize,
}

pub struct Game {
    pub id: u64,
    pub round: Round,
    seat: Seat,
    pub rules: Rules,
    pub status: Status,
    pub progress: Progress,
    pub stones: Vec<Point>,
    /// See [`is_taken_up`].
    pub is_taken_up: bool,
    /// The bot is on turn, or somebody has just moved.
    pub is_lively: bool,
    /// When the present turn's time is up, by this machine's clock.
    pub deadline: Instant,
    /// What each turn adds, if there is a total clock.
    pub increment: Option<Duration>,
}

impl Game {
    /// `None` unless `me` plays in it.
    pub fn of(
        games::Game { round, moves, .. }: &games::Game,
        me: Name,
        now: Seconds,
    ) -> Option<Self> {
        let (seat, clock) = (round.seat_of(me).ok()?, round.clock);
        let is_late = clock.is_overdue(millis(now));
        let status = match (round.phase, round.turn == Some(seat)) {
            (Phase::Over(..), _) => Status::Over,
            (Phase::Offered, _) if seat == Seat::Challenger => Status::Challenged,
            (Phase::Playing, false) if is_late => Status::OpponentIsLate,
            (Phase::Playing, true) if !is_late && round.is_choice_due() => Status::ToChoose,
            (Phase::Playing, true) if !is_late => Status::ToPlace,
            _ => Status::Waiting,
        };
        let point = |cell: &u16| {
            let (row, column) = round.shape.row_column(*cell);
            Point {
                x: column as u8,
                y: row as u8,
            }
        };
        Some(Self {
            id: round.game_id,
            round: *round,
            seat,
            rules: Rules {
                size: round.shape.size(),
                win_length: round.shape.win_length(),
                exact: round.rule == Rule::Exact,
                swap2: round.swap2.is_some(),
            },
            status,
            progress: Progress::of(round),
            stones: moves.iter().map(point).collect(),
            is_taken_up: is_taken_up(round, me),
            is_lively: match status {
                Status::ToPlace | Status::ToChoose => true,
                Status::Waiting => {
                    round.phase != Phase::Offered && now.0 < clock.since.0 + LIVELY_SECONDS
                }
                _ => false,
            },
            deadline: Instant::now()
                + Duration::from_secs(clock.deadline.0.saturating_sub(now.0).into()),
            increment: (clock.total_seconds > 0)
                .then(|| Duration::from_secs(clock.increment_seconds.into())),
        })
    }

    /// How each line about this game starts.
    pub fn title(&self) -> String {
        match self.round.players[self.seat.other()] {
            Name::EMPTY => format!("game {}", self.id),
            opponent => format!("game {} against {opponent}", self.id),
        }
    }

    /// Such as `alice won (line)`.
    pub fn result(&self) -> Option<String> {
        let Phase::Over(outcome, reason) = self.round.phase else {
            return None;
        };
        let winner = outcome
            .winner()
            .map(|seat| self.round.players[seat].to_string());
        Some(format!(
            "{} won ({})",
            winner.as_deref().unwrap_or("nobody"),
            reason.name()
        ))
    }
}

impl Rules {
    pub fn of(terms: &PairTerms) -> Self {
        Self {
            size: terms.size,
            win_length: terms.win_length,
            exact: { terms.rule } == rule::EXACT,
            swap2: { terms.opening } == opening::SWAP2,
        }
    }
}

impl Progress {
    pub fn of(round: &Round) -> Self {
        Self {
            round: round.number,
            accepted: round.phase != Phase::Offered,
            stones: round.stones,
            choices: round.swap2.map_or(0, |swap2| {
                [swap2.first, swap2.second].iter().flatten().count()
            }),
        }
    }
}

/// Whether `me` has agreed to the round. A game of `newgame` needs no consent, so it counts only
/// once they have moved in it.
pub fn is_taken_up(round: &Round, me: Name) -> bool {
    let is_accepted = round.is_match() && round.phase != Phase::Offered;
    !round.is_over() && (is_accepted || round.seat_of(me).is_ok_and(|seat| round.entered[seat]))
}

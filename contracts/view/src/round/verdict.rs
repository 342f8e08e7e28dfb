//! How a round ended, and what its winner earned.

use super::Seat;
use crate::rows::words::{outcome, payout, reason, words};
use tic_core::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Seat),
    Draw,
    /// No result.
    Aborted,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::Draw | Self::Aborted => None,
        }
    }

    pub fn name(self) -> Name {
        match self {
            Self::Win(_) => outcome::WIN,
            Self::Draw => outcome::DRAW,
            Self::Aborted => outcome::ABORTED,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Line,
    Resigned,
    Timeout,
    Full,
    Agreed,
    Aborted,
    Expired,
    Withdrawn,
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payout {
    Paid,
    Owed,
    PlayerLimit,
    DailyLimit,
    Blocked,
}

words! {
    Reason {
        Line => reason::LINE,
        Resigned => reason::RESIGNED,
        Timeout => reason::TIMEOUT,
        Full => reason::FULL,
        Agreed => reason::AGREED,
        Aborted => reason::ABORTED,
        Expired => reason::EXPIRED,
        Withdrawn => reason::WITHDRAWN,
        Declined => reason::DECLINED,
    }
    Payout {
        Paid => payout::PAID,
        Owed => payout::OWED,
        PlayerLimit => payout::PLAYER_LIMIT,
        DailyLimit => payout::DAILY_LIMIT,
        Blocked => payout::BLOCKED,
    }
}

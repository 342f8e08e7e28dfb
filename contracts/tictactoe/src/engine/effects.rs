//! What a step did beyond the game's own row.

use crate::error::Error;
use alloc::{boxed::Box, vec::Vec};
use tic_core::Unaligned;
use tic_rules::swap2::Choice;
use tic_view::{BySeat, Outcome, Payout, Round, Seat};

#[derive(Debug, Default)]
pub struct Report {
    /// In the order in which they happened. Most moves have none.
    pub effects: Vec<Effect>,
    pub row: RowFate,
}

#[derive(Debug)]
pub enum Effect {
    /// The signer's first act in the round. They must have a record.
    Entered(Seat),
    Charged(Charge),
    /// The signer did what could keep an open seat from others. A guest at a member's seat gets
    /// this refusal, since free accounts could do it without end.
    TiedUpSeat(Error),
    /// The oracle is to be asked, under the game's `assoc_id`.
    AskedOracle,
    BotPlayed {
        row: u16,
        column: u16,
    },
    BotChose(Choice),
    Ended(Box<Ending>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowFate {
    #[default]
    Edited,
    Untouched,
    Created,
    /// The joiner has gone, and their chat goes with them.
    Reopened,
    Removed,
}

/// Oracle requests to count against the daily limits.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub seat: Seat,
    pub requests: u8,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The worst case of a new round. A pause or a block refuses it.
    NewRound,
    /// One of a round's first retries, which only the guests' share can refuse.
    EarlyRetry,
    LateRetry,
}

/// A copy of the round as it ended, since the same step may go on to wipe the board.
#[derive(Debug)]
pub struct Ending {
    pub settlement: Settlement,
    pub round: Round,
    pub cells: Vec<u8>,
    pub moves: Vec<Unaligned<u16>>,
    /// False for a seat or an offer that nobody took.
    pub was_started: bool,
}

/// What an ending means for the players' records.
#[derive(Clone, Copy, Debug)]
pub struct Settlement {
    pub outcome: Outcome,
    /// Whose records have one open round fewer.
    pub released: BySeat<bool>,
    pub rated: bool,
    pub on_ladder: bool,
    /// Oracle requests that the host was charged for and the round never sent.
    pub unsent_requests: u8,
}

/// The reward of one round. The default is none, as when no person won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    pub amount: i64,
    pub payout: Option<Payout>,
}

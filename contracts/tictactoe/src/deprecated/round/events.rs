//! What a step did beyond the game's own row.

use super::{Purpose, RowFate};
use crate::actions::RoundResult;
use alloc::vec::Vec;
use tic_core::Name;
use tic_rules::Mark;

/// A restart both ends a round and starts one: the ending always comes first.
#[derive(Debug, Default)]
pub struct Events {
    pub row: RowFate,
    pub ending: Option<Ending>,
    /// The signer's side, if this is their first act in the round. They must have a record.
    pub entrant: Option<Mark>,
    pub charge: Option<Charge>,
    /// The row and column that the bot played.
    pub bot_move: Option<(u16, u16)>,
    /// The oracle is to be asked, under the game's `assoc_id`.
    pub request: bool,
}

/// A copy of the round as it ended, since the same step may go on to wipe the board.
#[derive(Debug)]
pub struct Ending {
    /// The books fill in `reward` and `payout`.
    pub result: RoundResult,
    pub board: Vec<u8>,
    pub winner: Option<Mark>,
    /// Whether the host's and the challenger's records each have one open round fewer.
    pub released: [bool; 2],
}

/// Oracle requests to count against the daily limits.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub side: Mark,
    pub requests: u8,
    pub purpose: Purpose,
}

impl Events {
    pub fn is_won_by(&self, account: Name) -> bool {
        let won = |ending: &Ending| ending.winner.is_some() && ending.result.winner == account;
        self.ending.as_ref().is_some_and(won)
    }

    /// Whether any player's record changes.
    pub fn concern_players(&self) -> bool {
        self.ending.is_some() || self.entrant.is_some() || self.charge.is_some()
    }

    /// False for most moves, which then cost one row's read and write.
    pub fn concern_books(&self) -> bool {
        self.concern_players() || self.request || self.row == RowFate::Removed
    }
}

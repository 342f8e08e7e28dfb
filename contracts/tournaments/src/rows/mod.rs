//! The tables. All of a tournament's rows have their full length from the start, so whoever
//! advances it needs no payer's signature.

mod round;
pub mod tables;
mod tournament;

pub use round::{GameResult, RoundRow, Verdict};
pub use tournament::{Group, State, Tournament, reason, status};

use tic_core::{Asset, Flag, Name, Seconds, fixed, name, record};

/// Scope the contract; one row, under this name as its key.
pub const CONFIG: Name = name!("config");
/// Scope the contract; one row, under this name as its key.
pub const LEDGER: Name = name!("ledger");
/// Scope the contract, key the id. Index 0 is [`Tournament::lobby_key`], and index 1
/// [`Tournament::organiser_key`].
pub const TOURNAMENTS: Name = name!("tournaments");
/// Scope the contract, key [`part_key`] of the seed. Index 0 is the player.
pub const ENTRIES: Name = name!("entries");
/// Scope the tournament, key the round's number.
pub const ROUNDS: Name = name!("rounds");
/// Scope the tournament, key the player.
pub const ADMISSIONS: Name = name!("admissions");
/// Scope the creditor, key the tournament.
pub const DEBTS: Name = name!("debts");
/// Scope the contract, key [`part_key`] of a board. Key 0 is the spare of [`crate::ram`].
pub const RESERVE: Name = name!("reserve");

/// The key of a tournament's `number`th row in a table that all tournaments share.
pub const fn part_key(id: u64, number: u8) -> u64 {
    id << 8 | number as u64
}

pub mod presence {
    use super::{Name, name};

    pub const PRESENT: Name = name!("present");
    pub const ABSENT: Name = name!("absent");
    /// Absent for good, by the organiser's will.
    pub const REMOVED: Name = name!("removed");
}

fixed! {
    pub struct Config {
        pub game: Name,
        pub token_account: Name,
        pub max_fee: Asset,
    }

    pub struct Ledger {
        pub next_id: u64,
        /// How many are stored.
        pub tournaments: u32,
        /// The pots of those that have not ended, and all debts.
        pub held: Asset,
    }

    /// A place in a tournament. Scores are in hundredths of a point.
    pub struct Entry {
        pub tournament: u64,
        /// From 1. Until the start it is the order of entry.
        pub seed: u8,
        /// Empty while the place is free.
        pub player: Name,
        pub rating: u16,
        pub entered: Seconds,
        pub presence: Name,
        /// In a set that counts. At the finish it is also set for those who qualify by a walkover.
        pub played: Flag,
        /// 0 until the start.
        pub rank: u8,
        pub points: u16,
        pub game_points: u16,
        pub tiebreak1: u16,
        pub tiebreak2: u16,
        pub prize: Asset,
        /// A prize or a fee that has yet to reach them.
        pub owed: Asset,
    }

    /// The organiser's last word on a player.
    pub struct Admission {
        pub player: Name,
        pub admitted: Flag,
    }

    /// What is owed to somebody who has no entry to hold it any more.
    pub struct Debt {
        pub tournament: u64,
        pub owed: Asset,
    }
}

record! {
    /// RAM set aside for a game's row.
    pub struct Reserve<'a> {
        pub padding: &'a mut [u8],
    }
}

impl Entry {
    pub fn vacant(state: &State, seed: u8) -> Self {
        let nothing = Asset::new(0, state.pot.symbol);
        Self {
            tournament: state.id,
            seed,
            prize: nothing,
            owed: nothing,
            ..Self::default()
        }
    }

    pub fn is_present(&self) -> bool {
        self.presence == presence::PRESENT
    }
}

//! The contract's running totals.

use super::{Config, FIRST_ID};
use crate::error::{Error, Result};
use tic_core::{Asset, Name, Seconds, Symbol, ensure, fixed, name};

/// Scope the contract; one row, under this name as its key.
pub const LEDGER: Name = name!("ledger");

fixed! {
    pub struct Ledger {
        pub next_id: u64,
        /// Games stored.
        pub games: u32,
        /// The sum of all players' `owed`.
        pub owed: Asset,
        pub paid: Asset,
        pub rows_funded: u32,
        /// Oracle requests ever sent.
        pub requests: u64,
        pub today: Today,
    }

    /// Use of the daily limits. The counts hold only while `day` is the present one.
    pub struct Today {
        /// Days since 1970, UTC.
        pub day: u32,
        pub wins_today: u32,
        pub requests_today: u32,
    }
}

impl Ledger {
    pub const OPENING: Self = Self {
        next_id: FIRST_ID,
        games: 0,
        owed: Asset::new(0, Config::STANDARD.reward.symbol),
        paid: Asset::new(0, Config::STANDARD.reward.symbol),
        rows_funded: 0,
        requests: 0,
        today: Today {
            day: 0,
            wins_today: 0,
            requests_today: 0,
        },
    };

    /// Counts in `symbol` from now on. A debt cannot change its symbol.
    pub fn adopt(&mut self, symbol: Symbol) -> Result {
        if symbol != self.owed.symbol {
            ensure(self.owed.amount == 0, Error::SymbolInUse)?;
            self.owed.symbol = symbol;
            self.paid = Asset::new(0, symbol);
        }
        Ok(())
    }
}

impl Today {
    /// Starts the counts afresh if `now` is in a later day.
    pub fn roll(&mut self, now: Seconds) -> &mut Self {
        let day = now.day();
        if day != self.day {
            *self = Self {
                day,
                wins_today: 0,
                requests_today: 0,
            };
        }
        self
    }
}

//! The operator's guards against crowds of free accounts.

use super::Today;
use crate::error::{Error, Result};
use tic_core::stake::WAX;
use tic_core::{Asset, Name, ensure, fixed, name};

/// Scope the contract; one row, under this name as its key, once `setguards` has been called.
pub const GUARDS: Name = name!("guards");
/// Scope the contract, key the account. Apart from `players`, so that leaving lifts no block.
pub const BLOCKED: Name = name!("blocked");

fixed! {
    pub struct Guards {
        pub settings: GuardSettings,
        /// What guests have used of the shared limits.
        pub today: Today,
    }

    pub struct GuardSettings {
        /// What a member has staked to itself. Zero makes everybody a member.
        pub min_stake: Asset,
        pub guest_percent: u8,
        /// The contract whose actions count as the players' own, or empty.
        pub relay: Name,
    }

    pub struct Blocked {
        pub account: Name,
    }
}

impl GuardSettings {
    pub fn check(&self) -> Result {
        // No stake is in any other symbol, so a slip in the decimals would leave no members.
        let Asset { amount, symbol } = self.min_stake;
        ensure(
            symbol == WAX && matches!(amount, 0..=Asset::MAX_AMOUNT),
            Error::BadMinStake,
        )?;
        ensure(self.guest_percent <= 100, Error::BadGuestPercent)
    }
}

//! What a call costs under the current protocol.

use tic_core::{Asset, Flag, Name, Seconds, Symbol, ensure, fixed};

use crate::error::{Error, Result};

pub const WAX: Symbol = Symbol::new(8, "WAX");
/// 0.01 WAX.
const USUAL_FEE: i64 = 1_000_000;

fixed! {
    /// The stand-in has no staking, so it acts on the dapps' minimum and the window alone.
    pub struct FreeTier {
        pub total_capacity_calls_per_hr: u32,
        pub free_min_calls_per_hr: u32,
        pub headroom_calls_per_hr: u32,
        pub per_dapp_min_calls_per_hr: u32,
        /// In hundredths: how many hours' free calls a dapp can save up.
        pub burst_window_hours: u32,
        pub ema_half_life_sec: u32,
        pub ema_min_update_sec: u32,
    }

    pub struct Credit {
        pub dapp: Name,
        /// Always zero: the stand-in has no staking.
        pub stake: Asset,
        /// Free calls left at `last_update`.
        pub credits: u32,
        pub fee_balance: Asset,
        pub last_nonce: u64,
        pub last_update: Seconds,
    }
}

impl FreeTier {
    /// What holds while its table is empty.
    pub const UNSET: Self = Self {
        total_capacity_calls_per_hr: 18_000,
        free_min_calls_per_hr: 900,
        headroom_calls_per_hr: 1_800,
        per_dapp_min_calls_per_hr: 10,
        burst_window_hours: 100,
        ema_half_life_sec: 900,
        ema_min_update_sec: 10,
    };

    fn most_saved(&self) -> u32 {
        self.per_dapp_min_calls_per_hr
            .saturating_mul(self.burst_window_hours)
            / 100
    }
}

impl Credit {
    pub fn new(dapp: Name, now: Seconds) -> Self {
        Self::under(dapp, now, &FreeTier::UNSET)
    }

    /// [`Credit::charge_under`] the default free tier and the fee that WAX documents.
    pub fn charge(&mut self, now: Seconds) -> Result<Flag> {
        self.charge_under(now, &FreeTier::UNSET, USUAL_FEE)
    }

    pub fn under(dapp: Name, now: Seconds, tier: &FreeTier) -> Self {
        let nothing = Asset::new(0, WAX);
        Self {
            dapp,
            stake: nothing,
            credits: tier.most_saved(),
            fee_balance: nothing,
            last_nonce: 0,
            last_update: now,
        }
    }

    /// Pays for one call, with a free one if any is left, and tells whether it was free.
    pub fn charge_under(&mut self, now: Seconds, tier: &FreeTier, fee: i64) -> Result<Flag> {
        self.refill(now, tier);
        let free = self.credits > 0;
        if free {
            self.credits -= 1;
        } else {
            ensure(self.fee_balance.amount >= fee, Error::OutOfCredit)?;
            self.fee_balance.amount -= fee;
        }
        self.last_nonce += 1;
        Ok(Flag::new(free))
    }

    /// Time towards the next free call is lost, so a dapp that calls often earns none.
    fn refill(&mut self, now: Seconds, tier: &FreeTier) {
        let idle = u64::from(now.0 - self.last_update.0);
        let earned = idle * u64::from(tier.per_dapp_min_calls_per_hr) / 3600;
        self.credits = (u64::from(self.credits) + earned).min(tier.most_saved().into()) as u32;
        self.last_update = now;
    }
}

//! Telling members from guests. Accounts cost next to nothing, but stake takes days to get back.

use crate::{Asset, Name, Symbol, fixed};

pub const WAX: Symbol = Symbol::new(8, "WAX");

fixed! {
    /// A row of the system's table `delband`: scope `from`, key `to`.
    pub struct Delegation {
        pub from: Name,
        pub to: Name,
        pub net_weight: Asset,
        pub cpu_weight: Asset,
    }
}

impl Delegation {
    pub fn reaches(&self, minimum: &Asset) -> bool {
        let (net, cpu) = (self.net_weight, self.cpu_weight);
        net.symbol == minimum.symbol && net.amount.saturating_add(cpu.amount) >= minimum.amount
    }
}

/// Whether `account` has at least `min_stake` of CPU and NET staked to itself. Everybody reaches
/// a minimum of zero, and nobody whose row cannot be read reaches any other.
#[cfg(target_arch = "wasm32")]
pub fn is_member(account: Name, min_stake: &Asset) -> bool {
    use crate::{name, table::Table};

    let delegations = Table::new(name!("eosio"), account.raw(), name!("delband"));
    min_stake.amount == 0
        || delegations.find(account.raw()).is_some_and(|mut row| {
            row.try_view::<&mut Delegation>()
                .is_some_and(|own| own.reaches(min_stake))
        })
}

/// The part of a shared `limit` that guests may use together.
pub const fn guests_share(limit: u32, guest_percent: u8) -> u32 {
    (limit as u64 * guest_percent as u64 / 100) as u32
}

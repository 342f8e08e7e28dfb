//! The guards against crowds of free accounts, as the commands set them.

use tic_core::{Asset, Name};
use tic_view::rows::GuardSettings;

use crate::text::amount::{WAX, show};

/// What a new deployment gets.
pub const STANDARD: GuardSettings = GuardSettings {
    min_stake: Asset::new(100 * 100_000_000, WAX),
    guest_percent: 30,
    relay: Name::EMPTY,
};

/// Acts as a game does before `setguards`, and is what a first change starts from.
pub const UNSET: GuardSettings = GuardSettings {
    min_stake: Asset::new(0, WAX),
    ..STANDARD
};

pub fn describe(guards: &GuardSettings) -> String {
    let relay = match guards.relay {
        Name::EMPTY => String::new(),
        relay => format!("; {relay} is trusted with play keys"),
    };
    if guards.min_stake.amount == 0 {
        return format!("everybody is a member{relay}");
    }
    let (stake, percent) = (show(guards.min_stake), guards.guest_percent);
    format!("members stake {stake}, and guests share {percent}% of each limit{relay}")
}

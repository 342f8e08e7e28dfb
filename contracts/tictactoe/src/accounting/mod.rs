//! The pure bookkeeping of a step's effects: limits, players' records and rewards.

pub mod limits;
pub mod records;
pub mod rewards;

use crate::rows::{Config, Guards, Ledger};
use tic_core::Seconds;
use tic_core::stake::guests_share;

/// The limits that a player's act counts against.
pub struct Budget<'a> {
    pub config: &'a Config,
    pub ledger: &'a mut Ledger,
    /// Given only for a guest.
    pub guests: Option<&'a mut Guards>,
    pub now: Seconds,
}

/// A limit of 0 is no limit.
const fn exceeds(count: u32, limit: u32) -> bool {
    limit != 0 && count > limit
}

/// A share of no limit is no limit, but a share that comes to 0 allows nothing.
fn exceeds_share(count: u32, limit: u32, guards: &Guards) -> bool {
    limit != 0 && count > guests_share(limit, guards.settings.guest_percent)
}

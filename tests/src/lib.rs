//! Fixtures for testing the built wasm on a real node, through the ABI as any client would.
//!
//! An [`Arena`] is a fresh deployment of the game and its token, on a chain that one test has to
//! itself for the moment. A [`Game`] is a row of its `games` table. The fixtures panic where a
//! client would return an error, except for the transactions that a test may expect to be refused.

mod accounts;
mod arena;
mod checks;
mod club;
mod game;
mod held_clock;
mod probe;
mod released;
mod shell;
mod site;
mod terms;

pub use accounts::{MEMBERS_STAKE, numbered_name, stake};
pub use arena::Arena;
pub use checks::{
    Expect, Pushed, assert_fields, assert_only_logs, number, seconds, summary, units,
};
pub use club::{Club, Event, announcement};
pub use game::*;
pub use probe::{Probe, Slot, probe_contract};
pub use released::Release;
pub use site::{DAY, HOUR, PLAYERS, Site, Time};
pub use terms::Terms;

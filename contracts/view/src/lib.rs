//! The game as other contracts and tools see it. Nothing here changes a game, so linking this crate
//! brings in none of the game's engine or bots.
//!
//! [`rows`] has the stored layouts, and [`Round`] is a game's row as types. [`GameTables`] reads both
//! from the game's account.
//!
//! ```
//! use tic_core::{Name, store::Store};
//! use tic_view::GameTables;
//!
//! fn on_turn(game: impl Store, game_id: u64) -> Option<Name> {
//!     let round = GameTables(game).round(game_id)?;
//!     let seat = round.turn.filter(|_| !round.is_over())?;
//!     Some(round.players[seat])
//! }
//! ```
//!
//! What is marked `#[inline]` runs in every move, or is smaller than a call to it.
#![no_std]

extern crate alloc;

pub mod actions;
pub mod error;
mod round;
pub mod rows;
mod tables;
pub mod terms;
pub mod visitor;

pub use round::{BySeat, Clock, First, Outcome, Payout, Phase, Reason, Round, Seat, Series};
pub use tables::GameTables;

//! The game contract: tic-tac-toe and five in a row, between people or against a bot.
//!
//! An action travels one way. [`contract`] checks its authority and loads rows; `engine` steps the
//! game and reports its effects in order; `accounting` applies those to limits, records and
//! rewards; and [`contract`] stores the rows and sends the inline actions. All of that runs on any
//! [`contract::Host`], natively too. Only `node` is for wasm32 alone.
//!
//! The rows, the refusals and the typed round are in [`tic_view`], which other contracts share.
#![no_std]

extern crate alloc;

pub mod abi;
mod accounting;
pub mod actions;
pub mod contract;
mod deprecated;
mod engine;
#[cfg(target_arch = "wasm32")]
mod node;
pub mod oracle;
pub mod rows;
pub mod show;

#[allow(deprecated)]
pub use deprecated::{books, round};
pub use tic_view::error;

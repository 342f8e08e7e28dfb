//! The game contract: tic-tac-toe and five in a row, between people or against a bot.
//!
//! An action travels one way. [`contract`] checks its authority and loads rows; `engine` steps the
//! game and reports its effects in order; `accounting` applies those to limits, records and
//! rewards; and [`contract`] stores the rows and sends the inline actions. All of that runs on any
//! [`contract::Host`], natively too. Only `node` is for wasm32 alone.
//!
//! [`round`] and [`books`] offer the step and the bookkeeping one at a time, for the games of
//! `create` and `newgame`.
#![no_std]

extern crate alloc;

pub mod abi;
mod accounting;
pub mod actions;
pub mod books;
pub mod contract;
mod engine;
pub mod error;
#[cfg(target_arch = "wasm32")]
mod node;
pub mod oracle;
pub mod round;
pub mod rows;
pub mod show;

//! Play keys for a game on an Antelope chain. A player registers a throwaway key, which gets a
//! permission on the relay's account. Whatever it signs is sent on to the game, at the relay's cost.
//!
//! The relay knows the game only through its [`rows::Config`], and the tables of [`tic_view`].
#![no_std]

extern crate alloc;

pub mod abi;
pub mod actions;
pub mod contract;
pub mod error;
pub mod game;
pub mod limits;
#[cfg(target_arch = "wasm32")]
mod node;
pub mod permission;
pub mod rows;
pub mod transaction;

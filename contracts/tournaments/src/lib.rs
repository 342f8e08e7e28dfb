//! The tournaments contract: Swiss and round-robin events that run themselves.
//!
//! [`competition`] pairs, ranks and shares out prizes, and knows no chain. `engine` steps one
//! tournament and reports its effects. [`contract`] checks authority, loads and stores [`rows`], and
//! sends those effects, on any [`contract::Host`]. Only `node` is for wasm32 alone.
#![no_std]

extern crate alloc;

pub mod abi;
pub mod actions;
pub mod competition;
pub mod contract;
mod engine;
pub mod error;
#[cfg(target_arch = "wasm32")]
mod node;
pub mod ram;
pub mod rows;
pub mod terms;

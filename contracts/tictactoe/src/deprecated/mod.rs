//! What only programs written against an earlier release call. The contract uses none of it.
#![allow(deprecated)]

pub mod books;
pub mod round;
mod rows;

pub use rows::{Game, GameRow, Phase, show};

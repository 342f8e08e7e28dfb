//! What only programs written against an earlier release call. The contract uses none of it.
#![allow(deprecated)]

#[deprecated = "use `contract::execute` on a `contract::Host`"]
pub mod books;
#[deprecated = "use `contract::execute` on a `contract::Host`"]
pub mod round;
mod rows;

pub use rows::{Game, GameRow, LogGame, Phase, show};

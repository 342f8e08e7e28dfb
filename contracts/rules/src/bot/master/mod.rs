//! `master`'s search of five in a row.
//!
//! [`pattern`] says what a stone would make along one line, [`position`] keeps that up to date
//! for every free cell, [`moves`] ranks the cells and [`tree`] searches. The numbers that were
//! tuned are in [`weights`].
//!
//! Tables have a power of two of entries and are indexed by remainder, because a bounds check
//! costs bytes and a branch on the node.

mod moves;
pub mod pattern;
mod position;
mod tree;
mod weights;

pub use tree::{Verdict, think};

/// The only win length that the patterns know.
pub const WIN_LENGTH: u8 = 5;

//! Seeded random play on the game contract, natively.
//!
//! A [`World`] keeps rows in maps and runs the contract's own code on them; [`Dice`] picks what
//! happens next. This crate's test checks the game's invariants on that, and the node tests replay
//! the same operations on the built wasm.

mod decoders;
mod dice;
mod fault;
mod host;
mod op;
mod tables;
mod world;

pub use decoders::check_decoders;
pub use dice::{Dice, PEOPLE, Turn};
pub use fault::Fault;
pub use op::{Call, Op, Verb};
pub use world::{Outcome, RELAY, Refusal, World};

//! What is typed and what is printed.

pub mod amount;
pub mod parse;
pub mod terminal;

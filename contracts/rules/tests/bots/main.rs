//! What each level promises, checked against slow and plain references.

mod analysis;
mod classic;
mod limits;
mod matches;
mod players;
mod position;
mod tactics;

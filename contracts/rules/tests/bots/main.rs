//! What each level promises, checked against slow and plain references.

mod analysis;
mod classic;
mod limits;
mod matches;
mod opening;
mod players;
mod position;
mod tactics;
mod variety;

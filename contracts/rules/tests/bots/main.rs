//! What each level promises, checked against slow and plain references.

mod analysis;
mod classic;
mod deep;
mod limits;
mod matches;
mod opening;
mod players;
mod position;
mod solver;
mod tactics;
mod variety;

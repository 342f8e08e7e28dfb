//! The rules of k in a row on square boards from 3x3 to 20x20, bots that play it, and a rating.
//!
//! There is no chain in here. The crate needs no allocator, floats or `unsafe`, and the same
//! code runs in the game contract and natively. The feature `deep` adds a far stronger engine,
//! which does allocate.
//!
//! # Playing
//!
//! A [`Board`] is a view of bytes that the caller owns, such as part of a table row.
//!
//! ```
//! use tic_rules::{Board, Mark, OffBoard, Placed, Shape, Taken};
//!
//! let shape = Shape::new(3, 3).unwrap();
//! let mut cells = [
//!     1, 2, 0,
//!     0, 1, 2,
//!     0, 0, 0,
//! ];
//! let mut board = Board::new(shape, &mut cells).unwrap();
//!
//! assert_eq!(shape.cell(3, 0), Err(OffBoard::Row));
//! assert_eq!(board.place(shape.cell(1, 1).unwrap(), Mark::X), Err(Taken));
//! assert_eq!(board.place(shape.cell(2, 2).unwrap(), Mark::X), Ok(Placed::Line));
//! ```
//!
//! [`Board::with_rule`] makes a longer line win nothing, and [`swap2`] has the tournament opening.
//!
//! # Bots
//!
//! A bot's move follows from the position and a seed, so a game can be replayed.
//!
//! ```
//! use tic_rules::{Board, Level, Mark, Placed, Shape, bot};
//!
//! let mut cells = [0; 15 * 15];
//! let mut board = Board::new(Shape::new(15, 5).unwrap(), &mut cells).unwrap();
//!
//! let players = [(Level::Easy, Mark::X), (Level::Hard, Mark::O)];
//! let winner = (0..).zip(players.iter().cycle()).find_map(|(moves, &(level, mark))| {
//!     let cell = bot::choose(level, &board, mark, bot::mix(42, moves)).unwrap();
//!     (board.place(cell, mark) == Ok(Placed::Line)).then_some(level)
//! });
//! assert_eq!(winner, Some(Level::Hard));
//! ```
//!
//! # Rating
//!
//! ```
//! use tic_rules::rating::{Score, exchange};
//!
//! assert_eq!(exchange(1200, 1200, Score::Win), (1216, 1184));
//! assert_eq!(exchange(1600, 1200, Score::Draw), (1587, 1213));
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "deep")]
extern crate alloc;

pub mod analysis;
mod board;
pub mod bot;
#[cfg(feature = "deep")]
pub mod deep;
pub mod rating;
mod shape;
pub mod swap2;

pub use board::{Board, Mark, Placed, Rule, Taken};
pub use bot::Level;
pub use shape::{OffBoard, Shape, ShapeError};

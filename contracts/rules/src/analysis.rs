//! Forced wins, for reviewing a game. The contract does not use this.
//!
//! ```
//! use tic_rules::{Board, Mark, Shape, analysis};
//!
//! let mut cells = [
//!     1, 2, 0,
//!     0, 1, 0,
//!     0, 0, 2,
//! ];
//! let board = Board::new(Shape::CLASSIC, &mut cells).unwrap();
//!
//! let win = analysis::forced_win(&board, Mark::X, 100_000).unwrap();
//! assert_eq!(win.cells().len(), 3); // A double threat, a block, and the line.
//! assert_eq!(analysis::forced_win(&board, Mark::O, 100_000), None);
//! ```

use crate::bot::search::{MAX_LINE, Reach, Search, fours, threes};
use crate::{Board, Mark};

/// Short wins first, and of two as long the one by fours, which is easier to follow.
const REACHES: [Reach; 12] = [
    fours(1, 0),
    fours(2, 0),
    threes(2, 1),
    fours(3, 1),
    threes(3, 2),
    fours(5, 1),
    fours(13, 1),
    threes(4, 3),
    threes(5, 4),
    fours(6, 3),
    threes(7, 5),
    threes(10, 7),
];

/// A forced win, against the defence that lasts longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    cells: [u16; MAX_LINE],
    length: usize,
}

impl Line {
    /// Both sides' stones in turn, from the winner's first to the one that wins.
    pub fn cells(&self) -> &[u16] {
        &self.cells[..self.length]
    }
}

/// A win that `mark`, who is to move, can force by fours and threes under the board's rule.
///
/// A line is a proof: every other defence loses, and no later. `None` is not one, as the win may need a
/// quiet move or more than about `max_steps`, which count as in [`Decision`](crate::bot::Decision).
pub fn forced_win(board: &Board, mark: Mark, max_steps: usize) -> Option<Line> {
    let mut search = Search::<true>::new();
    search.field.load(board);
    search.deepen(mark, &REACHES, max_steps)?;
    let (mut cells, length) = ([0; MAX_LINE], search.line().len());
    cells[..length].copy_from_slice(search.line());
    Some(Line { cells, length })
}

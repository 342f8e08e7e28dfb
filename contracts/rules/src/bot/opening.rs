//! The bots' part in a Swap2 opening.

use super::{Level, choose, mix};
use crate::swap2::Choice;
use crate::{Board, Mark};

/// The next stone of a Swap2 opening whose sides are not yet decided, or `None` on a full board.
/// `first` is the mark that the first stone has on this board.
pub fn opening_stone(level: Level, board: &Board, first: Mark, seed: u64) -> Option<u16> {
    let stones = board.cells().len() - board.free_cells();
    let mark = if stones % 2 == 1 {
        first.other()
    } else {
        first
    };
    choose(level, board, mark, seed)
}

/// The side that the bot takes with three or five stones on the board. It never adds stones.
/// `first` is the mark that the first stone has on this board.
pub fn choose_side(_level: Level, _board: &Board, _first: Mark, seed: u64) -> Choice {
    if mix(seed, 0) % 2 == 1 {
        Choice::X
    } else {
        Choice::O
    }
}

//! The bots. They play every shape, in a bounded number of steps and about 27 KiB of stack.

mod field;
mod lists;
pub(crate) mod master;
mod opening;
mod plan;
mod ranking;
pub(crate) mod search;

use crate::board::EMPTY;
use crate::{Board, Mark};

pub use opening::{choose_side, opening_stone};
pub use plan::MAX_STEPS;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Takes any free cell, each as likely as the next.
    Random,
    /// Takes a win and plays near the action, but overlooks one threat in four.
    Easy,
    /// Also blocks every threat, and makes and foresees double threats.
    Medium,
    /// Searches for forced wins, its own and the opponent's. Perfect on 3x3.
    Hard,
    /// In five in a row, also looks ahead through quiet moves. Otherwise the same as `Hard`.
    Master,
}

/// A bot's move and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The row-major index of a free cell.
    pub cell: u16,
    /// The work that the search did, at most [`MAX_STEPS`].
    pub steps: usize,
}

/// The bot's move as `mark`, or `None` on a full board.
///
/// `Random` takes the free cell number `seed % free`, counting row by row from 0. The other
/// levels too use the seed through that remainder only, so the seeds below `free` give every
/// move that a level can make. On an empty board no level searches.
pub fn choose(level: Level, board: &Board, mark: Mark, seed: u64) -> Option<u16> {
    decide(level, board, mark, seed).map(|decision| decision.cell)
}

/// [`choose`], with the cost of the choice.
pub fn decide(level: Level, board: &Board, mark: Mark, seed: u64) -> Option<Decision> {
    let cells = board.cells();
    let free = board.free_cells();
    let dice = seed.checked_rem(free as u64)?;
    let cell = if level == Level::Random {
        nth_free_cell(cells, dice as usize)?
    } else if free == cells.len() {
        central_cell(usize::from(board.shape().size()), dice as usize)
    } else {
        return Some(searched_move(level, board, mark, dice));
    };
    Some(Decision {
        cell: cell as u16,
        steps: 0,
    })
}

/// Where `master` knows no patterns, or finds no cell worth a look, it plays as `hard` does.
fn searched_move(level: Level, board: &Board, mark: Mark, dice: u64) -> Decision {
    if level == Level::Master && board.shape().win_length() == master::WIN_LENGTH {
        let master::Verdict { cell, steps, .. } = master::think(board, mark, dice);
        if let Some(cell) = cell {
            return Decision { cell, steps };
        }
    }
    plan::plan(level, board, mark, dice)
}

fn nth_free_cell(cells: &[u8], mut to_skip: usize) -> Option<usize> {
    for (cell, &byte) in cells.iter().enumerate() {
        if byte == EMPTY {
            if to_skip == 0 {
                return Some(cell);
            }
            to_skip -= 1;
        }
    }
    None
}

/// One of the middle four cells, or nine when the size is odd. No opening loses on 3x3.
fn central_cell(size: usize, dice: usize) -> usize {
    let span = 2 + size % 2;
    let margin = size / 2 - 1;
    (margin + dice / span % span) * size + margin + dice % span
}

/// Derives a fresh seed from `seed` and `salt`: output number `salt` of SplitMix64.
pub const fn mix(seed: u64, salt: u32) -> u64 {
    let mut bits = seed.wrapping_add((salt as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

//! How good each cell looks without a search.

use super::field::{DIRECTIONS, Field, MARKS, MAX_CELLS, seen_by};
use crate::Mark;

/// Divides the bonus for lines that cross on a cell.
const CROSSING_DIVISOR: u32 = 64;

/// The cells still to try.
pub struct Ranking {
    /// Zero for all other cells.
    appeal: [u32; MAX_CELLS],
}

impl Ranking {
    pub const EMPTY: Self = Self {
        appeal: [0; MAX_CELLS],
    };

    pub fn add(&mut self, cell: usize, appeal: u32) {
        self.appeal[cell] = appeal | 1;
    }

    /// Removes the cell with the most appeal.
    pub fn pop(&mut self) -> Option<usize> {
        let (mut best, mut most) = (None, 0);
        for cell in 0..MAX_CELLS {
            if self.appeal[cell] > most {
                (best, most) = (Some(cell), self.appeal[cell]);
            }
        }
        *self.appeal.get_mut(best?)? = 0;
        best
    }
}

/// The worth of a free cell, the same to either side: what one builds there, the other blocks.
///
/// Every window through the cell that somebody can still fill counts, more for each mark in it.
/// Lines of one side that cross count extra, because that is where double threats come from.
/// Nothing overflows: no line is worth 2^13.
pub fn worth(field: &Field, cell: usize) -> u32 {
    // A four counts no more than a three: one that leads to no win only spends a threat.
    let most_marks = (field.win_length as u32).max(5) - 3;
    let (mut x_total, mut o_total, mut crossings) = (0_u32, 0_u32, 0_u32);
    for direction in 0..DIRECTIONS {
        let (mut x_line, mut o_line) = (0_u32, 0_u32);
        for window in field.through(cell, direction) {
            let tally = field.windows[window];
            let (x, o) = (tally & seen_by(Mark::X), tally & seen_by(Mark::O));
            let marks = u32::from((tally | tally >> 8) & MARKS).min(most_marks);
            let weight = (8 * marks * marks) | 1;
            if x & !MARKS == 0 {
                x_line += weight;
            }
            if o & !(MARKS << 8) == 0 {
                o_line += weight;
            }
        }
        crossings += x_total * x_line + o_total * o_line;
        x_total += x_line;
        o_total += o_line;
    }
    crossings / CROSSING_DIVISOR + x_total + o_total
}

//! How often a stone on each cell has lately been the best move, whatever the position.

use super::cells::CELLS;
use super::weights::HISTORY_APPEAL;

const ALWAYS: i32 = 1 << 10;

/// One side's rates, from 0 to `ALWAYS`.
#[derive(Clone, Copy)]
pub struct History([i32; CELLS]);

impl History {
    pub const NONE: Self = Self([0; CELLS]);

    /// A deeper search counts for more, and a success for twice as much as a failure.
    pub fn note(&mut self, cell: usize, depth: i32, has_refuted: bool) {
        let (rate, weight) = (&mut self.0[cell % CELLS], depth.clamp(0, 1000));
        if has_refuted {
            *rate += ((ALWAYS - *rate) * weight) >> 12;
        } else {
            *rate -= (*rate * weight) >> 13;
        }
    }

    pub fn appeal(&self, cell: usize) -> i32 {
        (self.0[cell % CELLS] * HISTORY_APPEAL) >> ALWAYS.ilog2()
    }
}

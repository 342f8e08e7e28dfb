//! Which moves `master` tries in a position, and in what order.

use core::ops::Range;

use super::pattern::{FIVE, FOUR, Pattern, STRENGTH, split};
use super::position::{CELLS, Position};
use super::weights::{
    BLOCK_COST, DEFENCE_COST, DEFENCE_PRUNING, FOUR_DISLIKE, MOVE_COST, MOVE_PRUNING, OTHER_APPEAL,
    OWN_APPEAL, STRONG_FOUR, THREAT_COST,
};

/// Room for the moves of every ply of a line. Those that do not fit are not tried.
const CAPACITY: usize = 1024;
/// More than any appeal.
const FIRST_IN_LINE: u32 = 1 << 16;
const NEVER: Pattern = Pattern::MAX;

/// The moves that a position calls for, and the depth that they take.
pub struct Scope {
    /// A move must make this much, or else block `other`.
    own: Pattern,
    other: Pattern,
    pub cost: i32,
    /// The cost of a three or a four.
    pub threat_cost: i32,
    /// A move is not tried if it would be reduced by this much more than the depth that is left.
    pub pruning: i32,
}

impl Scope {
    pub fn any() -> Self {
        Self {
            threat_cost: THREAT_COST,
            ..Self::new(1, 1, MOVE_COST, MOVE_PRUNING)
        }
    }

    /// Against a three: block it, or gain a move with a four.
    pub fn defence() -> Self {
        Self::new(FOUR, FOUR, DEFENCE_COST, DEFENCE_PRUNING)
    }

    /// Out of depth.
    pub fn strong_fours() -> Self {
        Self::new(FOUR + STRONG_FOUR, NEVER, MOVE_COST, MOVE_PRUNING)
    }

    pub fn block() -> Self {
        Self::new(NEVER, FIVE, BLOCK_COST, 0)
    }

    pub fn win() -> Self {
        Self::new(FIVE, NEVER, BLOCK_COST, 0)
    }

    fn new(own: Pattern, other: Pattern, cost: i32, pruning: i32) -> Self {
        Self {
            own,
            other,
            cost,
            threat_cost: cost,
            pruning,
        }
    }
}

/// A move's appeal times `CELLS`, plus its cell, so that the best move is the greatest.
#[derive(Clone, Copy)]
pub struct Move(u32);

impl Move {
    pub fn cell(self) -> usize {
        self.0 as usize % CELLS
    }

    pub fn appeal(self) -> i32 {
        (self.0 / CELLS as u32 % FIRST_IN_LINE) as i32
    }
}

/// One stack for the moves of all plies.
pub struct Moves([u32; CAPACITY]);

impl Moves {
    pub const EMPTY: Self = Self([0; CAPACITY]);

    /// Stores from `start` the moves of `side` that are in `scope`. `favourite` goes first.
    pub fn list(
        &mut self,
        start: usize,
        position: &Position,
        side: usize,
        scope: &Scope,
        favourite: u16,
    ) -> Range<usize> {
        let mut end = start;
        for index in 0..position.now.active {
            let cell = position.active_cell(index);
            let (own, other) = split(position.patterns(cell), side);
            if (own >= scope.own || other >= scope.other) && end < CAPACITY {
                let mut appeal = (own & STRENGTH) * OWN_APPEAL + (other & STRENGTH) * OTHER_APPEAL;
                if own < FOUR {
                    appeal += FOUR_DISLIKE;
                }
                if cell == usize::from(favourite) {
                    appeal += FIRST_IN_LINE;
                }
                self.0[end] = (appeal + 1) * CELLS as u32 + cell as u32;
                end += 1;
            }
        }
        start..end
    }

    /// The best of `moves` that ranks below `latest`. Most plies try one or two, so none sorts.
    pub fn best_after(&self, latest: Option<Move>, moves: &Range<usize>) -> Option<Move> {
        let (mut best, ceiling) = (0, latest.map_or(u32::MAX, |latest| latest.0));
        for index in moves.clone() {
            let candidate = self.0[index % CAPACITY];
            if candidate > best && candidate < ceiling {
                best = candidate;
            }
        }
        (best > 0).then_some(Move(best))
    }
}

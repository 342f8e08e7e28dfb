//! Which moves `deep` tries in a position, and in what order.

use alloc::vec::Vec;

use super::cells::CELLS;
use super::pattern::{DOUBLE_FOUR, DOUBLE_THREE, FIVE, FOUR, Pattern, STRENGTH, THREE};
use super::position::Position;
use super::weights::{FOUR_DISLIKE, OTHER_APPEAL, STRONG_FOUR};

const OWN_APPEAL: i32 = 32;

/// What the threats on the board leave the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    /// A stone on `cell` wins by force, with the last of so many plies.
    Win {
        cell: usize,
        plies: i32,
    },
    /// The opponent would make five on this cell.
    Four(usize),
    /// The opponent would make a double four on this cell.
    Three(usize),
    Quiet {
        can_make_four: bool,
    },
}

impl Situation {
    pub fn of(position: &Position, side: usize) -> Self {
        let strongest = |side: usize| {
            let mut best = (0, 0);
            position.now.forcing[side].for_each(|cell| {
                let pattern = position.patterns(cell, side).0;
                // Two threes are a threat as a four with a three is, and a bare four is less.
                let rank = if pattern & DOUBLE_THREE != 0 {
                    pattern | FOUR
                } else {
                    pattern
                };
                best = best.max((rank, cell));
            });
            best
        };
        let ((own, cell), (other, theirs)) = (strongest(side), strongest(1 - side));
        let can_be_stopped_by_fours = || {
            let mut any: Pattern = 0;
            position.now.forcing[1 - side].for_each(|cell| any |= position.patterns(cell, side).1);
            any >= FOUR
        };
        if own >= FIVE {
            Self::Win { cell, plies: 1 }
        } else if other >= FIVE {
            Self::Four(theirs)
        } else if own >= DOUBLE_FOUR {
            Self::Win { cell, plies: 3 }
        } else if own >= FOUR + THREE && !can_be_stopped_by_fours() {
            Self::Win { cell, plies: 5 }
        } else if other >= DOUBLE_FOUR {
            Self::Three(theirs)
        } else {
            Self::Quiet {
                can_make_four: own >= FOUR,
            }
        }
    }
}

/// A move's appeal times `CELLS`, plus its cell, so that the best move is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u32);

impl Move {
    fn new(position: &Position, side: usize, cell: usize, bonus: i32) -> Self {
        let (own, other) = position.patterns(cell, side);
        let appeal = (own & STRENGTH) as i32 * OWN_APPEAL
            + (other & STRENGTH) as i32 * OTHER_APPEAL
            + i32::from(own < FOUR) * FOUR_DISLIKE
            + bonus;
        Self(appeal as u32 * CELLS as u32 + cell as u32)
    }

    pub fn appeal(self) -> i32 {
        (self.0 / CELLS as u32) as i32
    }

    pub fn cell(self) -> usize {
        self.0 as usize % CELLS
    }
}

/// The moves of one ply that are still to try.
#[derive(Default)]
pub struct Moves(Vec<Move>);

impl Moves {
    /// Every move that does not lose at once to a threat. With none on the board, the likely
    /// moves, or out of depth the strong fours.
    pub fn list(
        &mut self,
        position: &Position,
        side: usize,
        situation: Situation,
        depth: i32,
        bonus: impl Fn(usize) -> i32,
    ) {
        self.0.clear();
        let mut add = |cell| self.0.push(Move::new(position, side, cell, bonus(cell)));
        let [x, o] = &position.now.forcing;
        match situation {
            Situation::Win { cell, .. } | Situation::Four(cell) => add(cell),
            Situation::Three(threat) => x.union(o).for_each(|cell| {
                let (own, other) = position.patterns(cell, side);
                if own >= FOUR || (other >= FOUR && position.are_in_line(cell, threat)) {
                    add(cell);
                }
            }),
            Situation::Quiet { .. } if depth > 0 => position.now.active.for_each(add),
            Situation::Quiet { .. } => position.now.forcing[side].for_each(|cell| {
                if position.patterns(cell, side).0 >= FOUR + STRONG_FOUR as Pattern {
                    add(cell);
                }
            }),
        }
    }

    /// The free cells that `list` leaves out of a quiet position.
    pub fn list_unlikely(&mut self, position: &Position, side: usize) {
        let cells = (0..position.shape.cells())
            .filter(|&cell| position.is_free(cell) && !position.now.active.contains(cell));
        self.0
            .extend(cells.map(|cell| Move::new(position, side, cell, 0)));
    }

    /// Most plies try one or two moves, so none sorts.
    pub fn take_best(&mut self) -> Option<Move> {
        let best = self.0.iter().max()?.cell();
        self.take(best)
    }

    pub fn take(&mut self, cell: usize) -> Option<Move> {
        let index = self.0.iter().position(|next| next.cell() == cell)?;
        Some(self.0.swap_remove(index))
    }
}

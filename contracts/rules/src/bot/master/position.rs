//! The board as `master` sees it: for each free cell, what either side would make there.
//!
//! Side 0 is the one that is to move at the root of the search.

use super::pattern::{Classifier, Line, MARGIN, Patterns, STRENGTH};
use super::weights::ACTIVE_STRENGTH;
use crate::board::EMPTY;
use crate::{Board, Mark, Shape};

pub const CELLS: usize = 512;
const DIRECTIONS: usize = 4;
const LINES_PER_DIRECTION: usize = 64;
const LINES: usize = DIRECTIONS * LINES_PER_DIRECTION;
const CHANGES: usize = 512;
/// A stone changes its own cell, and at most `MARGIN` in each of eight directions.
const CHANGES_PER_STONE: usize = 1 + 8 * MARGIN;

const FREE: Line = 0b11;
/// The low bit of each cell.
const LOW_BITS: u32 = 0x5555_5555;

/// To find a change, make it and take it back.
const STEPS_PER_CHANGE: usize = 11;

/// What [`Position::undo`] goes back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    changes: usize,
    /// How many cells are listed as active.
    pub active: usize,
    /// For each side, the sum of the squares of its strength on every free cell. Squaring
    /// rewards lines that cross, which is where double threats come from.
    pub potential: [i32; 2],
}

impl Checkpoint {
    const START: Self = Self {
        changes: 0,
        active: 0,
        potential: [0; 2],
    };

    /// Whether another stone could be taken back.
    pub fn has_room(&self) -> bool {
        self.changes <= CHANGES - CHANGES_PER_STONE
    }
}

// `repr(C)` keeps the small fields first, where wasm addresses them in fewer bytes.
#[repr(C)]
pub struct Position {
    pub now: Checkpoint,
    size: usize,
    pub classifier: Classifier,
    /// The cells that have grown strong enough to be played. Some have since been taken or
    /// weakened, and a few are listed twice.
    active: [u16; CELLS],
    /// The sum over each free cell's four lines, and zero for a stone.
    patterns: [Patterns; CELLS],
    /// Each has `MARGIN` cells before the board's first row or column.
    lines: [Line; LINES],
    changed_cells: [u16; CHANGES],
    old_patterns: [Patterns; CHANGES],
}

impl Position {
    pub const EMPTY: Self = Self {
        now: Checkpoint::START,
        size: 0,
        classifier: Classifier::EMPTY,
        active: [0; CELLS],
        patterns: [0; CELLS],
        lines: [0; LINES],
        changed_cells: [0; CHANGES],
        old_patterns: [0; CHANGES],
    };

    /// Fills an empty position in place: returning one would put it on the small stack twice.
    pub fn load(&mut self, board: &Board, mover: Mark) {
        self.classifier.follow(board.rule());
        self.size = board.shape().size().into();
        let cells = board.cells();
        for cell in 0..cells.len() {
            self.toggle(cell, FREE);
        }
        for (cell, &byte) in cells.iter().enumerate() {
            if byte != EMPTY {
                self.put(cell, usize::from(byte != mover as u8));
            }
        }
        // Starting over leaves out of the list the cells that were only active on the way here.
        self.now = Checkpoint::START;
        for cell in 0..cells.len() {
            let patterns = core::mem::take(&mut self.patterns[cell % CELLS]);
            self.set(cell, patterns);
        }
        self.now.changes = 0;
    }

    #[inline(always)]
    pub fn active_cell(&self, index: usize) -> usize {
        usize::from(self.active[index % CELLS])
    }

    #[inline(always)]
    pub fn patterns(&self, cell: usize) -> Patterns {
        self.patterns[cell % CELLS]
    }

    /// Every bit that is set for some cell, which tells what threats there are on the board.
    pub fn any_patterns(&self) -> Patterns {
        let mut any = 0;
        for index in 0..self.now.active {
            any |= self.patterns(self.active_cell(index));
        }
        any
    }

    /// Puts a stone on a free cell, and judges its free neighbours again.
    pub fn put(&mut self, cell: usize, side: usize) {
        self.set(cell, 0);
        for direction in 0..DIRECTIONS {
            let (line, place) = self.locate(cell, direction);
            let stride = if direction == 3 {
                1
            } else {
                self.size + direction - 1
            };
            let before = self.lines[line];
            let after = before ^ opponents_bit(side) << (place + 2 * MARGIN);
            self.lines[line] = after;
            let around = (after >> place) as u32 & self.classifier.span;
            let mut free = around & around >> 1 & LOW_BITS;
            while free != 0 {
                let bit = free.trailing_zeros() as usize;
                free &= free - 1;
                let neighbours_place = place + bit - 2 * MARGIN;
                let new = self.classifier.patterns(after >> neighbours_place);
                let old = self.classifier.patterns(before >> neighbours_place);
                if new != old {
                    let neighbour = cell + bit / 2 * stride - MARGIN * stride;
                    let others = self.patterns(neighbour).wrapping_sub(old);
                    self.set(neighbour, others.wrapping_add(new));
                }
            }
        }
    }

    /// Takes back the latest `put`, which was made at `before` and changed no cell twice.
    pub fn undo(&mut self, cell: usize, side: usize, before: Checkpoint) {
        self.toggle(cell, opponents_bit(side));
        for change in before.changes..self.now.changes {
            let cell = usize::from(self.changed_cells[change % CHANGES]);
            self.patterns[cell % CELLS] = self.old_patterns[change % CHANGES];
        }
        self.now = before;
    }

    fn set(&mut self, cell: usize, new: Patterns) {
        let old = core::mem::replace(&mut self.patterns[cell % CELLS], new);
        let change = self.now.changes % CHANGES;
        (self.changed_cells[change], self.old_patterns[change]) = (cell as u16, old);
        self.now.changes += 1;
        self.classifier.steps += STEPS_PER_CHANGE;

        let square = |patterns: Patterns| (patterns & STRENGTH).pow(2) as i32;
        self.now.potential[0] += square(new) - square(old);
        self.now.potential[1] += square(new >> 16) - square(old >> 16);

        let is_active = |both: Patterns| (both & 0xffff) + (both >> 16) >= ACTIVE_STRENGTH;
        if is_active(new) && !is_active(old) {
            self.active[self.now.active % CELLS] = cell as u16;
            self.now.active += 1;
        }
    }

    fn toggle(&mut self, cell: usize, bits: Line) {
        for direction in 0..DIRECTIONS {
            let (line, place) = self.locate(cell, direction);
            self.lines[line] ^= bits << (place + 2 * MARGIN);
        }
    }

    /// The line through `cell` that runs down and left, down, down and right, or right, and the
    /// bit at which the `MARGIN` cells before it begin.
    #[inline(always)]
    fn locate(&self, cell: usize, direction: usize) -> (usize, usize) {
        let (row, column) = (cell / self.size, cell % self.size);
        let (line, place) = match direction {
            3 => (row, column),
            _ => (
                usize::from(Shape::MAX_SIZE) + column + row - row * direction,
                row,
            ),
        };
        ((direction * LINES_PER_DIRECTION + line) % LINES, 2 * place)
    }
}

/// The bit that a stone of `side` clears in its lines.
#[inline(always)]
fn opponents_bit(side: usize) -> Line {
    0b10 >> side
}

#[cfg(test)]
mod tests {
    use super::super::pattern::{FIVE, FOUR, split};
    use super::*;
    use crate::bot::mix;
    use crate::{Placed, Rule};

    const MARKS: [Mark; 2] = [Mark::X, Mark::O];

    #[derive(Clone, Copy)]
    struct Scene(Shape, Rule, [u8; 400]);

    impl Scene {
        fn board(&mut self) -> Board<'_> {
            let board = Board::new(self.0, &mut self.2[..self.0.cells()]);
            board.unwrap().with_rule(self.1)
        }

        fn wins(mut self, cell: usize, mark: Mark) -> bool {
            self.board().place(cell as u16, mark) == Ok(Placed::Line)
        }

        fn winning_cells(self, mark: Mark) -> usize {
            (0..self.0.cells())
                .filter(|&cell| self.wins(cell, mark))
                .count()
        }

        fn position(mut self) -> Position {
            let mut position = Position::EMPTY;
            position.load(&self.board(), Mark::X);
            position
        }
    }

    /// Boards of every size under both rules, filling up at random short of a line.
    fn for_each_scene(mut check: impl FnMut(Scene)) {
        for (size, rule) in (5..=20).flat_map(|n| [(n, Rule::Freestyle), (n, Rule::Exact)]) {
            let mut scene = Scene(Shape::new(size, 5).unwrap(), rule, [EMPTY; 400]);
            for turn in 0..scene.0.cells() {
                let cell = (mix(size.into(), turn as u32) % scene.0.cells() as u64) as usize;
                let mark = MARKS[usize::from(turn % 3 == 0)];
                if scene.2[cell] == EMPTY && !scene.wins(cell, mark) {
                    scene.2[cell] = mark as u8;
                }
                if turn % (3 * usize::from(size)) == 14 {
                    check(scene);
                }
            }
        }
    }

    #[test]
    fn fives_and_fours_are_those_that_the_board_sees() {
        let (mut fives, mut fours) = (0, 0);
        for_each_scene(|scene| {
            let position = scene.position();
            for (side, mark) in MARKS.into_iter().enumerate() {
                let is_calm = scene.winning_cells(mark) == 0;
                for cell in (0..scene.0.cells()).filter(|&cell| scene.2[cell] == EMPTY) {
                    let pattern = split(position.patterns(cell), side).0;
                    assert_eq!(pattern >= FIVE, scene.wins(cell, mark));
                    fives += usize::from(pattern >= FIVE);
                    if is_calm {
                        let mut next = scene;
                        next.2[cell] = mark as u8;
                        let threats = next.winning_cells(mark);
                        assert_eq!((pattern / FOUR).min(2) as usize, threats.min(2));
                        fours += threats;
                    }
                }
            }
        });
        assert!(fives > 100 && fours > 100, "{fives}, {fours}");
    }

    #[test]
    fn a_stone_has_the_effect_of_loading_it_and_undo_leaves_no_trace() {
        let state =
            |position: &Position| (position.patterns, position.lines, position.now.potential);
        for_each_scene(|scene| {
            let mut position = scene.position();
            let (start, before) = (state(&position), position.now);
            for cell in (0..scene.0.cells())
                .step_by(7)
                .filter(|&cell| scene.2[cell] == EMPTY)
            {
                let (mut next, side) = (scene, cell % 2);
                next.2[cell] = MARKS[side] as u8;
                position.put(cell, side);
                assert!(state(&position) == state(&next.position()));
                position.undo(cell, side, before);
                assert!(state(&position) == start);
            }
        });
    }
}

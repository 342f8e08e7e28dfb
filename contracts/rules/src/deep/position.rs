//! The board as `deep` sees it: for each free cell, what either side would make there.
//!
//! Side 0 is X. Unlike `master`'s, this spends memory to save time.

use alloc::boxed::Box;
use core::mem;

use super::cells::{CELLS, Cells};
use super::pattern::{
    Classifier, DOUBLE_THREE, FOUR, Kinds, LOW_BITS, Pattern, Patterns, STRENGTH, split,
};
use super::weights::{ACTIVE_STRENGTH, MOVER_WEIGHT, TEMPO};
use crate::bot::master::pattern::{Line, MARGIN};
use crate::bot::mix;
use crate::{Rule, Shape};

const LINES_PER_DIRECTION: usize = 64;
/// Room for the longest line of play, in which each stone changes up to 41 cells.
const CHANGES: usize = 1 << 13;
/// The bits of a cell that makes a four, five or two threes.
const FORCING: Pattern = DOUBLE_THREE | !(FOUR - 1);
const FREE: Line = 0b11;

/// What a cell was before a stone changed it along one line.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: u16,
    direction: u8,
    kinds: Kinds,
    patterns: Patterns,
}

/// What [`Position::undo`] goes back to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    /// A hash of the stones.
    pub key: u64,
    /// For each side, the cells that are `FORCING`.
    pub forcing: [Cells; 2],
    /// The cells that are strong enough to be tried at leisure.
    pub active: Cells,
    /// For each side, the sum of the squares of its strength on every free cell.
    potential: [i32; 2],
    changes: usize,
}

pub struct Position {
    pub now: State,
    pub shape: Shape,
    classifier: Classifier,
    /// The sum over each free cell's four lines, and zero for a stone.
    patterns: [Patterns; CELLS],
    kinds: [[Kinds; CELLS]; 4],
    /// Each has `MARGIN` cells before the board's first row or column.
    lines: [Line; 4 * LINES_PER_DIRECTION],
    /// For each cell and direction: its line, and the bit at which the margin before it begins.
    places: [[(u8, u8); 4]; CELLS],
    changes: Box<[Change; CHANGES]>,
}

impl Position {
    pub fn new(shape: Shape, rule: Rule) -> Self {
        let last = shape.size() - 1;
        let places = core::array::from_fn(|cell| {
            let (row, column) = shape.row_column((cell % shape.cells()) as u16);
            let (row, column) = (row as u8, column as u8);
            let mut first_line = (0..=u8::MAX).step_by(LINES_PER_DIRECTION);
            [
                (row + column, row),
                (column, row),
                (last + column - row, row),
                (row, column),
            ]
            .map(|(line, place)| (first_line.next().unwrap_or(0) + line, 2 * place))
        });
        Self {
            now: State::default(),
            shape,
            classifier: Classifier::new(rule),
            patterns: [0; CELLS],
            kinds: [[0; CELLS]; 4],
            lines: [0; 4 * LINES_PER_DIRECTION],
            places,
            changes: Box::new([Change::default(); CHANGES]),
        }
    }

    /// Replaces the stones with those of a board's bytes.
    pub fn load(&mut self, bytes: &[u8]) {
        self.now = State::default();
        self.patterns.fill(0);
        self.kinds.fill([0; CELLS]);
        self.lines.fill(0);
        for cell in 0..bytes.len() {
            self.toggle(cell, FREE);
        }
        for (cell, &byte) in bytes.iter().enumerate() {
            if let 1 | 2 = byte {
                self.put(cell, usize::from(byte - 1));
            }
        }
        self.now.changes = 0;
    }

    pub fn is_free(&self, cell: usize) -> bool {
        let (line, place) = self.places[cell % CELLS][0];
        self.lines[usize::from(line)] >> (usize::from(place) + 2 * MARGIN) & FREE == FREE
    }

    /// What `side` would make on a cell, and what its opponent would.
    pub fn patterns(&self, cell: usize, side: usize) -> (Pattern, Pattern) {
        split(self.patterns[cell % CELLS], side)
    }

    /// Whether a line of five could hold both cells.
    pub fn are_in_line(&self, one: usize, other: usize) -> bool {
        let mut places = self.places[one % CELLS]
            .iter()
            .zip(&self.places[other % CELLS]);
        places.any(|(one, other)| one.0 == other.0 && one.1.abs_diff(other.1) <= 2 * 4)
    }

    /// The value of the position to the side to move, without a search.
    pub fn evaluate(&self, side: usize) -> i32 {
        let potential = &self.now.potential;
        // A move is worth nothing once no line can be made.
        let tempo = TEMPO.min(potential[0] + potential[1]);
        ((potential[side % 2] * MOVER_WEIGHT) >> 6) - potential[1 - side % 2] + tempo
    }

    /// Puts a stone on a free cell, and judges its free neighbours again. The search spends half
    /// of its time here.
    pub fn put(&mut self, cell: usize, side: usize) {
        let size = usize::from(self.shape.size());
        self.now.key ^= mix(side as u64, cell as u32);
        self.toggle(cell, 0b10 >> side);
        self.set(cell, 0, 0, 0);
        for (direction, stride) in [size - 1, size, size + 1, 1].into_iter().enumerate() {
            let (line, place) = self.places[cell % CELLS][direction];
            // From twice the margin before the cell.
            let line = self.lines[usize::from(line)] << (2 * MARGIN) >> place;
            let around = (line >> (2 * MARGIN)) as u32 & self.classifier.span;
            let first = cell.wrapping_sub(MARGIN * stride);
            let mut free = around & around >> 1 & LOW_BITS;
            while free != 0 {
                let bit = free.trailing_zeros() as usize;
                free &= free - 1;
                let neighbour = first.wrapping_add(bit / 2 * stride) % CELLS;
                let new = self.classifier.kinds(line >> bit);
                let old = self.kinds[direction][neighbour];
                let others = self.patterns[neighbour] - self.classifier.patterns(old);
                self.set(
                    neighbour,
                    direction,
                    new,
                    others + self.classifier.patterns(new),
                );
            }
        }
    }

    /// Takes back the latest `put`, which was made at `before` and changed no cell twice.
    pub fn undo(&mut self, cell: usize, side: usize, before: &State) {
        self.toggle(cell, 0b10 >> side);
        for old in &self.changes[before.changes..self.now.changes] {
            let cell = usize::from(old.cell) % CELLS;
            self.patterns[cell] = old.patterns;
            self.kinds[usize::from(old.direction) % 4][cell] = old.kinds;
        }
        self.now = *before;
    }

    #[inline(always)] // As a call, it would double the cost of a stone.
    fn set(&mut self, cell: usize, direction: usize, kinds: Kinds, new: Patterns) {
        let old = mem::replace(&mut self.patterns[cell % CELLS], new);
        self.changes[self.now.changes % CHANGES] = Change {
            cell: cell as u16,
            direction: direction as u8,
            kinds: mem::replace(&mut self.kinds[direction][cell % CELLS], kinds),
            patterns: old,
        };
        self.now.changes += 1;

        let [(old_x, old_o), (x, o)] = [old, new].map(|patterns| split(patterns, 0));
        let square = |pattern: Pattern| (pattern & STRENGTH).pow(2) as i32;
        self.now.potential[0] += square(x) - square(old_x);
        self.now.potential[1] += square(o) - square(old_o);
        self.now
            .active
            .set(cell, x + o >= ACTIVE_STRENGTH as Pattern);
        if (old ^ new) & (Patterns::from(FORCING) << 32 | Patterns::from(FORCING)) != 0 {
            self.now.forcing[0].set(cell, x & FORCING != 0);
            self.now.forcing[1].set(cell, o & FORCING != 0);
        }
    }

    fn toggle(&mut self, cell: usize, bits: Line) {
        for (line, place) in self.places[cell % CELLS] {
            self.lines[usize::from(line)] ^= bits << (usize::from(place) + 2 * MARGIN);
        }
    }
}

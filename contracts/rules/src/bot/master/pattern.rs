//! What a stone on a free cell would make along one line: a two, a three, a four or five.

use super::weights::PATTERNS;
use crate::Rule;

/// What one side would make on a cell, in 16 bits. Patterns add up: the sum over a cell's four
/// lines counts its threes, fours and fives, and its low byte says how strong the cell is.
pub type Pattern = u32;

/// The bits of a [`Pattern`] that hold its strength.
pub const STRENGTH: Pattern = 0xff;
/// An open three, which threatens an open four.
pub const THREE: Pattern = 1 << 8;
/// The bits of a [`Pattern`] that are set by two threes or more.
pub const DOUBLE_THREE: Pattern = 6 * THREE;
/// One cell that would complete five.
pub const FOUR: Pattern = 1 << 11;
/// An open four, or two fours that cross: a win either way.
pub const DOUBLE_FOUR: Pattern = 2 * FOUR;
pub const FIVE: Pattern = 1 << 14;

/// The [`Pattern`] of side 0 in the low half, and that of side 1 in the high.
pub type Patterns = u32;

/// The pattern of `side`, and its opponent's.
#[inline(always)]
pub fn split(both: Patterns, side: usize) -> (Pattern, Pattern) {
    let both = both.rotate_right(16 * side as u32);
    (both & 0xffff, both >> 16)
}

/// A line has two bits a cell: whether side 0 can use it, and whether side 1 can. A stone has
/// its own side's bit, a free cell has both, and a cell off the board has neither.
pub type Line = u64;

/// How far along a line a stone can matter: four cells, and a fifth that would make six.
pub const MARGIN: usize = 5;

/// Of the eleven cells round the one that is judged: the first window that holds it, the cells
/// just beyond that window's ends, the cell itself, and all but the outer two.
const FIRST_WINDOW: u32 = 0b00_01_01_01_01_01_00;
const FIRST_FLANKS: u32 = 0b01_00_00_00_00_00_01;
const MIDDLE: u32 = 1 << (2 * MARGIN);
const ELEVEN_CELLS: u32 = (1 << 22) - 1;
const NINE_CELLS: u32 = ((1 << 18) - 1) << 2;

/// The cells that matter to the middle one, and those whose stones spoil the first window.
pub fn span_and_flanks(rule: Rule) -> (u32, u32) {
    match rule {
        Rule::Freestyle => (NINE_CELLS, 0),
        Rule::Exact => (ELEVEN_CELLS, FIRST_FLANKS),
    }
}

const CACHED: usize = 1024;
const STEPS_TO_CLASSIFY: usize = 14;

/// Finds patterns, and remembers them: a search meets the same ones again and again.
#[repr(C)]
pub struct Classifier {
    /// The work of the whole search so far.
    pub steps: usize,
    /// The cells that matter to the middle one.
    pub span: u32,
    /// `FIRST_FLANKS` under the exact rule.
    flanks: u32,
    cache: [(u32, Patterns); CACHED],
}

impl Classifier {
    pub const EMPTY: Self = Self {
        steps: 0,
        span: 0,
        flanks: 0,
        cache: [(0, 0); CACHED],
    };

    pub fn follow(&mut self, rule: Rule) {
        (self.span, self.flanks) = span_and_flanks(rule);
    }

    /// The patterns of cell number `MARGIN` of `line`, which is free.
    pub fn patterns(&mut self, line: Line) -> Patterns {
        let cells = line as u32 & self.span;
        let slot = cells.wrapping_mul(0x9e37_79b1) >> (u32::BITS - CACHED.ilog2());
        let entry = &mut self.cache[slot as usize];
        if entry.0 != cells {
            self.steps += STEPS_TO_CLASSIFY;
            let first = classify(cells, cells >> 1, self.flanks);
            *entry = (
                cells,
                first | classify(cells >> 1, cells, self.flanks) << 16,
            );
        }
        entry.1
    }
}

fn classify(usable: u32, usable_by_other: u32, flanks: u32) -> Pattern {
    match fullest_windows(usable, usable & !usable_by_other, flanks) {
        (0, _) => 0,
        (stones, room) => PATTERNS[(stones as usize - 1) % 4][room.min(3) as usize].into(),
    }
}

/// A pattern follows from the fullest windows through the cell: from how many stones they hold,
/// and from how many more free cells they have between them than a single window has.
pub fn fullest_windows(usable: u32, stones: u32, mut flanks: u32) -> (u32, u32) {
    let (mut most, mut covered) = (0, 0);
    let mut window = FIRST_WINDOW;
    while window & MIDDLE != 0 {
        if window & !usable == 0 && flanks & stones == 0 {
            let count = (window & stones).count_ones();
            if count > most {
                (most, covered) = (count, 0);
            }
            if count == most {
                covered |= window;
            }
        }
        (window, flanks) = (window << 2, flanks << 2);
    }
    (
        most,
        (covered & !stones).count_ones().wrapping_sub(5 - most),
    )
}

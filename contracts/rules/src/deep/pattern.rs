//! `master`'s patterns, in a table of every line that has been met.

use alloc::boxed::Box;
use alloc::vec;

use super::weights::STRENGTHS;
use crate::Rule;
use crate::bot::master::pattern::{Line, fullest_windows, span_and_flanks};

/// What one side would make on a cell. Patterns add up: the sum over a cell's four lines holds
/// its strength, and counts its threes, fours and fives.
pub type Pattern = u32;

pub const STRENGTH: Pattern = THREE - 1;
/// A three that can become an open four.
pub const THREE: Pattern = 1 << 12;
/// The bits that are set by two threes or more.
pub const DOUBLE_THREE: Pattern = 6 * THREE;
/// One cell that would complete five.
pub const FOUR: Pattern = 1 << 16;
/// An open four, or two fours that cross.
pub const DOUBLE_FOUR: Pattern = 2 * FOUR;
pub const FIVE: Pattern = 1 << 20;

/// X's [`Pattern`] in the low half, and O's in the high.
pub type Patterns = u64;

/// The pattern of `side`, and its opponent's.
pub fn split(both: Patterns, side: usize) -> (Pattern, Pattern) {
    let both = both.rotate_right(32 * side as u32);
    (both as Pattern, (both >> 32) as Pattern)
}

/// The low bit of each cell of a line.
pub const LOW_BITS: u32 = 0x5555_5555;

/// What X would make along one line in the low four bits, and O in the high: each is one plus
/// an index into [`STRENGTHS`].
pub type Kinds = u8;

/// Eleven cells of two bits. Memory for lines that are never met is never touched.
const LINES: usize = 1 << 22;
const OPEN_FOUR: usize = 10;

pub struct Classifier {
    /// The cells of a line that matter to the middle one.
    pub span: u32,
    flanks: u32,
    /// Zero until a line is first met.
    kinds: Box<[Kinds; LINES]>,
    patterns: [Patterns; 256],
}

impl Classifier {
    pub fn new(rule: Rule) -> Self {
        let (span, flanks) = span_and_flanks(rule);
        let mut patterns = [0; 16];
        for (kind, strength) in STRENGTHS.into_iter().enumerate() {
            patterns[kind + 1] = strength as Pattern
                + match kind {
                    0..6 => 0,
                    6..9 => THREE,
                    9 => FOUR,
                    OPEN_FOUR => DOUBLE_FOUR,
                    _ => FIVE,
                };
        }
        Self {
            span,
            flanks,
            kinds: vec![0; LINES].try_into().expect("the lengths are the same"),
            patterns: core::array::from_fn(|kinds| {
                Patterns::from(patterns[kinds >> 4]) << 32 | Patterns::from(patterns[kinds & 15])
            }),
        }
    }

    /// For the free cell in the middle of the first eleven of `line`.
    pub fn kinds(&mut self, line: Line) -> Kinds {
        let cells = line as u32 & self.span;
        let known = &mut self.kinds[cells as usize % LINES];
        if *known == 0 {
            *known = classify(cells, self.flanks);
        }
        *known
    }

    pub fn patterns(&self, kinds: Kinds) -> Patterns {
        self.patterns[usize::from(kinds)]
    }
}

#[cold]
fn classify(cells: u32, flanks: u32) -> Kinds {
    let [x, o] = [(cells, cells >> 1), (cells >> 1, cells)]
        .map(|(usable, by_other)| 1 + kind(usable, usable & !by_other, flanks) as Kinds);
    x | o << 4
}

/// Unlike `master`, this makes sure of a three, because proofs rest on it.
fn kind(usable: u32, stones: u32, flanks: u32) -> usize {
    let opens_a_four = |bit: u32| {
        let (most, room) = fullest_windows(usable, stones | 1 << bit, flanks);
        bit != 10 && usable >> bit & 1 == 1 && most == 3 && room > 0
    };
    match fullest_windows(usable, stones, flanks) {
        (0, _) => 0,
        (1, room) => 1 + room.min(3) as usize,
        (2, room) if (2..20).step_by(2).any(opens_a_four) => 5 + room.clamp(1, 3) as usize,
        (2, _) => 5,
        (3, 0) => 9,
        (3, _) => OPEN_FOUR,
        _ => 11,
    }
}

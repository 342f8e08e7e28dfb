//! The numbers that were tuned by self-play. They depend on each other.

use super::pattern::{DOUBLE_FOUR, FIVE, FOUR, THREE};

/// By the stones in a line, from one to four, and by its room to grow.
pub const PATTERNS: [[u16; 4]; 4] = [
    [1, 6, 8, 11],
    [11, three(27), three(35), three(35)],
    [
        FOUR as u16 + 41,
        open_four(108),
        open_four(108),
        open_four(108),
    ],
    [FIVE as u16; 4],
];
/// Only cells on which both sides' strengths add up to this much are played.
pub const ACTIVE_STRENGTH: u32 = 11;

/// A position's value is this many sixteenths of the mover's potential, less the opponent's.
pub const MOVER_WEIGHT: i32 = 23;
/// The value of being the one to move.
pub const TEMPO: i32 = 2900;
/// Chance adds up to this, divided by the square of the number of active cells, to the value of
/// each move at the root. So play varies in the opening, where that costs least.
pub const NOISE: u32 = 640_000;

/// A move's appeal: so much for each unit of strength that it builds, and that it blocks.
pub const OWN_APPEAL: u32 = 32;
pub const OTHER_APPEAL: u32 = 17;
/// A four spends a threat, so other moves appeal this much more.
pub const FOUR_DISLIKE: u32 = 150;
/// Out of depth, only fours of this strength are tried.
pub const STRONG_FOUR: u32 = 48;

/// Depth is an allowance that moves use up. Each pass of the search has this much more.
pub const DEEPENING: i32 = 90;
/// The cost of a quiet move, a three or four, an answer to a three, and the block of a four.
pub const MOVE_COST: i32 = 120;
pub const THREAT_COST: i32 = 72;
pub const DEFENCE_COST: i32 = 117;
pub const BLOCK_COST: i32 = 75;
/// A move is searched less deeply by this for each that is tried before it, and by so many 64ths
/// of the appeal that it lacks.
pub const RANK_REDUCTION: i32 = 21;
pub const APPEAL_REDUCTION: i32 = 22;
/// How far a reduction may exceed the depth that is left: at leisure, and against a three.
pub const MOVE_PRUNING: i32 = 85;
pub const DEFENCE_PRUNING: i32 = 140;

/// The search ends once it has taken this many steps.
pub const STEPS_FOR_TREE: usize = 250_000;

const fn three(strength: u16) -> u16 {
    THREE as u16 + strength
}

const fn open_four(strength: u16) -> u16 {
    DOUBLE_FOUR as u16 + strength
}

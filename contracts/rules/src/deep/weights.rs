//! The numbers that were tuned by self-play, starting from `master`'s. They depend on each other.

/// What a stone makes along a line: nothing; a two, by its room to grow; a blocked three; an open
/// three, by its room; a four; an open four; five.
pub const STRENGTHS: [i32; 12] = [0, 3, 13, 18, 22, 28, 69, 87, 87, 95, 188, 0];
/// Only cells on which both sides' strengths add up to this much are likely moves.
pub const ACTIVE_STRENGTH: i32 = 27;

/// A position's value is this many 64ths of the mover's potential, less the opponent's.
pub const MOVER_WEIGHT: i32 = 107;
/// The value of being the one to move.
pub const TEMPO: i32 = 12_600;

/// A move's appeal is 32 for each unit of strength that it builds, and this for each that it blocks.
pub const OTHER_APPEAL: i32 = 16;
/// A four spends a threat, so other moves appeal this much more.
pub const FOUR_DISLIKE: i32 = 350;
/// For the move that last refuted another at the same ply.
pub const KILLER_APPEAL: i32 = 380;
/// Out of depth, only fours of this strength are tried: those that build another line too.
pub const STRONG_FOUR: i32 = 112;

/// Depth is an allowance that moves use up. Each pass of the search has this much more.
pub const DEEPENING: i32 = 130;
/// The cost of a quiet move, a three or four, an answer to a three, and the block of a four.
pub const MOVE_COST: i32 = 95;
pub const THREAT_COST: i32 = 79;
pub const DEFENCE_COST: i32 = 95;
pub const BLOCK_COST: i32 = 38;
/// A move is searched less deeply by this for each that is tried before it.
pub const RANK_REDUCTION: i32 = 39;
/// Every move but the first loses so many 128ths of the depth as well.
pub const LATE_REDUCTION: i32 = 17;
/// How far a reduction may exceed the depth that is left: at leisure, and against a three.
pub const MOVE_PRUNING: i32 = 116;
pub const DEFENCE_PRUNING: i32 = 215;
/// A quiet position is taken as good enough if it is so by this much for each unit of depth.
pub const FUTILITY: i32 = 155;

/// The search flatters the side to move: in self-play, it scores 50% from about this value.
pub const EVEN_VALUE: i32 = 6000;
/// How much more it needs to score 75%.
pub const VALUE_OF_75_PERCENT: i32 = 30_000;

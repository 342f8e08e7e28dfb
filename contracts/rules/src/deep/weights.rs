//! The numbers that were tuned by self-play, starting from `master`'s. They depend on each other.

/// What a stone makes along a line: nothing; a two, by its room to grow; a blocked three; an open
/// three, by its room; a four; an open four; five.
pub const STRENGTHS: [i32; 12] = [0, 2, 14, 20, 20, 28, 57, 64, 99, 83, 231, 0];
/// Only cells on which both sides' strengths add up to this much are likely moves.
pub const ACTIVE_STRENGTH: i32 = 22;

/// A position's value is this many 64ths of the mover's potential, less the opponent's.
pub const MOVER_WEIGHT: i32 = 101;
/// The value of being the one to move.
pub const TEMPO: i32 = 10_100;

/// A move's appeal is 32 for each unit of strength that it builds, and this for each that it blocks.
pub const OTHER_APPEAL: i32 = 12;
/// A four spends a threat, so other moves appeal this much more.
pub const FOUR_DISLIKE: i32 = 184;
/// For the move that last refuted another at the same ply.
pub const KILLER_APPEAL: i32 = 341;
/// For a cell that has always been the best move.
pub const HISTORY_APPEAL: i32 = 1342;
/// Out of depth, only fours of this strength are tried: those that build another line too.
pub const STRONG_FOUR: i32 = 118;

/// Depth is an allowance that moves use up. Each pass of the search has this much more.
pub const DEEPENING: i32 = 124;
/// The cost of a quiet move, a three or four, an answer to a three, and the block of a four.
pub const MOVE_COST: i32 = 101;
pub const THREAT_COST: i32 = 86;
pub const DEFENCE_COST: i32 = 99;
pub const BLOCK_COST: i32 = 40;
/// A move is searched less deeply by this for each that is tried before it.
pub const RANK_REDUCTION: i32 = 51;
/// It also loses so many 128ths of the appeal that it lacks.
pub const APPEAL_REDUCTION: i32 = 12;
/// For a position in which no earlier search has found a good move.
pub const UNKNOWN_REDUCTION: i32 = 89;
/// How far a reduction may exceed the depth that is left: at leisure, and against a three.
pub const MOVE_PRUNING: i32 = 113;
pub const DEFENCE_PRUNING: i32 = 178;
/// A quiet position is taken as good enough if it is so by this much for each unit of depth.
pub const FUTILITY: i32 = 160;
/// It is given up if it falls short by this much for each unit of depth.
pub const HOPELESSNESS: i32 = 152;
/// How far a pass is expected to move the value, at most.
pub const ASPIRATION: i32 = 10_528;

/// The search flatters the side to move: in self-play, it scores 50% from about this value.
pub const EVEN_VALUE: i32 = 3000;
/// How much more it needs to score 75%.
pub const VALUE_OF_75_PERCENT: i32 = 40_000;

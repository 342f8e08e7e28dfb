//! What a match appends to its row of `games`.

use tic_core::{Flag, Millis, Name, fixed};

fixed! {
    pub struct MatchState {
        pub terms: MatchTerms,
        pub stage: Name,
        pub choices: Choices,
        /// Total time left. For the player on turn it is as of `running_since_ms`.
        pub host_ms: u32,
        pub challenger_ms: u32,
        /// Zero unless a total is running.
        pub running_since_ms: Millis,
        /// Half points over a series of rematches, this match included once it is over.
        pub host_score: u16,
        pub challenger_score: u16,
        /// The rematch that stands offered or was played, or 0.
        pub rematch_id: u64,
        pub rematch_of: u64,
        /// Who last left this open seat.
        pub barred: Name,
    }

    /// The terms that only a match can choose.
    pub struct MatchTerms {
        pub rule: Name,
        pub opening: Name,
        /// `offer`'s `starter`.
        pub first: Name,
        pub clock_seconds: u32,
        pub increment_seconds: u32,
        pub rated: Flag,
    }

    pub struct Choices {
        /// Who places the first stone: 1 host, 2 challenger, or 0 until that is known.
        pub opener: u8,
        /// Swap2's choice after three stones, and the opener's after five.
        pub first_choice: Name,
        pub second_choice: Name,
    }
}

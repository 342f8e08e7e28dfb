//! A player's record.

use super::{Config, Standing, Today};
use crate::error::{Error, Result};
use tic_core::{Asset, Extension, Flag, Name, Seconds, Symbol, ensure, fixed, name, record};
use tic_rules::rating;

/// Scope the contract, key the owner. Index 0 ranks by rating and index 1 by the ladder.
pub const PLAYERS: Name = name!("players");

record! {
    pub struct PlayerRow<'a> {
        pub player: &'a mut Player,
        /// Added by the first action of the owner's that needs it.
        pub standing: Extension<'a, Standing>,
    }
}

fixed! {
    pub struct Player {
        pub owner: Name,
        pub wins: u32,
        pub losses: u32,
        pub draws: u32,
        /// Elo, from games between people.
        pub rating: u16,
        pub rated_games: u32,
        pub owed: Asset,
        /// Rounds that the player has entered and that are not settled yet.
        pub open_rounds: u32,
        pub last_round: Seconds,
        pub today: Today,
        /// The game has paid for this player's balance row, and will not do so again.
        pub row_funded: Flag,
    }
}

impl Player {
    pub fn new(owner: Name, symbol: Symbol) -> Self {
        Self {
            owner,
            rating: rating::START,
            owed: Asset::new(0, symbol),
            ..Self::default()
        }
    }

    /// Best first and the unrated last. The owner breaks ties, so that clients can page.
    pub fn rank_key(&self) -> u64 {
        self.key_among_ranked(self.rating, self.rated_games != 0)
    }

    /// A key of either leaderboard. A player who is not `listed` counts as rating 0.
    pub fn key_among_ranked(&self, rating: u16, listed: bool) -> u64 {
        let shown = if listed { rating } else { 0 };
        u64::from(u16::MAX - shown) << 48 | self.owner.raw() >> 16
    }

    pub fn check_may_leave(&mut self, config: &Config, now: Seconds) -> Result {
        ensure(self.owed.amount == 0, Error::StillOwed)?;
        ensure(self.open_rounds == 0, Error::StillPlaying)?;
        ensure(
            now.0 >= self.last_round.0 + config.keep_seconds,
            Error::LeaveTooSoon,
        )?;
        // With a keeping time under a day, leaving would otherwise reset the daily limits.
        let today = self.today.roll(now);
        ensure(
            today.wins_today == 0 && today.requests_today == 0,
            Error::CountedToday,
        )
    }
}

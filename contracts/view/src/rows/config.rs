//! The operator's settings.

use crate::error::{Error, Result};
use tic_core::{Asset, Flag, Name, Symbol, ensure, fixed, name};

/// Scope the contract; one row, under this name as its key.
pub const CONFIG: Name = name!("config");

/// Low enough that no sum of rewards can overflow and so block a settlement.
const MAX_REWARD: i64 = 10_000_000_000;
/// Nodes cannot print an asset with more decimals.
const MAX_PRECISION: u8 = 18;

fixed! {
    /// A limit on wins, requests or games that is 0 is no limit.
    pub struct Config {
        pub reward: Asset,
        pub token_account: Name,
        /// Winners' balance rows in the token that the game pays for, in all.
        pub funded_rows: u32,
        /// Rewarded wins a day.
        pub wins_per_player: u32,
        pub wins_per_day: u32,
        /// Oracle requests a day.
        pub requests_per_player: u32,
        pub requests_per_day: u32,
        pub games_per_host: u32,
        pub games_in_all: u32,
        /// The clock that `create` gives a game.
        pub move_seconds: u32,
        pub keep_seconds: u32,
        pub oracle_wait_seconds: u32,
        pub chat_messages: u32,
        pub chat_bytes: u32,
        pub paused: Flag,
    }
}

impl Config {
    pub const STANDARD: Self = Self {
        reward: Asset::new(10_0000, Symbol::new(4, "TIC")),
        token_account: name!("tic.token"),
        funded_rows: 200,
        wins_per_player: 20,
        wins_per_day: 500,
        requests_per_player: 200,
        requests_per_day: 5_000,
        games_per_host: 10,
        games_in_all: 0,
        move_seconds: 86_400,
        keep_seconds: 86_400,
        oracle_wait_seconds: 600,
        chat_messages: 10,
        chat_bytes: 200,
        paused: Flag::NO,
    };

    /// The bounds on rows, games and chat are what bound the work of `setconfig`, `create` and `close`.
    pub fn check(&self) -> Result {
        let Asset { amount, symbol } = self.reward;
        let printable = symbol.is_valid() && symbol.precision() <= MAX_PRECISION;
        ensure(
            printable && matches!(amount, 0..=MAX_REWARD),
            Error::BadReward,
        )?;
        ensure(self.funded_rows <= 10_000, Error::BadFundedRows)?;
        ensure(self.games_per_host <= 100, Error::BadGamesPerHost)?;
        Self::check_move_seconds(self.move_seconds)?;
        ensure(
            matches!(self.keep_seconds, 60..=2_592_000),
            Error::BadKeepSeconds,
        )?;
        ensure(
            matches!(self.oracle_wait_seconds, 30..=86_400),
            Error::BadOracleWait,
        )?;
        ensure(matches!(self.chat_messages, 1..=50), Error::BadChatMessages)?;
        ensure(matches!(self.chat_bytes, 1..=1_000), Error::BadChatBytes)
    }

    #[inline(always)]
    pub fn check_move_seconds(seconds: u32) -> Result {
        ensure(matches!(seconds, 30..=604_800), Error::BadMoveSeconds)
    }
}

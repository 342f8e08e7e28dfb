//! A game's row in two parts, with what could be asked of each, and its log.

use crate::actions::RoundSummary;
use crate::error::Result;
use crate::oracle;
use crate::rows::{Head, MatchState, State, tables::Games};
use alloc::vec::Vec;
use tic_core::{Extension, Name, Seconds, TextBuilder, Unaligned, encode, record, store};
use tic_rules::Mark;
use tic_view::{Round, Seat};

record! {
    #[deprecated = "use `tic_view::rows::GameRow`"]
    pub struct GameRow<'a> {
        pub game: Game<'a>,
        /// Only a match has it.
        pub match_state: Extension<'a, MatchState>,
    }

    /// The fields that every game has. Its methods read a match as if it were a plain game.
    #[deprecated = "use `tic_view::rows::GameRow` and `tic_view::Round`"]
    pub struct Game<'a> {
        pub head: &'a mut Head,
        pub board: &'a mut [u8],
        pub state: &'a mut State,
        pub moves: &'a mut [Unaligned<u16>],
    }

    #[deprecated = "use `actions::GameLog`"]
    pub struct LogGame<'a> {
        pub summary: &'a mut RoundSummary,
        pub moves: &'a mut [Unaligned<u16>],
    }
}

#[deprecated = "use `tic_view::Phase`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    SeatOpen,
    AwaitingToss,
    AwaitingBot,
    Playing,
    Over,
}

/// What the action `show` gives for a game of `create` or `newgame`.
#[deprecated = "use `show::describe`"]
pub fn show(game: &Game<'_>, now: Seconds) -> TextBuilder {
    as_row(encode(game), |row| crate::show::describe(row, now.into()))
}

fn as_row<T>(mut bytes: Vec<u8>, read: impl FnOnce(&tic_view::rows::GameRow<'_>) -> T) -> T {
    read(&store::view::<Games>(&mut bytes))
}

impl GameRow<'_> {
    pub fn is_offer(&self) -> bool {
        as_row(encode(self), |row| row.is_offer())
    }

    pub fn awaits_oracle(&self) -> bool {
        as_row(encode(self), crate::engine::unpack).awaits_oracle()
    }

    pub fn challenger_key(&self) -> u64 {
        as_row(encode(self), |row| row.challenger_key())
    }

    pub fn lobby_key(&self) -> Option<u64> {
        as_row(encode(self), |row| row.lobby_key())
    }
}

impl Game<'_> {
    pub fn phase(&self) -> Phase {
        match self.round().phase {
            tic_view::Phase::Playing => Phase::Playing,
            tic_view::Phase::SeatOpen | tic_view::Phase::Offered => Phase::SeatOpen,
            tic_view::Phase::AwaitingToss => Phase::AwaitingToss,
            tic_view::Phase::AwaitingBot => Phase::AwaitingBot,
            tic_view::Phase::Over(..) => Phase::Over,
        }
    }

    pub fn awaits_oracle(&self) -> bool {
        self.round().awaits_oracle()
    }

    pub fn is_under_way(&self) -> bool {
        self.round().is_under_way()
    }

    pub fn may_reopen(&self) -> bool {
        self.round().may_reopen()
    }

    pub fn is_overdue(&self, now: Seconds) -> bool {
        self.round().clock.is_overdue(now.into())
    }

    pub fn dead_from(&self, keep_seconds: u32) -> Seconds {
        self.round().dead_from(keep_seconds)
    }

    /// The host is X and the challenger O.
    pub fn player(&self, side: Mark) -> Name {
        match side {
            Mark::X => self.head.host,
            Mark::O => self.head.challenger,
        }
    }

    pub fn side_of(&self, account: Name) -> Result<Mark> {
        self.round().seat_of(account).map(Seat::on_board)
    }

    pub fn side_on_turn(&self) -> Mark {
        self.round().turn.unwrap_or(Seat::Challenger).on_board()
    }

    pub fn has_bot(&self) -> bool {
        self.round().bot.is_some()
    }

    pub fn has_classic_bot(&self) -> bool {
        self.round().has_classic_bot()
    }

    pub fn assoc_id(&self) -> u64 {
        oracle::assoc_id(self.head.id, self.state.given_up)
    }

    pub fn challenger_key(&self) -> u64 {
        as_row(encode(self), |row| row.challenger_key())
    }

    fn round(&self) -> Round {
        as_row(encode(self), crate::engine::unpack)
    }
}

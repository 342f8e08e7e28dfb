//! A game's row and its index keys. [`Round`](crate::Round) says what the row means.

use super::words::{NONE, Word, stage};
use super::{MatchState, Pairing};
use crate::error::{Error, Result};
use tic_core::{Asset, Extension, Flag, Name, Seconds, Unaligned, fixed, name, record};
use tic_rules::{Level, Mark, Shape};

/// Scope the contract. Index 0 is the host, index 1 is [`GameRow::challenger_key`] and index 2 is
/// [`GameRow::lobby_key`].
pub const GAMES: Name = name!("games");

/// Nodes print smaller numbers bare, and clients of the C++ tutorial compare ids as strings.
pub const FIRST_ID: u64 = 1 << 32;

record! {
    /// It has its full length from the start: a row cannot grow without its payer's signature.
    pub struct GameRow<'a> {
        pub head: &'a mut Head,
        /// Row-major: 0 empty, 1 host, 2 challenger.
        pub board: &'a mut [u8],
        pub state: &'a mut State,
        /// One slot a cell. The first `move_count` hold the cells played, in order.
        pub moves: &'a mut [Unaligned<u16>],
        /// Only a match has it.
        pub match_state: Extension<'a, MatchState>,
        /// Only a paired match has it.
        pub pairing: Extension<'a, Pairing>,
    }
}

fixed! {
    pub struct Head {
        pub id: u64,
        /// Empty while the seat is open.
        pub challenger: Name,
        pub host: Name,
        pub turn: Name,
        pub winner: Name,
    }

    pub struct State {
        pub size: u8,
        pub win_length: u8,
        pub move_seconds: u32,
        /// Empty between people.
        pub bot_level: Name,
        /// The game began as an open seat, and becomes one again if its joiner aborts. A restart
        /// after a result clears it.
        pub open_seat: Flag,
        pub round: u32,
        /// Who owns the round's first stone: 1 host, 2 challenger, 0 before the toss.
        pub starter: u8,
        pub move_count: u16,
        /// Whose draw offer stands, or 0.
        pub draw_offer: u8,
        /// When the present turn, wait or ending began.
        pub since: Seconds,
        /// Zero unless a person is on turn.
        pub deadline: Seconds,
        pub reason: Name,
        pub reward: Asset,
        pub payout: Name,
        /// From the oracle's latest answer, for the bot.
        pub seed: u64,
        /// Oracle requests whose answers are no longer wanted.
        pub given_up: u16,
        /// Of those, how many were retried in this round.
        pub retries: u8,
        /// The player has signed something in this round, which their record counts as open.
        pub host_entered: Flag,
        pub challenger_entered: Flag,
    }
}

impl GameRow<'_> {
    /// A match that nobody has accepted.
    pub fn is_offer(&self) -> bool {
        matches!(&self.match_state.0, Some(state) if state.stage == stage::OFFERED)
    }

    /// The challenger's name, but for a plain game's open seat its id: nodes cannot page through
    /// rows that share an index value, and the lobby has to. Any other empty seat sorts last, where
    /// no client looks for one to `join`.
    #[inline(always)]
    pub fn challenger_key(&self) -> u64 {
        if self.head.challenger != Name::EMPTY {
            self.head.challenger.raw()
        } else if self.head.winner == NONE && self.match_state.0.is_none() {
            self.head.id
        } else {
            u64::MAX
        }
    }

    /// For a match, its id below one of five groups: open seats, in progress between people, in
    /// progress against the bot, offers to a named account, and over.
    #[inline(always)]
    pub fn lobby_key(&self) -> Option<u64> {
        let group: u64 = match self.match_state.0.as_ref()?.stage {
            stage::OFFERED if self.head.challenger == Name::EMPTY => 0,
            stage::OFFERED => 3,
            stage::OVER => 4,
            _ if self.state.bot_level != Name::EMPTY => 2,
            _ => 1,
        };
        Some(group << 48 | self.head.id)
    }

    pub(crate) fn paired_length(size: u8) -> u32 {
        const FIXED: usize =
            size_of::<Head>() + size_of::<State>() + size_of::<MatchState>() + size_of::<Pairing>();
        let cells = u32::from(size).pow(2);
        let length_prefix = if cells < 0x80 { 1 } else { 2 };
        FIXED as u32 + 2 * length_prefix + 3 * cells
    }
}

impl State {
    pub fn shape(&self) -> Result<Shape> {
        crate::terms::shape(self.size, self.win_length)
    }

    pub fn level(&self) -> Result<Level> {
        Level::from_name(self.bot_level).ok_or(Error::BadBotLevel)
    }

    #[deprecated = "use `Round::entered`"]
    pub fn entered(&mut self, side: Mark) -> &mut Flag {
        match side {
            Mark::X => &mut self.host_entered,
            Mark::O => &mut self.challenger_entered,
        }
    }
}

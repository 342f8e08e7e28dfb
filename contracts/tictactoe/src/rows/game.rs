//! A game's row, and what a client can read from it. The rules work on a typed copy instead.

use super::MatchState;
use super::words::{NONE, Word, level, stage};
use crate::error::{Error, Result};
use crate::oracle;
use tic_core::{Asset, Extension, Flag, Name, Seconds, Unaligned, ensure, fixed, name, record};
use tic_rules::{Level, Mark, Shape, ShapeError};

/// Scope the contract. Index 0 is the host, index 1 is [`GameRow::challenger_key`] and index 2 is
/// [`GameRow::lobby_key`].
pub const GAMES: Name = name!("games");

/// Nodes print smaller numbers bare, and clients of the C++ tutorial compare ids as strings.
pub const FIRST_ID: u64 = 1 << 32;

record! {
    /// It has its full length from the start: a row cannot grow without its payer's signature.
    pub struct GameRow<'a> {
        pub game: Game<'a>,
        /// Only a match has it.
        pub match_state: Extension<'a, MatchState>,
    }

    /// The fields that every game has.
    pub struct Game<'a> {
        pub head: &'a mut Head,
        /// Row-major: 0 empty, 1 host, 2 challenger.
        pub board: &'a mut [u8],
        pub state: &'a mut State,
        /// One slot a cell. The first `move_count` hold the cells played, in order.
        pub moves: &'a mut [Unaligned<u16>],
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
        /// When the present [`Phase`], or the present turn, began.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    SeatOpen,
    AwaitingToss,
    /// The classic bot is on turn and needs a value from the oracle.
    AwaitingBot,
    /// A person is on turn, and their clock runs.
    Playing,
    Over,
}

impl GameRow<'_> {
    /// A match that nobody has accepted, which [`Game::phase`] cannot tell from other waits.
    pub fn is_offer(&self) -> bool {
        matches!(&self.match_state.0, Some(state) if state.stage == stage::OFFERED)
    }

    pub fn awaits_oracle(&self) -> bool {
        self.game.awaits_oracle() && !self.is_offer()
    }

    /// [`Game::challenger_key`], but a match's open seat sorts last, where no client looks for one
    /// to `join`.
    #[inline(always)]
    pub fn challenger_key(&self) -> u64 {
        if self.match_state.0.is_some() && self.game.head.challenger == Name::EMPTY {
            u64::MAX
        } else {
            self.game.challenger_key()
        }
    }

    /// For a match, its id below one of five groups: open seats, in progress between people, in
    /// progress against the bot, offers to a named account, and over.
    #[inline(always)]
    pub fn lobby_key(&self) -> Option<u64> {
        let group: u64 = match self.match_state.0.as_ref()?.stage {
            stage::OFFERED if self.game.head.challenger == Name::EMPTY => 0,
            stage::OFFERED => 3,
            stage::OVER => 4,
            _ if self.game.has_bot() => 2,
            _ => 1,
        };
        Some(group << 48 | self.game.head.id)
    }
}

impl Game<'_> {
    #[inline(always)]
    pub fn phase(&self) -> Phase {
        if self.state.deadline.0 != 0 {
            Phase::Playing
        } else if self.head.winner != NONE {
            Phase::Over
        } else if self.head.challenger == Name::EMPTY {
            Phase::SeatOpen
        } else if self.head.turn == NONE {
            Phase::AwaitingToss
        } else {
            Phase::AwaitingBot
        }
    }

    pub fn awaits_oracle(&self) -> bool {
        matches!(self.phase(), Phase::AwaitingToss | Phase::AwaitingBot)
    }

    /// Both sides have moved in this round. A Swap2 match is under way from its first choice instead.
    #[inline(always)]
    pub fn is_under_way(&self) -> bool {
        self.state.move_count >= 2
    }

    /// Whether the seat of a game from `newgame` opens again if its joiner quits now.
    pub fn may_reopen(&self) -> bool {
        self.state.open_seat.is_set() && !self.is_under_way()
    }

    #[inline(always)]
    pub fn is_overdue(&self, now: Seconds) -> bool {
        self.state.deadline.0 != 0 && now.0 > self.state.deadline.0
    }

    /// When anyone may sweep the game away.
    pub fn dead_from(&self, keep_seconds: u32) -> Seconds {
        Seconds(self.state.since.0.max(self.state.deadline.0) + keep_seconds)
    }

    /// The host is X and the challenger O.
    #[inline(always)]
    pub fn player(&self, side: Mark) -> Name {
        match side {
            Mark::X => self.head.host,
            Mark::O => self.head.challenger,
        }
    }

    /// The bot's account is no player: whoever holds its keys cannot act for it.
    #[inline(always)]
    pub fn side_of(&self, account: Name) -> Result<Mark> {
        if account == self.head.host {
            return Ok(Mark::X);
        }
        ensure(
            account == self.head.challenger && !self.has_bot(),
            Error::NotAPlayer,
        )?;
        Ok(Mark::O)
    }

    #[inline(always)]
    pub fn side_on_turn(&self) -> Mark {
        if self.head.turn == self.head.host {
            Mark::X
        } else {
            Mark::O
        }
    }

    #[inline(always)]
    pub fn has_bot(&self) -> bool {
        self.state.bot_level != Name::EMPTY
    }

    /// The bot that takes a fresh oracle value for every move.
    pub fn has_classic_bot(&self) -> bool {
        self.state.bot_level == level::RANDOM && self.state.size == 3
    }

    /// The `assoc_id` of the open request, if there is one, and else of the next.
    pub fn assoc_id(&self) -> u64 {
        oracle::assoc_id(self.head.id, self.state.given_up)
    }

    /// The challenger's name, but for an open seat the game's id: nodes cannot page through rows
    /// that share an index value, and the lobby has to. A seat that ended unjoined sorts last.
    #[inline(always)]
    pub fn challenger_key(&self) -> u64 {
        if self.head.challenger != Name::EMPTY {
            self.head.challenger.raw()
        } else if self.head.winner == NONE {
            self.head.id
        } else {
            u64::MAX
        }
    }
}

impl State {
    #[inline(always)]
    pub fn shape(&self) -> Result<Shape> {
        Shape::new(self.size, self.win_length).map_err(|error| match error {
            ShapeError::Size => Error::BadSize,
            ShapeError::WinLength => Error::BadWinLength,
        })
    }

    pub fn level(&self) -> Result<Level> {
        Level::from_name(self.bot_level).ok_or(Error::BadBotLevel)
    }

    #[inline(always)]
    pub fn entered(&mut self, side: Mark) -> &mut Flag {
        match side {
            Mark::X => &mut self.host_entered,
            Mark::O => &mut self.challenger_entered,
        }
    }
}

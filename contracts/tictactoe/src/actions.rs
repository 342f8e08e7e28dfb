//! The game's actions and their arguments.

use crate::oracle::Answer;
use crate::rows::{Choices, Config, GuardSettings, MatchTerms, Pairer, Pairing, State};
use tic_core::{Asset, Extension, Flag, Name, Text, Unaligned, actions, fixed, name, record};

#[allow(deprecated)]
pub use crate::deprecated::LogGame;
pub use tic_view::actions::{Actor, GameId, Pair};

pub const MOVE: Name = name!("move");
pub const CHOOSE: Name = name!("choose");
pub const LOG_RESULT: Name = name!("logresult");
pub const LOG_GAME: Name = name!("loggame");

/// Keeps a sweep well inside a transaction's CPU limit.
pub const MAX_SWEEP: usize = 100;

actions! {
    /// A play key can stand in for `by` in `play`, `choose`, `abort`, `resign`, `offerdraw`,
    /// `timeout` and `retryrand`, and a visitor's in `accept` too.
    pub enum Action<'a> {
        /// Needs the authority of `by`. The contract sends itself one for each bot move, as a log.
        "move" => Move(&'a mut Move),
        /// Needs the authority of `by`.
        "play" => Play(&'a mut Play),
        /// Needs the contract's authority.
        "init" => Init(()),
        /// Needs the contract's authority.
        "setconfig" => SetConfig(&'a mut Config),
        /// Needs the host's authority. Returns the game's id.
        "create" => Create(&'a mut Create) -> u64,
        /// Needs the host's authority. Returns the game's id.
        "newgame" => NewGame(&'a mut NewGame) -> u64,
        /// Needs the authority of `by`.
        "join" => Join(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "restart" => Restart(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "resign" => Resign(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "offerdraw" => OfferDraw(&'a mut Actor),
        /// Needs the authority of `by`, who may be anyone.
        "timeout" => Timeout(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "retryrand" => RetryRand(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "say" => Say(Say<'a>),
        /// Needs the authority of the host, or for a paired match its pairer's.
        "close" => Close(&'a mut GameId),
        /// Needs no particular authority.
        "sweep" => Sweep(Sweep<'a>),
        /// Needs the owner's authority.
        "claim" => Claim(&'a mut Owner),
        /// Needs the owner's authority.
        "leave" => Leave(&'a mut Owner),
        /// Needs no authority, and writes nothing.
        "show" => Show(&'a mut GameId) -> Text<'a>,
        /// Needs the oracle's authority.
        "receiverand" => ReceiveRand(&'a mut Answer),
        /// Only the contract sends it, inline.
        "logresult" => LogResult(LogResult<'a>),
        /// Needs the host's authority. Returns the match's id.
        "offer" => Offer(&'a mut Offer) -> u64,
        /// Needs the authority of `by`.
        "accept" => Accept(&'a mut Actor),
        /// Needs the authority of `by`, a player.
        "abort" => Abort(&'a mut Actor),
        /// Needs the authority of `by`. The contract sends itself one for a bot's choice, as a log.
        "choose" => Choose(&'a mut Choose),
        /// Needs the authority of `by`, a player. Returns the new match's id.
        "rematch" => Rematch(&'a mut Actor) -> u64,
        /// Only the contract sends it, inline.
        "loggame" => LogGame(GameLog<'a>),
        /// Needs the contract's authority.
        "setguards" => SetGuards(&'a mut GuardSettings),
        /// Needs the contract's authority.
        "block" => Block(&'a mut Block),
        /// Needs the contract's authority. Apart from `setconfig`, so that a lighter key can have it.
        "pause" => Pause(&'a mut Pause),
        /// Needs the authority of `by`. Returns the id of the seat that they took or hold.
        "seek" => Seek(&'a mut Seek) -> u64,
        /// Needs the contract's authority.
        "setpairer" => SetPairer(&'a mut Pairer),
        /// Needs the pairer's authority. Returns the match's id.
        "pair" => Pair(&'a mut Pair) -> u64,
        /// Needs the owner's authority.
        "enrol" => Enrol(&'a mut Owner),
    }
}

fixed! {
    pub struct Create {
        pub challenger: Name,
        pub host: Name,
    }

    pub struct NewGame {
        pub host: Name,
        pub challenger: Name,
        pub size: u8,
        pub win_length: u8,
        pub move_seconds: u32,
        pub bot_level: Name,
    }

    pub struct Offer {
        pub host: Name,
        pub challenger: Name,
        pub size: u8,
        pub win_length: u8,
        pub rule: Name,
        pub opening: Name,
        pub starter: Name,
        pub clock_seconds: u32,
        pub increment_seconds: u32,
        pub move_seconds: u32,
        pub bot_level: Name,
        pub rated: Flag,
    }

    pub struct Seek {
        pub by: Name,
        pub size: u8,
        pub win_length: u8,
        pub rule: Name,
        pub opening: Name,
        pub starter: Name,
        pub clock_seconds: u32,
        pub increment_seconds: u32,
        pub move_seconds: u32,
        pub rated: Flag,
    }

    pub struct Move {
        pub actor: Actor,
        pub row: u16,
        pub column: u16,
    }

    /// A move for one position only: `ply` is the count of stones before it.
    pub struct Play {
        pub actor: Actor,
        pub round: u32,
        pub ply: u16,
        pub row: u16,
        pub column: u16,
    }

    pub struct Choose {
        pub actor: Actor,
        pub choice: Name,
    }

    pub struct Block {
        pub account: Name,
        pub blocked: Flag,
    }

    pub struct Pause {
        pub paused: Flag,
    }

    pub struct Owner {
        pub owner: Name,
    }

    /// How a round ended. The words are those of [`crate::rows::words`].
    pub struct RoundResult {
        pub game_id: u64,
        pub round: u32,
        pub host: Name,
        pub challenger: Name,
        pub outcome: Name,
        pub winner: Name,
        pub reason: Name,
        pub reward: Asset,
        pub payout: Name,
        pub size: u8,
    }

    /// With its stones, enough to replay a round.
    pub struct RoundSummary {
        pub result: RoundResult,
        pub win_length: u8,
        pub move_seconds: u32,
        pub bot_level: Name,
        pub is_match: Flag,
        pub terms: MatchTerms,
        pub starter: u8,
        pub choices: Choices,
        /// What the host gained and the challenger lost.
        pub rating_change: i16,
        pub ladder_change: i16,
        pub host_entered: Flag,
        pub challenger_entered: Flag,
    }
}

record! {
    pub struct Say<'a> {
        pub actor: &'a mut Actor,
        pub text: Text<'a>,
    }

    pub struct Sweep<'a> {
        pub game_ids: &'a mut [Unaligned<u64>],
    }

    pub struct LogResult<'a> {
        pub result: &'a mut RoundResult,
        pub board: &'a mut [u8],
    }

    pub struct GameLog<'a> {
        pub summary: &'a mut RoundSummary,
        pub moves: &'a mut [Unaligned<u16>],
        pub pairing: Extension<'a, Pairing>,
    }
}

impl Seek {
    pub(crate) fn match_terms(&self) -> MatchTerms {
        MatchTerms {
            rule: self.rule,
            opening: self.opening,
            first: self.starter,
            clock_seconds: self.clock_seconds,
            increment_seconds: self.increment_seconds,
            rated: self.rated,
        }
    }

    /// Whether a stored match has exactly these terms.
    pub(crate) fn asks_for(&self, state: &State, terms: &MatchTerms) -> bool {
        (state.size, state.win_length) == (self.size, self.win_length)
            && state.move_seconds == self.move_seconds
            && bytemuck::bytes_of(terms) == bytemuck::bytes_of(&self.match_terms())
    }
}

//! Which terms and players a game may have.

use crate::error::{Error, Result};
use crate::rows::words::{DRAW, NONE, Word, first, opening};
use crate::rows::{Config, GameRow, MatchTerms};
use crate::{Clock, First};
use tic_core::{Flag, Name, ensure, fixed};
use tic_rules::swap2::Swap2;
use tic_rules::{Rule, Shape, ShapeError};

/// How long `seek` takes a seat after it was offered. The host of an older one may well have gone.
pub const SEEK_SECONDS: u32 = 120;

/// What a node bills for a row or a table's header, beyond its data.
pub const ROW_OVERHEAD: u32 = 112;
pub const INDEX_ENTRY: u32 = 128;
/// Billed to whoever stores the first match, if `games` has none, and refunded with the last.
pub const HEADERS_RAM: u32 = 3 * ROW_OVERHEAD;

fixed! {
    /// The terms of a paired match, which its host opens.
    pub struct PairTerms {
        pub size: u8,
        pub win_length: u8,
        pub rule: Name,
        pub opening: Name,
        pub clock_seconds: u32,
        pub increment_seconds: u32,
        pub move_seconds: u32,
        pub rated: Flag,
    }
}

impl PairTerms {
    /// # Errors
    /// What `pair` would refuse these terms with. [`refusal`] has the text.
    pub fn check(&self) -> Result {
        self.match_terms()
            .check(shape(self.size, self.win_length)?, self.move_seconds)
    }

    pub fn match_terms(&self) -> MatchTerms {
        MatchTerms {
            rule: self.rule,
            opening: self.opening,
            first: first::HOST,
            clock_seconds: self.clock_seconds,
            increment_seconds: self.increment_seconds,
            rated: self.rated,
        }
    }

    /// The time for each turn before the match is under way.
    pub fn first_turn_seconds(&self) -> u32 {
        Clock::opening_turn_seconds(self.clock_seconds, self.move_seconds)
    }

    /// What the pairer is billed for one match, with its index entries.
    pub fn row_ram(&self) -> u32 {
        GameRow::paired_length(self.size) + ROW_OVERHEAD + 3 * INDEX_ENTRY
    }
}

impl MatchTerms {
    /// # Errors
    /// The first term that is out of range, or that does not suit the board.
    pub fn check(&self, shape: Shape, move_seconds: u32) -> Result {
        Rule::from_name(self.rule).ok_or(Error::BadRule)?;
        First::from_name(self.first).ok_or(Error::BadStarter)?;
        match self.opening {
            opening::FREE => Ok(()),
            opening::SWAP2 => ensure(Swap2::fits(shape), Error::BadSwap2Shape),
            _ => Err(Error::BadOpening),
        }?;
        let has_total = self.clock_seconds != 0;
        ensure(
            matches!(self.clock_seconds, 0 | 60..=604_800),
            Error::BadClockSeconds,
        )?;
        let most_increment = if has_total { 3_600 } else { 0 };
        ensure(
            self.increment_seconds <= most_increment,
            Error::BadIncrement,
        )?;
        if move_seconds == 0 {
            ensure(has_total, Error::NoClock)
        } else {
            Config::check_move_seconds(move_seconds)
        }
    }
}

/// # Errors
/// [`Error::BadSize`] or [`Error::BadWinLength`].
pub fn shape(size: u8, win_length: u8) -> Result<Shape> {
    Shape::new(size, win_length).map_err(|error| match error {
        ShapeError::Size => Error::BadSize,
        ShapeError::WinLength => Error::BadWinLength,
    })
}

/// `none` and `draw` would be taken for the words in `turn` and `winner`, and `game` for the bot.
pub fn is_reserved(name: Name, game: Name) -> bool {
    name == NONE || name == DRAW || name == game
}

/// The text of an error from [`PairTerms::check`]. Unlike [`Error::message`], it links no others.
pub fn refusal(error: Error) -> &'static str {
    macro_rules! among {
        ($($variant:ident),*) => {
            match error {
                $(Error::$variant => const { Error::$variant.message() },)*
                _ => "the game refuses these terms",
            }
        };
    }
    among!(
        BadSize,
        BadWinLength,
        BadRule,
        BadOpening,
        BadSwap2Shape,
        BadClockSeconds,
        BadIncrement,
        NoClock,
        BadMoveSeconds
    )
}

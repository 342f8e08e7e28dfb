//! The words that rows and logs use in place of codes.

use tic_core::{Name, name};
use tic_rules::swap2::Choice;
use tic_rules::{Level, Rule};

/// `turn` before the toss, and `winner` in play.
pub const NONE: Name = name!("none");
/// `winner` of a round that nobody won, aborted ones included.
pub const DRAW: Name = name!("draw");

pub mod level {
    use super::{Name, name};

    pub const RANDOM: Name = name!("random");
    pub const EASY: Name = name!("easy");
    pub const MEDIUM: Name = name!("medium");
    pub const HARD: Name = name!("hard");
    pub const MASTER: Name = name!("master");
}

pub mod outcome {
    use super::{Name, name};

    pub const WIN: Name = name!("win");
    pub const DRAW: Name = super::DRAW;
    pub const ABORTED: Name = name!("aborted");
}

pub mod reason {
    use super::{Name, name};

    /// A win by a line.
    pub const LINE: Name = name!("line");
    /// A win because the loser resigned, closed or restarted.
    pub const RESIGNED: Name = name!("resigned");
    /// A win because the loser ran out of time.
    pub const TIMEOUT: Name = name!("timeout");
    /// A draw on a full board.
    pub const FULL: Name = name!("full");
    /// A draw by agreement.
    pub const AGREED: Name = name!("agreed");
    /// No result: a player ended the round before it was under way.
    pub const ABORTED: Name = name!("aborted");
    /// No result: time ran out with nobody to blame for a loss.
    pub const EXPIRED: Name = name!("expired");
    /// No match: the host took the offer back.
    pub const WITHDRAWN: Name = name!("withdrawn");
    /// No match: the challenger turned the offer down.
    pub const DECLINED: Name = name!("declined");
}

pub mod payout {
    use super::{Name, name};

    pub const PAID: Name = name!("paid");
    pub const OWED: Name = name!("owed");
    /// Nothing earned: the winner has had their rewarded wins for the day.
    pub const PLAYER_LIMIT: Name = name!("playerlimit");
    /// Nothing earned: all of the day's rewarded wins are taken, or all of the guests'.
    pub const DAILY_LIMIT: Name = name!("dailylimit");
    /// Nothing earned: the operator has blocked the winner.
    pub const BLOCKED: Name = name!("blocked");
}

pub mod rule {
    use super::{Name, name};

    pub const FREESTYLE: Name = name!("freestyle");
    pub const EXACT: Name = name!("exact");
}

pub mod opening {
    use super::{Name, name};

    pub const FREE: Name = name!("free");
    pub const SWAP2: Name = name!("swap2");
}

/// Who opens a match.
pub mod first {
    use super::{Name, name};

    pub const TOSS: Name = name!("toss");
    pub const HOST: Name = name!("host");
    pub const CHALLENGER: Name = name!("challenger");
}

pub mod choice {
    use super::{Name, name};

    pub const X: Name = name!("x");
    pub const O: Name = name!("o");
    pub const ADD: Name = name!("add");
}

pub mod stage {
    use super::{Name, name};

    pub const OFFERED: Name = name!("offered");
    /// For the oracle.
    pub const WAITING: Name = name!("waiting");
    pub const PLACING: Name = name!("placing");
    pub const CHOOSING: Name = name!("choosing");
    pub const OVER: Name = name!("over");
}

/// An enum that a row holds as a name.
pub trait Word: Copy + 'static {
    /// Each variant and its name, in the order of their discriminants.
    const VARIANTS: &[Self];
    const NAMES: &[Name];

    fn name(self) -> Name;

    #[inline(always)]
    fn from_name(name: Name) -> Option<Self> {
        Self::VARIANTS.get(position(Self::NAMES, name)).copied()
    }

    /// The empty name stands for no word.
    fn name_or_empty(word: Option<Self>) -> Name {
        word.map_or(Name::EMPTY, Self::name)
    }
}

/// Past the end if `name` is not there.
#[inline(never)]
fn position(names: &[Name], name: Name) -> usize {
    names.iter().take_while(|&&other| other != name).count()
}

macro_rules! words {
    ($($type:ident { $($variant:ident => $name:path,)* })*) => {$(
        impl $crate::rows::words::Word for $type {
            const VARIANTS: &[Self] = &[$(Self::$variant,)*];
            const NAMES: &[::tic_core::Name] = &[$($name,)*];

            #[inline(always)]
            fn name(self) -> ::tic_core::Name {
                const { $(assert!(matches!(Self::VARIANTS[Self::$variant as usize], Self::$variant));)* }
                Self::NAMES[self as usize]
            }
        }
    )*};
}
pub(crate) use words;

words! {
    Level {
        Random => level::RANDOM,
        Easy => level::EASY,
        Medium => level::MEDIUM,
        Hard => level::HARD,
        Master => level::MASTER,
    }
    Rule {
        Freestyle => rule::FREESTYLE,
        Exact => rule::EXACT,
    }
    Choice {
        X => choice::X,
        O => choice::O,
        Add => choice::ADD,
    }
}

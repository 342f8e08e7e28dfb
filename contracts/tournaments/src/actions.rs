//! The contract's actions and their arguments, and the memos of transfers to it.

use crate::rows::Config;
use crate::terms::Announcement;
use tic_core::{Asset, Flag, Name, Text, Unaligned, actions, fixed, name, record};

pub const LOG_END: Name = name!("logend");

actions! {
    pub enum Action<'a> {
        /// Needs the contract's authority.
        "setconfig" => SetConfig(&'a mut Config),
        /// Needs the organiser's authority. Returns the id.
        "announce" => Announce(Announcement<'a>) -> u64,
        /// Needs the authority of `by`.
        "enter" => Enter(&'a mut Actor),
        /// Needs the authority of `by`.
        "withdraw" => Withdraw(&'a mut Actor),
        /// Needs the organiser's authority.
        "admit" => Admit(Admit<'a>),
        /// Needs the organiser's authority.
        "cancel" => Cancel(&'a mut Id),
        /// Needs no authority. `by` is there for the relay, which bills their allowance.
        "advance" => Advance(&'a mut Actor),
        /// Needs the authority of `by`.
        "claim" => Claim(&'a mut Actor),
        /// Needs the organiser's authority.
        "remove" => Remove(&'a mut Id),
        /// Only the contract sends it, inline.
        "logend" => LogEnd(LogEnd<'a>),
    }
}

fixed! {
    pub struct Id {
        pub id: u64,
    }

    pub struct Actor {
        pub id: u64,
        pub by: Name,
    }
}

record! {
    pub struct Admit<'a> {
        pub id: u64,
        pub players: &'a mut [Unaligned<Name>],
        pub admitted: Flag,
    }

    /// The lists are by seed. With 128 players it stays under 4 KiB, some chains' limit on an
    /// inline action.
    pub struct LogEnd<'a> {
        pub id: u64,
        pub organiser: Name,
        pub title: Text<'a>,
        pub status: Name,
        pub reason: Name,
        pub pot: Asset,
        pub players: &'a mut [Unaligned<Name>],
        pub ranks: &'a mut [Unaligned<u8>],
        pub points: &'a mut [Unaligned<u16>],
        /// In the pot's smallest unit.
        pub prizes: &'a mut [Unaligned<i64>],
    }
}

/// What a transfer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memo {
    Enter(u64),
    Prize(u64),
    /// Makes good what the account's own keys have moved away.
    Refill,
}

impl Memo {
    pub fn parse(memo: Text<'_>) -> Option<Self> {
        let (word, digits) = memo.0.trim_ascii().split_at_checked(6)?;
        let id = digits.iter().try_fold(0_u64, |id, &digit| {
            let value = char::from(digit).to_digit(10)?;
            id.checked_mul(10)?.checked_add(value.into())
        })?;
        match word {
            b"enter " => Some(Self::Enter(id)),
            b"prize " => Some(Self::Prize(id)),
            b"refill" if digits.is_empty() => Some(Self::Refill),
            _ => None,
        }
    }
}

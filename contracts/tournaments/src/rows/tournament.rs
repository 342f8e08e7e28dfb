//! A tournament's own row.

use crate::terms::Announcement;
use tic_core::{Asset, Flag, Millis, Name, Seconds, fixed, name, record};
use tic_view::Round;

pub mod status {
    use super::{Name, name};

    pub const OPEN: Name = name!("open");
    pub const RUNNING: Name = name!("running");
    pub const FINISHED: Name = name!("finished");
    pub const CANCELLED: Name = name!("cancelled");
}

/// Why a tournament ended.
pub mod reason {
    use super::{Name, name};

    pub const COMPLETE: Name = name!("complete");
    /// A set did not start within its window.
    pub const MISSED: Name = name!("missed");
    /// A game's row was gone before its result was recorded.
    pub const LOST: Name = name!("lost");
    pub const TOO_FEW: Name = name!("toofew");
    /// It ran to its end, and nobody played or resigned.
    pub const UNPLAYED: Name = name!("unplayed");
    pub const ORGANISER: Name = name!("organiser");
}

record! {
    pub struct Tournament<'a> {
        pub state: &'a mut State,
        pub announcement: Announcement<'a>,
    }
}

fixed! {
    pub struct State {
        pub id: u64,
        pub status: Name,
        pub reason: Name,
        pub entrants: u8,
        /// 0 until the start.
        pub total_rounds: u8,
        pub rounds_paired: u8,
        pub sets_begun: u8,
        pub sets_counted: u8,
        /// When the next set is due. Zero from when all its boards have started until it is counted.
        pub next_set: Seconds,
        /// When `advance` next has work, unless a game ends or is overdue first. Zero is no such time.
        pub due: Seconds,
        /// The latest ending recorded in the present set.
        pub last_result: Seconds,
        pub ended: Seconds,
        /// It has ended, its games are closed, and all that it owes was sent if that was safe.
        pub settled: Flag,
        pub pot: Asset,
        /// The organiser's part of the pot.
        pub sponsored: Asset,
        pub organiser_owed: Asset,
        /// How far the payout has got through the entrants, and then the organiser.
        pub payees_tried: u8,
        /// Its rows in `reserve` and in `admissions`.
        pub reserved: u8,
        pub listed: u16,
    }
}

/// The ranges of [`Tournament::lobby_key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Open = 1,
    Running,
    /// Ended, with work left for `advance`.
    Settling,
    Settled,
}

impl Group {
    pub const fn first_key(self) -> u64 {
        (self as u64) << 56
    }
}

impl State {
    pub fn has_ended(&self) -> bool {
        matches!(self.status, status::FINISHED | status::CANCELLED)
    }

    /// The round and the game of the last set that was begun, both from 0.
    pub fn present_set(&self, games: u8) -> Option<(usize, usize)> {
        let set = self.sets_begun.checked_sub(1)?;
        Some(((set / games).into(), (set % games).into()))
    }

    /// Whether `advance` has work. `in_play` has the game's row, or `None`, for each of the present
    /// set's [`games_in_play`](super::RoundRow::games_in_play).
    pub fn is_due(&self, now: Millis, mut in_play: impl Iterator<Item = Option<Round>>) -> bool {
        let goes_on = |row: Round| !row.is_over() && !row.clock.is_overdue(now);
        (1..=now.seconds().0).contains(&{ self.due.0 })
            || !in_play.all(|row| row.is_some_and(goes_on))
    }

    pub fn group(&self) -> Group {
        match self.status {
            status::OPEN => Group::Open,
            status::RUNNING => Group::Running,
            _ if self.settled.is_set() => Group::Settled,
            _ => Group::Settling,
        }
    }
}

impl Tournament<'_> {
    /// The group, then the start or, once it has ended, the end. The id's low bits let clients page.
    pub fn lobby_key(&self) -> u64 {
        let state = &*self.state;
        let time = if state.has_ended() {
            state.ended
        } else {
            self.announcement.terms.starts
        };
        state.group().first_key() | u64::from(time.0) << 24 | state.id & 0xff_ffff
    }

    /// The organiser's name, plus one once it has ended. No account has such a name.
    pub fn organiser_key(&self) -> u64 {
        self.announcement.organiser.raw() + u64::from(self.state.has_ended())
    }
}

//! What an organiser announces, and which terms are allowed.

use crate::competition::{Format, MAX_PLAYERS, berger};
use crate::error::{Error, Refusal, Result};
use tic_core::{Asset, Name, Seconds, Text, Unaligned, ensure, fixed, name, record};
use tic_view::terms::PairTerms;

pub const SWISS: Name = name!("swiss");
pub const ROUND_ROBIN: Name = name!("roundrobin");

pub mod admission {
    use super::{Name, name};

    pub const OPEN: Name = name!("open");
    pub const MEMBERS: Name = name!("members");
    pub const INVITED: Name = name!("invited");
}

const DAY: u32 = 86_400;
const SHORTEST_WINDOW_SECONDS: u32 = 15 * 60;

record! {
    pub struct Announcement<'a> {
        pub organiser: Name,
        pub title: Text<'a>,
        pub terms: &'a mut Terms,
        /// Percentages of the pot, from first place down.
        pub prizes: &'a mut [Unaligned<u8>],
    }
}

fixed! {
    pub struct Terms {
        pub format: Name,
        /// 0 in a round robin.
        pub rounds: u8,
        /// For each pairing.
        pub games: u8,
        pub max_players: u8,
        pub admission: Name,
        pub starts: Seconds,
        pub break_seconds: u32,
        pub game: PairTerms,
        pub fee: Asset,
    }
}

impl Announcement<'_> {
    /// # Errors
    /// The first term that is not allowed.
    pub fn check(&self, now: Seconds, max_fee: Asset) -> Result<(), Refusal> {
        let fits = matches!(self.title.0.len(), 1..=100);
        ensure(fits && self.title.is_utf8(), Error::BadTitle)?;
        self.terms.check_event(now)?;
        self.terms.game.check().map_err(Refusal::Terms)?;

        let Asset { amount, symbol } = self.terms.fee;
        ensure(symbol == max_fee.symbol, Error::FeeSymbol)?;
        ensure((0..=max_fee.amount).contains(&amount), Error::BadFee)?;
        let prizes = || self.prizes.iter().map(|percent| u32::from(percent.0));
        let is_ladder = prizes().rev().is_sorted() && prizes().all(|percent| percent != 0);
        let is_whole = self.prizes.len() <= 8 && prizes().sum::<u32>() == 100;
        Ok(ensure(is_ladder && is_whole, Error::BadPrizes)?)
    }
}

impl Terms {
    pub fn format(&self) -> Format {
        if self.format == SWISS {
            Format::Swiss
        } else {
            Format::RoundRobin
        }
    }

    /// The boards of a full field.
    pub fn boards(&self) -> u8 {
        self.max_players / 2
    }

    pub fn rounds_for(&self, players: u8) -> u8 {
        match self.format() {
            Format::Swiss => self.rounds,
            Format::RoundRobin => berger::rounds(players.into()) as u8,
        }
    }

    /// How long after it is due a set may still start.
    pub fn window_seconds(&self) -> u32 {
        SHORTEST_WINDOW_SECONDS.max(self.game.first_turn_seconds())
    }

    pub fn is_for_members(&self) -> bool {
        self.admission == admission::MEMBERS || self.game.rated.is_set()
    }

    fn check_event(&self, now: Seconds) -> Result {
        let players = usize::from(self.max_players);
        match self.format {
            SWISS => {
                ensure(matches!(players, 2..=MAX_PLAYERS), Error::BadSwissPlayers)?;
                ensure(matches!(self.rounds, 1..=15), Error::BadSwissRounds)
            }
            ROUND_ROBIN => {
                ensure(matches!(players, 2..=24), Error::BadRoundRobinPlayers)?;
                ensure(self.rounds == 0, Error::BadRoundRobinRounds)
            }
            _ => Err(Error::BadFormat),
        }?;
        ensure(matches!(self.games, 1 | 2 | 4), Error::BadGames)?;
        use admission::{INVITED, MEMBERS, OPEN};
        let is_known = matches!(self.admission, OPEN | MEMBERS | INVITED);
        ensure(is_known, Error::BadAdmission)?;
        let soon = now.0..=now.0 + 90 * DAY;
        ensure(soon.contains(&{ self.starts.0 }), Error::BadStart)?;
        ensure(matches!(self.break_seconds, 60..=604_800), Error::BadBreak)
    }
}

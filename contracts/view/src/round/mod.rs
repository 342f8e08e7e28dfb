//! A game as types, and all that can be asked of it.

mod clock;
mod paired;
mod reading;
mod seat;
mod verdict;

pub use clock::Clock;
pub use seat::{BySeat, Seat};
pub use verdict::{Outcome, Payout, Reason};

use crate::error::{Error, Result};
use crate::rows::Pairing;
use crate::rows::words::{first, words};
use tic_core::{Millis, Name, Seconds, ensure};
use tic_rules::swap2::{Due, Role, Swap2};
use tic_rules::{Level, Rule, Shape};

/// How long a match's result between people stays, so that both see it.
const RESULT_SECONDS: u32 = 60;

/// All of a game but its stones.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub game_id: u64,
    pub number: u32,
    /// The challenger is empty while the seat is open.
    pub players: BySeat<Name>,
    pub shape: Shape,
    pub rule: Rule,
    pub first: First,
    pub bot: Option<Level>,
    pub rated: bool,
    /// The seat opens again if whoever took it leaves early.
    pub open_seat: bool,
    /// Only a match has one.
    pub series: Option<Series>,
    /// Only a paired match has one.
    pub pairing: Option<Pairing>,

    pub phase: Phase,
    /// Who places the first stone.
    pub opener: Option<Seat>,
    /// Who owns the first stone, which a swap changes.
    pub starter: Option<Seat>,
    pub turn: Option<Seat>,
    pub stones: u16,
    /// `None` in a free opening.
    pub swap2: Option<Swap2>,
    pub draw_offer: Option<Seat>,
    pub clock: Clock,
    /// Whose records count this round as open.
    pub entered: BySeat<bool>,

    pub seed: u64,
    /// Oracle requests whose answers are no longer wanted.
    pub given_up: u16,
    pub retries: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person is on turn.
    Playing,
    /// A game of `newgame` that nobody has joined.
    SeatOpen,
    /// A match that nobody has accepted.
    Offered,
    AwaitingToss,
    /// The classic bot is on turn and needs a value from the oracle.
    AwaitingBot,
    Over(Outcome, Reason),
}

/// Who opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Toss,
    Host,
    Challenger,
}

words! {
    First {
        Toss => first::TOSS,
        Host => first::HOST,
        Challenger => first::CHALLENGER,
    }
}

/// What lasts from one match to its rematch, or from one taker of its seat to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Series {
    pub half_points: BySeat<u16>,
    pub barred: Name,
}

impl Round {
    pub fn is_match(&self) -> bool {
        self.series.is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(..))
    }

    /// It ended in a win or a draw.
    pub fn has_result(&self) -> bool {
        matches!(self.phase, Phase::Over(Outcome::Win(_) | Outcome::Draw, _))
    }

    pub fn awaits_oracle(&self) -> bool {
        matches!(self.phase, Phase::AwaitingToss | Phase::AwaitingBot)
    }

    /// Both players have placed a stone or chosen.
    pub fn is_under_way(&self) -> bool {
        self.swap2
            .map_or(self.stones >= 2, |swap2| swap2.first.is_some())
    }

    /// Whether the seat opens again if whoever took it leaves now. Not while the host is choosing
    /// a side: `choose` names no round, so it could land on the next taker's stones.
    pub fn may_reopen(&self) -> bool {
        let host_is_choosing = self.is_choice_due() && self.turn == Some(Seat::Host);
        self.open_seat && !self.is_under_way() && !host_is_choosing
    }

    /// The bot that takes a fresh oracle value for every move.
    pub fn has_classic_bot(&self) -> bool {
        self.bot == Some(Level::Random) && self.shape.size() == 3
    }

    pub fn is_bots_turn(&self) -> bool {
        self.bot.is_some() && self.turn == Some(Seat::Challenger)
    }

    pub fn is_choice_due(&self) -> bool {
        self.swap2
            .is_some_and(|swap2| matches!(swap2.due(self.stones), Due::Choice(_)))
    }

    /// The one fair game that the ladder rates.
    pub fn is_ladder_game(&self) -> bool {
        let five_on_15 = (self.shape.size(), self.shape.win_length()) == (15, 5);
        self.rated && five_on_15 && self.rule == Rule::Exact && self.swap2.is_some()
    }

    /// The first second at which a game that is over can be closed.
    pub fn closable_from(&self) -> Seconds {
        let is_news = self.is_match() && self.has_result() && self.bot.is_none();
        Seconds(self.clock.since.0 + if is_news { RESULT_SECONDS } else { 0 })
    }

    /// The first second at which `sweep` settles it.
    pub fn dead_from(&self, keep_seconds: u32) -> Seconds {
        Seconds(self.clock.since.0.max(self.clock.deadline.0) + keep_seconds)
    }

    /// Whether `sweep` would change it. A paired match is settled, and left for `pairer` to read.
    pub fn is_sweepable(&self, now: Millis, keep_seconds: u32, pairer: Name) -> bool {
        now.seconds().0 >= self.dead_from(keep_seconds).0
            && !(self.is_over() && self.is_paired_by(pairer))
    }

    pub fn is_paired_by(&self, pairer: Name) -> bool {
        self.pairing
            .as_ref()
            .is_some_and(|pairing| pairing.pairer == pairer)
    }

    /// The bot's account is no player: whoever holds its keys cannot act for it.
    pub fn seat_of(&self, account: Name) -> Result<Seat> {
        if account == self.players[Seat::Host] {
            return Ok(Seat::Host);
        }
        let is_challenger = account == self.players[Seat::Challenger] && self.bot.is_none();
        ensure(is_challenger, Error::NotAPlayer)?;
        Ok(Seat::Challenger)
    }

    /// Refuses, with the cause, an offer that stands or that came to nothing.
    pub fn check_accepted(&self) -> Result {
        match self.phase {
            Phase::Offered => Err(Error::NotAccepted),
            Phase::Over(_, Reason::Withdrawn | Reason::Declined) => Err(Error::OfferEnded),
            _ => Ok(()),
        }
    }

    /// The owner of the next stone. Stones alternate throughout, whoever places them.
    pub fn next_stones_owner(&self) -> Seat {
        let starter = self.starter.unwrap_or(Seat::Host);
        if self.stones.is_multiple_of(2) {
            starter
        } else {
            starter.other()
        }
    }

    /// Who must place the next stone, or choose.
    pub fn next_to_act(&self) -> Seat {
        match self.swap2 {
            None => self.next_stones_owner(),
            Some(swap2) => {
                let (Due::Stone(role) | Due::Choice(role)) = swap2.due(self.stones);
                self.seat_in(role)
            }
        }
    }

    pub fn seat_in(&self, role: Role) -> Seat {
        let opener = self.opener.unwrap_or(Seat::Host);
        if role == Role::Opener {
            opener
        } else {
            opener.other()
        }
    }
}

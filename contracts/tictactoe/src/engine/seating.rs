//! How a round begins: who takes a seat, and who opens.

use super::randomness::CLASSIC_REPLIES;
use super::{Charge, Effect, Purpose, RowFate, Step, clock};
use crate::error::{Error, Result};
use tic_core::{Name, Unaligned, ensure};
use tic_rules::swap2::Swap2;
use tic_view::{First, Phase, Seat, visitor};

impl Step<'_> {
    pub(super) fn create(&mut self, may_toss: bool) -> Result {
        self.report.row = RowFate::Created;
        self.clear_for_next_round();
        let round = &*self.game.round;
        if round.pairing.is_some() {
            self.open_with(Seat::Host);
            return self.go_on();
        }
        let is_agreed = match round.is_match() {
            true => round.bot.is_some(),
            false => !round.open_seat,
        };
        if is_agreed {
            return self.start(Seat::Host, may_toss);
        }
        self.enter_new_round(Seat::Host, 0);
        Ok(())
    }

    pub(super) fn join(&mut self, by: Name) -> Result {
        let round = &*self.game.round;
        ensure(!round.is_match(), Error::UseAccept)?;
        ensure(round.phase == Phase::SeatOpen, Error::NoOpenSeat)?;
        self.take_seat(by, true)
    }

    pub(super) fn accept(&mut self, by: Name, may_toss: bool) -> Result {
        let round = &*self.game.round;
        let series = round.series.ok_or(Error::NotAMatch)?;
        if round.phase != Phase::Offered {
            round.check_accepted()?;
            return Err(Error::AlreadyAccepted);
        }
        let is_invited =
            by == round.players[Seat::Challenger] || (round.open_seat && !visitor::is_visitor(by));
        ensure(is_invited, Error::NotTheChallenger)?;
        ensure(by != series.barred, Error::SeatBarred)?;
        self.take_seat(by, may_toss)
    }

    pub(super) fn restart(&mut self, by: Name) -> Result {
        let round = &*self.game.round;
        let seat = round.seat_of(by)?;
        ensure(!round.is_match(), Error::UseRematch)?;
        let starter = round.starter.ok_or(match round.phase {
            Phase::SeatOpen => Error::SeatOpen,
            Phase::Over(..) => Error::NeverTossed,
            _ => Error::TossPending,
        })?;
        // Resetting the clock would let a stranger sit on the seat at no cost to their daily limit.
        let squats = seat == Seat::Challenger && !round.is_over() && round.may_reopen();
        ensure(!squats, Error::JoinerRestartsEarly)?;
        // A player who lost the toss cannot get the first move by restarting at once.
        let opener = if round.is_under_way() {
            Seat::Host
        } else {
            starter
        };
        self.abandon(seat);
        if self.game.round.has_result() {
            // Or the loser could wipe the result and its chat by leaving the next round at once.
            self.game.round.open_seat = false;
        }
        self.clear_for_next_round();
        self.begin(seat, Some(opener))
    }

    fn take_seat(&mut self, by: Name, may_toss: bool) -> Result {
        let players = &mut self.game.round.players;
        ensure(by != players[Seat::Host], Error::OwnOpponent)?;
        players[Seat::Challenger] = by;
        if self.game.round.number > 1 {
            self.emit(Effect::TiedUpSeat(Error::SeatForMembers));
        }
        self.start(Seat::Challenger, may_toss)
    }

    /// Begins as the terms say, except that no spent budget keeps a match from starting.
    fn start(&mut self, by: Seat, may_toss: bool) -> Result {
        let round = &*self.game.round;
        let opener = match round.first {
            First::Toss if may_toss || !round.is_match() => None,
            First::Toss => Some(by.other()),
            First::Host => Some(Seat::Host),
            First::Challenger => Some(Seat::Challenger),
        };
        self.begin(by, opener)
    }

    /// Begins the round at the expense of `by`, with a toss unless the opener is given.
    fn begin(&mut self, by: Seat, opener: Option<Seat>) -> Result {
        let classic = self.game.round.has_classic_bot();
        let asks_now = opener.is_none_or(|seat| classic && seat == Seat::Challenger);
        let replies = if classic { CLASSIC_REPLIES } else { 0 };
        self.enter_new_round(by, u8::from(asks_now) + replies);
        match opener {
            None => self.ask_oracle(Phase::AwaitingToss),
            Some(seat) => {
                self.open_with(seat);
                self.go_on()
            }
        }
    }

    fn enter_new_round(&mut self, seat: Seat, requests: u8) {
        self.enter(seat);
        let purpose = Purpose::NewRound;
        self.emit(Effect::Charged(Charge {
            seat,
            requests,
            purpose,
        }));
    }

    pub(super) fn enter(&mut self, seat: Seat) {
        let round = &mut *self.game.round;
        // A visitor has no account to hold a record.
        if !round.entered[seat] && !visitor::is_visitor(round.players[seat]) {
            round.entered[seat] = true;
            self.emit(Effect::Entered(seat));
        }
    }

    pub(super) fn open_with(&mut self, opener: Seat) {
        let round = &mut *self.game.round;
        (round.opener, round.starter, round.turn) = (Some(opener), Some(opener), Some(opener));
        round.phase = Phase::Playing;
        round.clock.since = self.now.seconds();
    }

    /// Leaves the game waiting for its challenger.
    pub(super) fn clear_for_next_round(&mut self) {
        self.game.cells.fill(0);
        self.game.moves.fill(Unaligned(0));
        let round = &mut *self.game.round;
        round.number += 1;
        round.phase = if round.is_match() {
            Phase::Offered
        } else {
            Phase::SeatOpen
        };
        (round.opener, round.starter, round.turn) = (None, None, None);
        round.stones = 0;
        round.swap2 = round.swap2.map(|_| Swap2::default());
        round.retries = 0;
        clock::reset(&mut round.clock, self.now);
    }
}

//! How rounds end. Whatever the reason, they all go through [`Step::conclude`].

use super::{Effect, Ending, RowFate, Settlement, Step, clock};
use crate::error::{Error, Result};
use alloc::boxed::Box;
use tic_core::{Name, ensure};
use tic_view::{BySeat, Outcome, Phase, Reason, Seat, visitor};

impl Step<'_> {
    pub(super) fn abort(&mut self, by: Name) -> Result {
        let round = &*self.game.round;
        round.seat_of(by)?;
        ensure(round.pairing.is_none(), Error::Paired)?;
        ensure(round.is_over() || !round.is_under_way(), Error::UnderWay)?;
        self.resign(by)
    }

    pub(super) fn resign(&mut self, by: Name) -> Result {
        let round = &*self.game.round;
        let seat = round.seat_of(by)?;
        ensure(!round.is_over(), Error::RoundOver)?;
        // A host who has let the clock run out is gone, and their seat is not worth offering.
        let host_is_gone = round.clock.is_overdue(self.now) && round.turn == Some(Seat::Host);
        let walks_out = seat == Seat::Challenger && !host_is_gone;
        let reopens = walks_out && round.may_reopen();
        if walks_out && !reopens && round.open_seat && !round.is_under_way() {
            self.emit(Effect::TiedUpSeat(Error::HostIsChoosing));
        }
        let (outcome, reason) = self.verdict_on_leaving(seat);
        self.conclude(outcome, reason, reopens);
        Ok(())
    }

    pub(super) fn time_out(&mut self, by: Name) -> Result {
        let round = &*self.game.round;
        if visitor::is_visitor(by) {
            round.seat_of(by)?;
        }
        self.check_clock_runs()?;
        ensure(round.clock.is_overdue(self.now), Error::BeforeDeadline)?;
        let reopens = round.turn == Some(Seat::Challenger) && round.may_reopen();
        let (outcome, reason) = self.verdict_on_time();
        self.conclude(outcome, reason, reopens);
        Ok(())
    }

    pub(super) fn close(&mut self) -> Result {
        let round = &*self.game.round;
        if round.is_match() {
            ensure(
                round.is_over() || round.phase == Phase::Offered,
                Error::MatchInPlay,
            )?;
            let is_seen = self.now.seconds().0 >= round.closable_from().0;
            ensure(is_seen, Error::ResultTooFresh)?;
        }
        self.abandon(Seat::Host);
        self.report.row = RowFate::Removed;
        Ok(())
    }

    pub(super) fn sweep(&mut self, keep_seconds: u32, pairer: Name) {
        let round = &*self.game.round;
        if !round.is_sweepable(self.now, keep_seconds, pairer) {
            self.report.row = RowFate::Untouched;
            return;
        }
        if !round.is_paired_by(pairer) {
            self.report.row = RowFate::Removed;
        }
        if !round.is_over() {
            let (outcome, reason) = self.verdict_on_time();
            self.end(outcome, reason);
        }
    }

    /// `seat` walks away from the round, unless it is over.
    pub(super) fn abandon(&mut self, seat: Seat) {
        if !self.game.round.is_over() {
            let (outcome, reason) = self.verdict_on_leaving(seat);
            self.end(outcome, reason);
        }
    }

    /// Whoever leaves loses, unless the clock has decided the round already.
    fn verdict_on_leaving(&self, seat: Seat) -> (Outcome, Reason) {
        let round = &*self.game.round;
        match (round.phase, seat) {
            _ if round.clock.is_overdue(self.now) => self.verdict_on_time(),
            (Phase::Offered, Seat::Host) => (Outcome::Aborted, Reason::Withdrawn),
            (Phase::Offered, Seat::Challenger) => (Outcome::Aborted, Reason::Declined),
            _ => (Outcome::Win(seat.other()), Reason::Resigned),
        }
    }

    /// Time is up. Nobody is to blame for a wait, nor for not moving against the classic bot,
    /// where the oracle's refusal reverts the move.
    fn verdict_on_time(&self) -> (Outcome, Reason) {
        let round = &*self.game.round;
        let is_to_blame =
            round.phase == Phase::Playing && round.is_under_way() && !round.has_classic_bot();
        match round.turn {
            Some(late) if is_to_blame => (Outcome::Win(late.other()), Reason::Timeout),
            _ => (Outcome::Aborted, Reason::Expired),
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome, reason: Reason) {
        self.conclude(outcome, reason, false);
    }

    /// Ends the round as given if it is under way, and aborts it otherwise. If it `reopens`, the
    /// host gets their open seat back.
    fn conclude(&mut self, outcome: Outcome, reason: Reason, reopens: bool) {
        let unsent_requests = self.unsent_requests(reason);
        let round = &mut *self.game.round;
        let (on_turn, deadline) = (round.turn.unwrap_or(Seat::Host), round.clock.deadline);
        let (is_late, is_early) = (round.clock.is_overdue(self.now), !round.is_under_way());
        let to_blame = if is_late {
            Some(on_turn)
        } else {
            outcome.winner().map(Seat::other)
        };
        let (outcome, reason) = if outcome == Outcome::Aborted || !is_early {
            (outcome, reason)
        } else {
            (Outcome::Aborted, Reason::Aborted)
        };
        let was_started = !matches!(round.phase, Phase::SeatOpen | Phase::Offered);
        round.given_up += u16::from(round.awaits_oracle());
        round.phase = Phase::Over(outcome, reason);
        round.draw_offer = None;
        clock::stop(&mut round.clock, on_turn, self.now);
        if let Some(pairing) = &mut round.pairing {
            if let Some(seat) = to_blame.filter(|_| is_early) {
                pairing.forfeit = round.players[seat];
            }
            // The pairer times its next games from this, so a slow `timeout` must not move it.
            if is_late {
                round.clock.since = deadline;
            }
        }
        if let Some(series) = &mut round.series {
            for seat in Seat::BOTH {
                let earned = if outcome == Outcome::Win(seat) {
                    2
                } else {
                    u16::from(outcome == Outcome::Draw)
                };
                series.half_points[seat] = series.half_points[seat].saturating_add(earned);
            }
        }

        // A host who goes on waiting for an opponent keeps their open round.
        let host_stays = reopens && round.entered[Seat::Host];
        let ending = Box::new(Ending {
            settlement: Settlement {
                outcome,
                released: BySeat([
                    round.entered[Seat::Host] && !host_stays,
                    round.entered[Seat::Challenger],
                ]),
                rated: round.rated,
                on_ladder: round.is_ladder_game(),
                unsent_requests,
            },
            round: *round,
            cells: self.game.cells.to_vec(),
            moves: self.game.moves[..round.stones.into()].to_vec(),
            was_started,
        });
        round.entered = BySeat([host_stays, false]);
        self.emit(Effect::Ended(ending));
        if reopens {
            self.reopen();
        }
    }

    fn reopen(&mut self) {
        let round = &mut *self.game.round;
        let leaver = core::mem::take(&mut round.players[Seat::Challenger]);
        if let Some(series) = &mut round.series {
            series.barred = leaver;
        }
        self.clear_for_next_round();
        self.report.row = RowFate::Reopened;
    }
}

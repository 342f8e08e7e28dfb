//! The end: who is owed what, and sending it.

use super::attendance::Attendance;
use super::{Effect, Step};
use crate::competition::prizes;
use crate::error::{Error, Result};
use crate::rows::{reason, status};
use alloc::vec::Vec;
use tic_core::{Asset, Flag, Name, Seconds, ensure};

impl Step<'_> {
    pub fn cancel(&mut self) -> Result {
        self.check_not_ended()?;
        ensure(!self.has_started(), Error::Started)?;
        self.state.due = Seconds(0);
        self.end(reason::ORGANISER);
        self.settle(0);
        Ok(())
    }

    /// Strikes out what the rows owe `creditor`, and returns it.
    pub fn take_owed(&mut self, creditor: Name) -> i64 {
        let as_entrant = self
            .seed_of(creditor)
            .map(|seed| &mut self.entries[seed].owed);
        let as_organiser = (creditor == self.organiser).then_some(&mut self.state.organiser_owed);
        let strike = |owed: &mut Asset| core::mem::replace(owed, Asset::new(0, owed.symbol)).amount;
        as_entrant.into_iter().chain(as_organiser).map(strike).sum()
    }

    /// Turns the pot into debts: prizes if anybody came to a game that counts, else refunds.
    pub(super) fn end(&mut self, why: Name) {
        self.state.reason = why;
        let attendance = self.attendance();
        if attendance.iter().any(|it| it.has_contested) {
            self.state.status = status::FINISHED;
            self.rank(self.state.sets_counted);
            if why != reason::COMPLETE {
                self.refund_latecomers(&attendance);
            }
            self.award_prizes(&attendance);
        } else {
            self.state.status = status::CANCELLED;
            if why == reason::COMPLETE {
                self.state.reason = reason::UNPLAYED;
            }
            for entry in &mut self.entries {
                entry.owed = self.terms.fee;
            }
            self.state.organiser_owed = self.state.sponsored;
        }
        self.state.ended = Seconds(self.now);
        self.state.next_set = Seconds(0);
        self.state.reserved = 0;
        self.effects.push(Effect::Ended);
    }

    /// Tries each payee once. Whoever cannot safely be paid is left to claim.
    pub(super) fn settle(&mut self, games_stored: u8) {
        while self.state.payees_tried <= self.state.entrants {
            let (payee, owed) = match self.entries.get(usize::from(self.state.payees_tried)) {
                Some(entry) => (entry.player, entry.owed),
                None => (self.organiser, self.state.organiser_owed),
            };
            if owed.amount != 0 && self.world.can_pay(payee, payee == self.signer) {
                if !self.has_room() {
                    return;
                }
                let amount = self.take_owed(payee);
                self.attempt(Effect::Pay { payee, amount });
            }
            self.state.payees_tried += 1;
        }
        self.state.settled = Flag::new(games_stored == 0);
    }

    /// Those whom an early end has left without a round take no part in the pot.
    fn refund_latecomers(&mut self, attendance: &[Attendance]) {
        for (entry, attendance) in self.entries.iter_mut().zip(attendance) {
            if entry.entered.0 >= self.terms.starts.0 && !attendance.was_seated {
                entry.owed = self.terms.fee;
                self.state.pot.amount -= self.terms.fee.amount;
            }
        }
    }

    fn award_prizes(&mut self, attendance: &[Attendance]) {
        let mut ranks = Vec::new();
        for (entry, attendance) in self.entries.iter_mut().zip(attendance) {
            entry.played = Flag::new(attendance.qualifies());
            ranks.push(attendance.qualifies().then_some(entry.rank));
        }
        let shares = prizes::share(self.state.pot.amount as u64, &self.prizes, &ranks);
        for (entry, share) in self.entries.iter_mut().zip(shares) {
            entry.prize.amount = share as i64;
            entry.owed.amount += share as i64;
        }
    }
}

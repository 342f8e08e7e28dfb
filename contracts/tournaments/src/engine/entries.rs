//! Who takes part: entering, withdrawing and being removed, and the money that goes with it.

use super::{Effect, Step};
use crate::competition::Format;
use crate::error::{Error, Result};
use crate::rows::{Entry, presence, status};
use crate::terms::admission;
use tic_core::{Name, Seconds, ensure};

/// Somebody who asks to enter, and what the game and the organiser say of them.
pub struct Applicant {
    pub name: Name,
    /// What came with the request.
    pub paid: i64,
    /// Why the game would keep them out.
    pub objection: Option<Error>,
    pub is_member: bool,
    pub is_admitted: Option<bool>,
}

impl Step<'_> {
    pub fn enter(&mut self, applicant: &Applicant) -> Result {
        self.check_not_ended()?;
        if let Some(seed) = self.seed_of(applicant.name) {
            return self.come_back(seed, applicant.paid);
        }
        ensure(self.takes_entries(), Error::EntryClosed)?;
        applicant.objection.map_or(Ok(()), Err)?;
        ensure(applicant.is_admitted != Some(false), Error::Removed)?;
        let needs_invitation = self.terms.admission == admission::INVITED;
        ensure(
            !needs_invitation || applicant.is_admitted.is_some(),
            Error::NotInvited,
        )?;
        ensure(
            applicant.is_member || !self.terms.is_for_members(),
            Error::MembersOnly,
        )?;
        ensure(self.state.entrants < self.terms.max_players, Error::Full)?;
        let fee = self.terms.fee.amount;
        ensure(applicant.paid != 0 || fee == 0, Error::FeeNeeded)?;
        ensure(applicant.paid == fee, Error::WrongFee)?;

        self.state.pot.amount += fee;
        self.state.entrants += 1;
        self.entries.push(Entry {
            player: applicant.name,
            rating: self.world.rating(applicant.name),
            entered: Seconds(self.now),
            presence: presence::PRESENT,
            ..Entry::vacant(self.state, self.state.entrants)
        });
        if self.state.status == status::RUNNING {
            self.rank_whole_rounds();
        }
        Ok(())
    }

    pub fn sponsor(&mut self, from: Name, amount: i64) -> Result {
        self.check_not_ended()?;
        ensure(from == self.organiser, Error::NotOrganiser)?;
        self.state.pot.amount += amount;
        self.state.sponsored.amount += amount;
        Ok(())
    }

    pub fn withdraw(&mut self, player: Name) -> Result {
        self.check_not_ended()?;
        let seed = self.seed_of(player).ok_or(Error::NotEntered)?;
        if self.has_started() {
            ensure(self.entries[seed].is_present(), Error::AlreadyAbsent)?;
            self.entries[seed].presence = presence::ABSENT;
        } else {
            self.free_place(seed);
        }
        Ok(())
    }

    /// Removes those of `players` who have entered, unless they are `admitted`.
    pub fn admit(&mut self, players: impl Iterator<Item = Name>, admitted: bool) -> Result {
        self.check_not_ended()?;
        if admitted {
            return Ok(());
        }
        let has_pot = self.state.pot.amount != 0;
        ensure(!(self.has_started() && has_pot), Error::PotAtStake)?;
        for player in players {
            match self.seed_of(player) {
                Some(seed) if self.has_started() => self.entries[seed].presence = presence::REMOVED,
                Some(seed) => self.free_place(seed),
                None => {}
            }
        }
        Ok(())
    }

    pub(super) fn seed_of(&self, player: Name) -> Option<usize> {
        self.entries.iter().position(|entry| entry.player == player)
    }

    pub(super) fn check_not_ended(&self) -> Result {
        ensure(!self.state.has_ended(), Error::Over)
    }

    fn come_back(&mut self, seed: usize, paid: i64) -> Result {
        let entry = &mut self.entries[seed];
        ensure(!entry.is_present(), Error::AlreadyEntered)?;
        ensure(entry.presence != presence::REMOVED, Error::Removed)?;
        ensure(paid == 0, Error::PaidAlready)?;
        entry.presence = presence::PRESENT;
        Ok(())
    }

    /// Nobody pays into a tournament that its next `advance` must end.
    fn takes_entries(&self) -> bool {
        match self.terms.format() {
            Format::RoundRobin => !self.has_started(),
            Format::Swiss => {
                2 * self.state.rounds_paired < self.terms.rounds && !self.has_missed_window()
            }
        }
    }

    fn free_place(&mut self, seed: usize) {
        let (payee, amount) = (self.entries.remove(seed).player, self.terms.fee.amount);
        self.state.entrants -= 1;
        self.state.pot.amount -= amount;
        if amount != 0 {
            self.effects
                .push(if self.world.can_pay(payee, payee == self.signer) {
                    Effect::Pay { payee, amount }
                } else {
                    Effect::Owe { payee, amount }
                });
        }
    }
}

//! The organiser's actions, which are the ones that make and delete a tournament's rows.

use super::{Contract, Host};
use crate::actions::Admit;
use crate::engine::Surroundings;
use crate::error::{Error, Refusal, Result};
use crate::rows::tables::{Admissions, Entries, Rounds, Tournaments};
use crate::rows::{Admission, Entry, RoundRow, State, Tournament, part_key, status};
use crate::terms::Announcement;
use bytemuck::bytes_of_mut;
use tic_core::store::{Schema, Stored};
use tic_core::{Name, Unaligned, encode, ensure, name};

const MAX_UNFINISHED: u32 = 3;
/// Bounds the work of `remove`.
const MAX_LISTED: u16 = 512;
const KEPT_SECONDS: u32 = 7 * 86_400;

impl<H: Host> Contract<H> {
    pub(super) fn announce(&self, announcement: Announcement<'_>) -> Result<(), Refusal> {
        let (organiser, terms) = (announcement.organiser, *announcement.terms);
        self.host.require_auth(organiser);
        self.check_may_announce(organiser)?;
        announcement.check(self.now().seconds(), self.config.max_fee)?;

        let mut ledger = self.ledger()?;
        let id = ledger.view().next_id;
        ledger.view().next_id += 1;
        ledger.view().tournaments += 1;
        ledger.save();

        let state = &mut State {
            id,
            status: status::OPEN,
            next_set: terms.starts,
            due: terms.starts,
            pot: self.money(0),
            sponsored: self.money(0),
            organiser_owed: self.money(0),
            reserved: terms.boards(),
            ..State::default()
        };
        for seed in 1..=terms.max_players {
            let place = &mut Entry::vacant(state, seed);
            let entries = self.host.table::<Entries>();
            entries.insert(part_key(id, seed), organiser, bytes_of_mut(place));
        }
        for number in 1..=terms.rounds_for(terms.max_players) {
            let round = &mut RoundRow::blank(&terms, number);
            let rounds = self.host.table_in::<Rounds>(id);
            rounds.insert(number.into(), organiser, round);
        }
        self.resize_reserve(state, &terms, 0);
        self.hold_spare();
        self.open_balance();
        let row = &mut encode(&Tournament {
            state,
            announcement,
        });
        self.host.table::<Tournaments>().insert(id, organiser, row);
        self.host.reply(&id.to_le_bytes());
        Ok(())
    }

    pub(super) fn admit(&self, admit: &Admit<'_>) -> Result {
        let (id, admitted) = (admit.id, admit.admitted);
        let (mut tournament, organiser) = self.signed_by_organiser(id)?;
        let players = || admit.players.iter().map(|&Unaligned(player)| player);
        let admissions = self.host.table_in::<Admissions>(id);
        for player in players() {
            ensure(self.host.is_account(player), Error::NoSuchPlayer)?;
            if let Some(mut listed) = admissions.find(player.raw()) {
                listed.view().admitted = admitted;
                listed.save();
            } else {
                let state = tournament.view().state;
                ensure(state.listed < MAX_LISTED, Error::ListFull)?;
                state.listed += 1;
                let row = &mut Admission { player, admitted };
                admissions.insert(player.raw(), organiser, bytes_of_mut(row));
            }
        }
        tournament.save();
        self.step(id, organiser, &mut |it| {
            it.admit(players(), admitted.is_set())
        })
    }

    pub(super) fn cancel(&self, id: u64) -> Result {
        let (_, organiser) = self.signed_by_organiser(id)?;
        self.step(id, organiser, &mut |step| step.cancel())
    }

    pub(super) fn remove(&self, id: u64) -> Result {
        let (mut tournament, organiser) = self.signed_by_organiser(id)?;
        let row = tournament.view();
        let (state, places) = (*row.state, row.announcement.terms.max_players);
        let is_old = state.has_ended() && self.now().seconds().0 >= state.ended.0 + KEPT_SECONDS;
        ensure(is_old, Error::RemoveTooSoon)?;
        ensure(state.settled.is_set(), Error::Unsettled)?;

        self.owe(id, organiser, state.organiser_owed.amount, organiser);
        for mut stored in (1..=places).map(|seed| self.place(id, seed)) {
            let entry = *stored.view();
            self.owe(id, entry.player, entry.owed.amount, organiser);
            stored.remove();
        }
        self.clear::<Rounds>(id);
        self.clear::<Admissions>(id);
        tournament.remove();
        let mut ledger = self.ledger()?;
        ledger.view().tournaments -= 1;
        ledger.save();
        Ok(())
    }

    fn check_may_announce(&self, organiser: Name) -> Result {
        ensure(self.is_pairer(), Error::NotPairer)?;
        ensure(self.may_call_game(), Error::NoCodePermission)?;
        let config = self.game_tables().config();
        ensure(config.is_some_and(|it| !it.paused.is_set()), Error::Paused)?;
        self.check_welcome(organiser)?;
        ensure(self.is_member(organiser), Error::OrganiserNotMember)?;
        let tournaments = self.host.table::<Tournaments>();
        let unfinished =
            tournaments.count(Tournaments::BY_ORGANISER, organiser.raw(), MAX_UNFINISHED);
        ensure(unfinished < MAX_UNFINISHED, Error::TooManyUnfinished)
    }

    /// Or else the first entrant would pay for the contract's balance row.
    fn open_balance(&self) {
        let contract = self.host.account();
        if self.balance(contract).is_none() {
            let open = [contract.raw(), self.config.max_fee.symbol.0, contract.raw()];
            let token = self.config.token_account;
            self.host
                .send(token, name!("open"), bytemuck::bytes_of(&open));
        }
    }

    fn signed_by_organiser(&self, id: u64) -> Result<(Stored<H, Tournaments>, Name)> {
        let mut tournament = self.tournament(id)?;
        let organiser = tournament.view().announcement.organiser;
        self.host.require_auth(organiser);
        Ok((tournament, organiser))
    }

    fn clear<T: Schema>(&self, scope: u64) {
        let table = self.host.table_in::<T>(scope);
        while let Some(row) = table.last_key().and_then(|key| table.find(key)) {
            row.remove();
        }
    }
}

//! A tournament through an action: load, step, store, send the effects.

use super::{Contract, Host};
use crate::actions::{LOG_END, LogEnd};
use crate::engine::{Effect, Step};
use crate::error::Result;
use crate::rows::tables::{Entries, Rounds};
use crate::rows::{Entry, Tournament, part_key};
use alloc::vec::Vec;
use bytemuck::bytes_of;
use tic_core::store::{Stored, damaged};
use tic_core::{Name, Unaligned, encode};
use tic_view::actions::{Actor, CLOSE, GameId, PAIR, Pair, TIMEOUT};

impl<H: Host> Contract<H> {
    /// `signer` is whose authority has been checked, or empty.
    pub(super) fn step(
        &self,
        id: u64,
        signer: Name,
        act: &mut dyn FnMut(&mut Step<'_>) -> Result,
    ) -> Result {
        let mut stored = self.tournament(id)?;
        let before = *stored.view().state;
        let mut places: Vec<_> = (1..=before.entrants).map(|it| self.place(id, it)).collect();
        // A step pairs one round at most, and edits no round before the present one.
        let rounds = self.host.table_in::<Rounds>(id);
        let numbers = 1..=u64::from(before.rounds_paired) + 1;
        let mut rounds: Vec<_> = numbers.filter_map(|number| rounds.find(number)).collect();

        let entries = places.iter_mut().map(|place| *place.view()).collect();
        let views = rounds.iter_mut().map(Stored::view).collect();
        let mut step = Step::new(self, signer, stored.view(), entries, views);
        act(&mut step)?;
        let (entries, effects) = (step.entries, step.effects);

        stored.save();
        let tournament = &stored.view();
        let state = &*tournament.state;
        let edited =
            usize::from(before.rounds_paired.saturating_sub(1))..state.rounds_paired.into();
        rounds[edited].iter_mut().for_each(Stored::save);
        places.extend((before.entrants..state.entrants).map(|taken| self.place(id, taken + 1)));
        for (place, seed) in places.iter_mut().zip(1..) {
            let entry = match entries.get(usize::from(seed) - 1) {
                Some(&entry) => Entry { seed, ..entry },
                None => Entry::vacant(state, seed),
            };
            if core::mem::replace(place.view(), entry) != entry {
                place.save();
            }
        }
        self.resize_reserve(state, tournament.announcement.terms, before.reserved);
        self.send_effects(tournament, &entries, &effects, signer)
    }

    pub(super) fn place(&self, id: u64, seed: u8) -> Stored<H, Entries> {
        let place = self.host.table().find(part_key(id, seed));
        place.unwrap_or_else(|| damaged())
    }

    fn send_effects(
        &self,
        tournament: &Tournament<'_>,
        entries: &[Entry],
        effects: &[Effect],
        signer: Name,
    ) -> Result {
        if !effects.is_empty() {
            self.release_spare();
        }
        let (id, by) = (tournament.state.id, self.host.account());
        let call_game = |action, data: &[u8]| self.host.send(self.config.game, action, data);
        let mut for_signer = 0;
        for &effect in effects {
            match effect {
                Effect::Pair { host, challenger } => {
                    let pair = Pair {
                        tag: id,
                        host,
                        challenger,
                        terms: tournament.announcement.terms.game,
                    };
                    call_game(PAIR, bytes_of(&pair));
                }
                Effect::Timeout(game_id) => call_game(TIMEOUT, bytes_of(&Actor { game_id, by })),
                Effect::Close(game_id) => call_game(CLOSE, bytes_of(&GameId { game_id })),
                Effect::Pay { payee, amount } if payee == signer => for_signer += amount,
                Effect::Pay { payee, amount } => self.pay(id, payee, amount)?,
                Effect::Owe { payee, amount } => self.owe(id, payee, amount, signer),
                Effect::Ended => self.log_end(tournament, entries),
            }
        }
        // The signer may have a contract. It runs last, or it could close a balance row that was
        // about to be paid, and so have a new one billed to this contract.
        if for_signer != 0 {
            self.pay(id, signer, for_signer)?;
        }
        Ok(())
    }

    fn log_end(&self, tournament: &Tournament<'_>, entries: &[Entry]) {
        fn column<T>(entries: &[Entry], field: fn(&Entry) -> T) -> Vec<Unaligned<T>> {
            entries.iter().map(|it| Unaligned(field(it))).collect()
        }
        let log = LogEnd {
            id: tournament.state.id,
            organiser: tournament.announcement.organiser,
            title: tournament.announcement.title,
            status: tournament.state.status,
            reason: tournament.state.reason,
            pot: tournament.state.pot,
            players: &mut column(entries, |entry| entry.player),
            ranks: &mut column(entries, |entry| entry.rank),
            points: &mut column(entries, |entry| entry.points),
            prizes: &mut column(entries, |entry| entry.prize.amount),
        };
        self.host.log(LOG_END, &encode(&log));
    }
}

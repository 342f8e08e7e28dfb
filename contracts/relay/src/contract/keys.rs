//! Giving and removing keys, with their slots and permissions.

use super::tables::{DroppedKeys, Keys};
use super::{Host, Relay};
use crate::actions::SetKey;
use crate::error::{Error, Result};
use crate::limits::{Denial, GRANTED};
use crate::permission::{self, DELETE_AUTH, DeleteAuth, PARENT, UPDATE_AUTH, UpdateAuth};
use crate::rows::{Key, Ledger};
use bytemuck::{bytes_of, bytes_of_mut};
use tic_core::store::Schema;
use tic_core::{Name, Seconds, ensure};
use tic_view::visitor::account_behind;

impl<H: Host> Relay<H> {
    pub(super) fn set_key(self, arguments: &SetKey) -> Result {
        self.0.require_auth(account_behind(arguments.owner));
        ensure(arguments.key.is_supported(), Error::UnsupportedKey)?;
        let word = self
            .grant(arguments)
            .map_or_else(Denial::word, |()| GRANTED);
        self.0.reply(bytes_of(&word));
        Ok(())
    }

    pub(super) fn drop_key(self, owner: Name) -> Result {
        let (mut config, mut ledger_row) = self.books()?;
        let (terms, ledger) = (config.view().terms, ledger_row.view());
        let key = self.take_key(ledger, owner).ok_or(Error::NoKey)?;
        if !key.has_expired(self.0.now()) {
            ensure(key.has_permission(), Error::NoKey)?;
            let account = account_behind(owner);
            let may_drop = self.0.has_auth(account) || self.game(terms).is_blocked(account);
            ensure(may_drop, Error::NotExpired)?;
        }
        self.retire(ledger, &key);
        self.hold_reserve(terms, ledger);
        ledger_row.save();
        Ok(())
    }

    /// The owner's key, live or dropped.
    pub(super) fn last_key_of(self, owner: Name) -> Option<Key> {
        match self.0.table::<Keys>().find(owner.raw()) {
            Some(mut live) => Some(*live.view()),
            None => Some(*self.0.table::<DroppedKeys>().find(owner.raw())?.view()),
        }
    }

    /// The owner's last key stops working, whether or not the new one is granted.
    fn grant(self, &SetKey { owner, key }: &SetKey) -> Result<(), Denial> {
        let (mut config, mut ledger_row) = self.books().map_err(|_| Denial::Unused)?;
        let (terms, ledger) = (config.view().terms, ledger_row.view());
        let last = self.take_key(ledger, owner);
        let slot = self
            .standing(terms, owner)
            .and_then(|standing| ledger.take_slot(terms, standing));
        if let Ok(guest) = slot {
            let mut row = Key {
                owner,
                expires: Seconds(self.0.now().0 + terms.key_seconds),
                guest,
                key,
                ..last.unwrap_or_default()
            };
            if !row.has_permission() {
                ledger.keys_issued += 1;
                row.permission = permission::numbered(ledger.keys_issued);
            }
            self.store_key::<Keys>(&mut row);
            let update = UpdateAuth::new(self.0.account(), row.permission, key);
            self.0.send_to_system(UPDATE_AUTH, bytes_of(&update));
        } else if let Some(last) = &last {
            self.retire(ledger, last);
        }
        self.hold_reserve(terms, ledger);
        ledger_row.save();
        slot.map(drop)
    }

    /// Removes the owner's row, live or dropped, and frees its slot. Its permission stays.
    fn take_key(self, ledger: &mut Ledger, owner: Name) -> Option<Key> {
        let key = self.last_key_of(owner)?;
        if key.has_permission() {
            self.0.table::<Keys>().find(owner.raw())?.remove();
        } else {
            self.0.table::<DroppedKeys>().find(owner.raw())?.remove();
        }
        ledger.free_slot(key.guest);
        Some(key)
    }

    /// Deletes the permission of a key that was taken, and remembers what it spent today.
    fn retire(self, ledger: &mut Ledger, key: &Key) {
        // The operator may have deleted it by hand, and deleting it twice would fail.
        if key.has_permission() && self.0.is_held_by(key.permission, &key.key) {
            let delete = DeleteAuth {
                account: self.0.account(),
                permission: key.permission,
                authorized_by: PARENT,
            };
            self.0.send_to_system(DELETE_AUTH, bytes_of(&delete));
        }
        if let Some(mut dropped) = key.dropped(self.0.now()) {
            ledger.hold_slot(key.guest);
            self.store_key::<DroppedKeys>(&mut dropped);
        }
    }

    fn store_key<T: Schema>(self, key: &mut Key) {
        let table = self.0.table::<T>();
        table.insert(key.owner.raw(), self.0.account(), bytes_of_mut(key));
    }
}

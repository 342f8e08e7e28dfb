//! The actions on the chain: authority, rows, permissions and the call to the game.

use crate::actions::{Action, Forward, SetKey};
use crate::error::{Error, Result};
use crate::game::{BLOCKED, GUARDS, Guards};
use crate::limits::{Denial, GRANTED, Standing};
use crate::permission::{self, DELETE_AUTH, DeleteAuth, PARENT, SYSTEM, UPDATE_AUTH, UpdateAuth};
use crate::rows::{
    Config, Configs, DroppedKeys, Key, Keys, Ledger, Ledgers, MAX_SLOTS_STEP, Reserve, Reserves,
    Terms,
};
use crate::transaction;
use bytemuck::{bytes_of, bytes_of_mut};
use tic_core::host::Node;
use tic_core::store::{Schema, Store, Stored};
use tic_core::table::Table;
use tic_core::{Name, Seconds, encode, ensure, host, inline, stake};

tic_core::entry_point!(dispatch);

fn dispatch(receiver: Name, code: Name, action: Name) {
    if code != receiver {
        return;
    }
    let relay = Relay(receiver);
    let outcome = match host::accept(Action::decode(action, host::action_data())) {
        Action::Forward(arguments) => relay.forward(arguments),
        Action::SetKey(arguments) => relay.set_key(arguments),
        Action::DropKey(arguments) => relay.drop_key(arguments.owner),
        Action::SetConfig(config) => relay.set_config(&config),
    };
    if let Err(error) = outcome {
        host::fail(error.message().as_bytes());
    }
}

/// The account that the contract runs on.
#[derive(Clone, Copy)]
struct Relay(Name);

impl Relay {
    fn forward(
        self,
        Forward {
            owner,
            action,
            data,
        }: Forward<'_>,
    ) -> Result {
        let now = host::now();
        let mut key_row = self.find::<Keys>(owner).ok_or(Error::NoKey)?;
        let key = key_row.view();
        host::require_permission(self.0, key.permission);
        ensure(!key.has_expired(now), Error::Expired)?;
        transaction::check(host::transaction(), self.0)?;

        let (mut config_row, mut ledger_row) = self.books()?;
        let config = config_row.view();
        let terms = &*config.terms;
        let game_id = config.admit(owner, action, data)?;
        let standing = self.standing(terms, owner).map_err(|denial| match denial {
            Denial::Blocked => Error::Blocked,
            _ => Error::NotTrusted,
        })?;
        let units = 1 + u32::from(reply_cost(&config, action, game_id).unwrap_or(0));
        ledger_row.view().spend(terms, key, standing, units, now)?;
        key_row.save();
        ledger_row.save();
        // With no authorization, the game can bill nobody for RAM.
        inline::send_unsigned(terms.game, action, data);
        Ok(())
    }

    fn set_key(self, arguments: &SetKey) -> Result {
        host::require_auth(arguments.owner);
        ensure(arguments.key.is_supported(), Error::UnsupportedKey)?;
        let word = self
            .grant(arguments)
            .map_or_else(Denial::word, |()| GRANTED);
        host::set_return_value(bytes_of(&word));
        Ok(())
    }

    /// The owner's last key stops working, whether or not the new one is granted.
    fn grant(self, &SetKey { owner, key }: &SetKey) -> Result<(), Denial> {
        let now = host::now();
        let (mut config_row, mut ledger_row) = self.books().map_err(|_| Denial::Unused)?;
        let (terms, ledger) = (config_row.view().terms, ledger_row.view());
        let last = self.take_key(ledger, owner);
        let slot = self
            .standing(terms, owner)
            .and_then(|standing| ledger.take_slot(terms, standing));
        if let Ok(guest) = slot {
            let mut row = Key {
                owner,
                expires: Seconds(now.0 + terms.key_seconds),
                guest,
                key,
                ..last.unwrap_or_default()
            };
            if !row.has_permission() {
                ledger.keys_issued += 1;
                row.permission = permission::numbered(ledger.keys_issued);
            }
            self.insert::<Keys>(owner, bytes_of_mut(&mut row));
            let update = UpdateAuth::new(self.0, row.permission, key);
            self.send_to_system(UPDATE_AUTH, bytes_of(&update));
        } else if let Some(last) = &last {
            self.retire(ledger, last, now);
        }
        self.hold_reserve(terms, ledger);
        ledger_row.save();
        slot.map(drop)
    }

    fn drop_key(self, owner: Name) -> Result {
        let now = host::now();
        let (mut config_row, mut ledger_row) = self.books()?;
        let ledger = ledger_row.view();
        let key = self.take_key(ledger, owner).ok_or(Error::NoKey)?;
        if !key.has_expired(now) {
            ensure(key.has_permission(), Error::NoKey)?;
            ensure(host::has_auth(owner), Error::NotExpired)?;
        }
        self.retire(ledger, &key, now);
        self.hold_reserve(config_row.view().terms, ledger);
        ledger_row.save();
        Ok(())
    }

    fn set_config(self, config: &Config<'_>) -> Result {
        host::require_auth(self.0);
        let terms = &*config.terms;
        let is_game = terms.game != self.0 && host::is_account(terms.game);
        ensure(is_game, Error::NoSuchGame)?;
        config.check()?;
        let (mut ledger, mut slots_before) = (Ledger::default(), 0);
        if let Ok((mut config_row, mut ledger_row)) = self.books() {
            ledger = *ledger_row.view();
            slots_before = config_row.view().terms.key_slots;
            config_row.remove();
        } else {
            self.insert::<Ledgers>(Ledgers::NAME, bytes_of_mut(&mut ledger));
        }
        let step = terms.key_slots.abs_diff(slots_before);
        ensure(step <= MAX_SLOTS_STEP, Error::SlotsStep)?;
        self.insert::<Configs>(Configs::NAME, &mut encode(config));
        self.hold_reserve(terms, &ledger);
        Ok(())
    }

    fn standing(self, &Terms { game, .. }: &Terms, owner: Name) -> Result<Standing, Denial> {
        let guards = game_table(game, GUARDS)
            .first()
            .and_then(|mut row| row.try_view::<Guards>())
            .filter(|guards| guards.relay == self.0)
            .ok_or(Denial::Unused)?;
        let block = game_table(game, BLOCKED).find(owner.raw());
        ensure(block.is_none(), Denial::Blocked)?;
        Ok(if stake::is_member(owner, &guards.min_stake) {
            Standing::Member
        } else {
            Standing::Guest {
                percent: guards.guest_percent,
            }
        })
    }

    /// Removes the owner's row, live or dropped, and frees its slot. Its permission stays.
    fn take_key(self, ledger: &mut Ledger, owner: Name) -> Option<Key> {
        let key = self
            .take::<Keys>(owner)
            .or_else(|| self.take::<DroppedKeys>(owner))?;
        ledger.free_slot(key.guest);
        Some(key)
    }

    fn take<T: for<'a> Schema<Row<'a> = &'a mut Key>>(self, owner: Name) -> Option<Key> {
        let mut row = self.find::<T>(owner)?;
        let key = *row.view();
        row.remove();
        Some(key)
    }

    /// Deletes the permission of a key that was taken, and remembers what it spent today.
    fn retire(self, ledger: &mut Ledger, key: &Key, now: Seconds) {
        if key.has_permission() {
            let delete = DeleteAuth {
                account: self.0,
                permission: key.permission,
                authorized_by: PARENT,
            };
            self.send_to_system(DELETE_AUTH, bytes_of(&delete));
        }
        if let Some(mut dropped) = key.dropped(now) {
            ledger.hold_slot(key.guest);
            self.insert::<DroppedKeys>(key.owner, bytes_of_mut(&mut dropped));
        }
    }

    /// Keeps one reserve row for each free slot.
    fn hold_reserve(self, terms: &Terms, ledger: &Ledger) {
        let reserve = Node(self.0).table::<Reserves>();
        let free = terms.key_slots.saturating_sub(ledger.slots_used);
        // The first key also pays for its table's header, which one more row covers.
        let wanted = u64::from(free) + u64::from(ledger.slots_used == 0);
        let held = reserve.last_key().map_or(0, |last| last + 1);
        let mut row = encode(&Reserve {
            padding: host::zeroed(Reserve::PADDING),
        });
        for key in held..wanted {
            reserve.insert(key, self.0, &mut row);
        }
        for surplus in (wanted..held).filter_map(|key| reserve.find(key)) {
            surplus.remove();
        }
    }

    fn books(self) -> Result<(Stored<Node, Configs>, Stored<Node, Ledgers>)> {
        let config = self.find(Configs::NAME);
        config.zip(self.find(Ledgers::NAME)).ok_or(Error::NotSetUp)
    }

    fn send_to_system(self, action: Name, data: &[u8]) {
        inline::send_as(SYSTEM, action, [self.0, PARENT], data);
    }

    fn find<T: Schema>(self, key: Name) -> Option<Stored<Node, T>> {
        Node(self.0).table().find(key.raw())
    }

    fn insert<T: Schema>(self, key: Name, row: &mut [u8]) {
        Node(self.0).table::<T>().insert(key.raw(), self.0, row);
    }
}

fn reply_cost(config: &Config<'_>, action: Name, game_id: u64) -> Option<u16> {
    if !config.is_answered(action) {
        return None;
    }
    let mut row = game_table(config.terms.game, config.terms.level_table).find(game_id)?;
    config.reply_cost(row.bytes())
}

fn game_table(game: Name, name: Name) -> Table {
    Table::new(game, game.raw(), name)
}

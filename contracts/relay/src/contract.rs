//! The actions on the chain: authority, rows, permissions and the call to the game.

use crate::actions::{Action, Forward, SetKey};
use crate::error::{Error, Result};
use crate::game::{BLOCKED, GUARDS, Guards};
use crate::limits::{Denial, GRANTED, Standing};
use crate::permission::{self, DELETE_AUTH, DeleteAuth, PARENT, SYSTEM, UPDATE_AUTH, UpdateAuth};
use crate::rows::{
    CONFIG, Config, DROPPED, KEYS, Key, LEDGER, Ledger, MAX_SLOTS_STEP, RESERVE, Reserve, Terms,
};
use crate::transaction;
use bytemuck::bytes_of;
use tic_core::table::{Row, Table};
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
        let mut key_row = self.find(KEYS, owner).ok_or(Error::NoKey)?;
        let key: &mut Key = key_row.view();
        host::require_permission(self.0, key.permission);
        ensure(!key.has_expired(now), Error::Expired)?;
        transaction::check(host::transaction(), self.0)?;

        let (config, mut ledger_row) = self.books()?;
        let terms = &*config.terms;
        let game_id = config.admit(owner, action, data)?;
        let standing = self.standing(terms, owner).map_err(|denial| match denial {
            Denial::Blocked => Error::Blocked,
            _ => Error::NotTrusted,
        })?;
        let units = 1 + u32::from(reply_cost(&config, action, game_id).unwrap_or(0));
        let ledger: &mut Ledger = ledger_row.view();
        ledger.spend(terms, key, standing, units, now)?;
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
        let (Config { terms, .. }, mut ledger_row) = self.books().map_err(|_| Denial::Unused)?;
        let ledger: &mut Ledger = ledger_row.view();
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
            self.insert(KEYS, owner, bytes_of(&row));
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
        let (config, mut ledger_row) = self.books()?;
        let ledger: &mut Ledger = ledger_row.view();
        let key = self.take_key(ledger, owner).ok_or(Error::NoKey)?;
        if !key.has_expired(now) {
            ensure(key.has_permission(), Error::NoKey)?;
            ensure(host::has_auth(owner), Error::NotExpired)?;
        }
        self.retire(ledger, &key, now);
        self.hold_reserve(config.terms, ledger);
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
        if let (Some(mut config_row), Some(ledger_row)) =
            (self.find(CONFIG, CONFIG), self.find(LEDGER, LEDGER))
        {
            ledger = ledger_row.into_view();
            slots_before = config_row.view::<&mut Terms>().key_slots;
            config_row.remove();
        } else {
            self.insert(LEDGER, LEDGER, bytes_of(&ledger));
        }
        let step = terms.key_slots.abs_diff(slots_before);
        ensure(step <= MAX_SLOTS_STEP, Error::SlotsStep)?;
        // The action's arguments are the row.
        self.insert(CONFIG, CONFIG, host::action_data());
        self.hold_reserve(terms, &ledger);
        Ok(())
    }

    fn standing(self, &Terms { game, .. }: &Terms, owner: Name) -> Result<Standing, Denial> {
        let guards = table_of(game, GUARDS)
            .first()
            .and_then(|mut row| row.try_view::<Guards>())
            .filter(|guards| guards.relay == self.0)
            .ok_or(Denial::Unused)?;
        let block = table_of(game, BLOCKED).find(owner.raw());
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
        let mut row = self
            .find(KEYS, owner)
            .or_else(|| self.find(DROPPED, owner))?;
        let key: Key = row.view();
        row.remove();
        ledger.free_slot(key.guest);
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
        if let Some(dropped) = key.dropped(now) {
            ledger.hold_slot(key.guest);
            self.insert(DROPPED, key.owner, bytes_of(&dropped));
        }
    }

    /// Keeps one reserve row for each free slot.
    fn hold_reserve(self, terms: &Terms, ledger: &Ledger) {
        let reserve = table_of(self.0, RESERVE);
        let free = terms.key_slots.saturating_sub(ledger.slots_used);
        // The first key also pays for its table's header, which one more row covers.
        let wanted = u64::from(free) + u64::from(ledger.slots_used == 0);
        let held = reserve.last_key().map_or(0, |last| last + 1);
        let row = encode(&Reserve {
            padding: host::zeroed(Reserve::PADDING),
        });
        for key in held..wanted {
            reserve.insert(key, self.0, &row);
        }
        for surplus in (wanted..held).filter_map(|key| reserve.find(key)) {
            surplus.remove();
        }
    }

    /// The settings, and the ledger's row.
    fn books(self) -> Result<(Config<'static>, Row)> {
        let config = self.find(CONFIG, CONFIG).ok_or(Error::NotSetUp)?;
        let ledger = self.find(LEDGER, LEDGER).ok_or(Error::NotSetUp)?;
        Ok((config.into_view(), ledger))
    }

    fn send_to_system(self, action: Name, data: &[u8]) {
        inline::send_as(SYSTEM, action, [self.0, PARENT], data);
    }

    fn find(self, table: Name, key: Name) -> Option<Row> {
        table_of(self.0, table).find(key.raw())
    }

    fn insert(self, table: Name, key: Name, row: &[u8]) {
        table_of(self.0, table).insert(key.raw(), self.0, row);
    }
}

fn reply_cost(config: &Config<'_>, action: Name, game_id: u64) -> Option<u16> {
    if !config.is_answered(action) {
        return None;
    }
    let mut row = table_of(config.terms.game, config.terms.level_table).find(game_id)?;
    config.reply_cost(row.bytes())
}

fn table_of(contract: Name, name: Name) -> Table {
    Table::new(contract, contract.raw(), name)
}

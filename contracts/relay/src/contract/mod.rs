//! Every action from its authority to its stored rows and inline actions, on any [`Host`].
//!
//! An action that fails may have changed rows. The node reverts them, and so must any other host.

mod forwarding;
mod host;
mod keys;
mod tables;

pub use host::Host;

use crate::actions::Action;
use crate::error::{Error, Result};
use crate::limits::{Denial, Standing};
use crate::rows::{CONFIG, Config, LEDGER, Ledger, MAX_SLOTS_STEP, Reserve, Terms};
use alloc::vec;
use bytemuck::bytes_of_mut;
use tables::{ConfigTable, LedgerTable, Reserves};
use tic_core::store::{Store, Stored};
use tic_core::{Name, encode, ensure};
use tic_view::{GameTables, visitor};

pub fn execute(host: impl Host, action: Action<'_>) -> Result {
    let relay = Relay(host);
    match action {
        Action::Forward(arguments) => relay.forward(arguments),
        Action::SetKey(arguments) => relay.set_key(arguments),
        Action::DropKey(arguments) => relay.drop_key(arguments.owner),
        Action::SetConfig(config) => relay.set_config(&config),
    }
}

#[derive(Clone, Copy)]
struct Relay<H>(H);

impl<H: Host> Relay<H> {
    fn set_config(self, config: &Config<'_>) -> Result {
        let (relay, terms) = (self.0.account(), &*config.terms);
        self.0.require_auth(relay);
        let is_game = terms.game != relay && self.0.is_account(terms.game);
        ensure(is_game, Error::NoSuchGame)?;
        config.check()?;
        let (mut ledger, mut slots_before) = (Ledger::default(), 0);
        if let Ok((mut config_row, mut ledger_row)) = self.books() {
            ledger = *ledger_row.view();
            slots_before = config_row.view().terms.key_slots;
            config_row.remove();
        } else {
            let table = self.0.table::<LedgerTable>();
            table.insert(LEDGER.raw(), relay, bytes_of_mut(&mut ledger));
        }
        let step = terms.key_slots.abs_diff(slots_before);
        ensure(step <= MAX_SLOTS_STEP, Error::SlotsStep)?;
        let table = self.0.table::<ConfigTable>();
        table.insert(CONFIG.raw(), relay, &mut encode(config));
        self.hold_reserve(terms, &ledger);
        Ok(())
    }

    /// A visitor has their host's.
    fn standing(self, terms: &Terms, owner: Name) -> Result<Standing, Denial> {
        let guards = self.game(terms).guards();
        let guards = guards
            .filter(|guards| guards.relay == self.0.account())
            .ok_or(Denial::Unused)?;
        let account = visitor::account_behind(owner);
        ensure(!self.game(terms).is_blocked(account), Denial::Blocked)?;
        Ok(if self.0.has_stake(account, &guards.min_stake) {
            Standing::Member
        } else {
            Standing::Guest {
                percent: guards.guest_percent,
            }
        })
    }

    /// Keeps one reserve row for each free slot.
    fn hold_reserve(self, terms: &Terms, ledger: &Ledger) {
        let free = terms.key_slots.saturating_sub(ledger.slots_used);
        // The first key also pays for its table's header, which one more row covers.
        let wanted = u64::from(free) + u64::from(ledger.slots_used == 0);
        let padding = &mut vec![0; Reserve::PADDING];
        let row = &mut encode(&Reserve { padding });
        self.0.table::<Reserves>().resize(wanted, row);
    }

    fn books(self) -> Result<(Stored<H, ConfigTable>, Stored<H, LedgerTable>)> {
        let config = self.0.table().find(CONFIG.raw());
        let ledger = self.0.table().find(LEDGER.raw());
        config.zip(ledger).ok_or(Error::NotSetUp)
    }

    fn game(self, terms: &Terms) -> GameTables<impl Store + use<H>> {
        GameTables(self.0.store_of(terms.game))
    }
}

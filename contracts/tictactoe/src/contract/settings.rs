//! The operator's actions.

use super::{Contract, Host};
use crate::actions::Block;
use crate::error::{Error, Result};
use crate::rows::tables::{BlockedTable, ConfigTable, GuardsTable, LedgerTable};
use crate::rows::{CONFIG, Config, GUARDS, GuardSettings, Guards, LEDGER, Ledger, Today};
use bytemuck::bytes_of_mut;
use tic_core::store::Stored;
use tic_core::{Flag, Name, ensure};

impl<H: Host> Contract<H> {
    pub(super) fn init(self) -> Result {
        self.operator();
        if self.config().is_ok() {
            Ok(())
        } else {
            self.set_config(&Config::STANDARD)
        }
    }

    pub(super) fn set_config(self, new: &Config) -> Result {
        let operator = self.operator();
        new.check()?;
        if self.config().is_err() {
            let (mut config, mut ledger) = (Config::STANDARD, Ledger::OPENING);
            self.0
                .table::<ConfigTable>()
                .insert(CONFIG.raw(), operator, bytes_of_mut(&mut config));
            self.0
                .table::<LedgerTable>()
                .insert(LEDGER.raw(), operator, bytes_of_mut(&mut ledger));
        }
        let (mut settings, mut ledger) = (self.settings()?, self.ledger()?);
        let config = settings.view();
        // The standard token account may be set before it exists, but a typo must not replace it.
        let usable =
            new.token_account == config.token_account || self.is_other_account(new.token_account);
        ensure(usable, Error::BadTokenAccount)?;
        ledger.view().adopt(new.reward.symbol)?;
        self.hold_reserve(new, ledger.view());
        *config = *new;
        settings.save();
        ledger.save();
        Ok(())
    }

    pub(super) fn pause(self, paused: Flag) -> Result {
        self.operator();
        let mut settings = self.settings()?;
        settings.view().paused = paused;
        settings.save();
        Ok(())
    }

    pub(super) fn set_guards(self, &settings: &GuardSettings) -> Result {
        let operator = self.operator();
        settings.check()?;
        ensure(
            settings.relay == Name::EMPTY || self.is_other_account(settings.relay),
            Error::BadRelay,
        )?;
        if let Some(mut guards) = self.guards() {
            guards.view().settings = settings;
            guards.save();
        } else {
            let guards = &mut Guards {
                settings,
                today: Today::default(),
            };
            self.0
                .table::<GuardsTable>()
                .insert(GUARDS.raw(), operator, bytes_of_mut(guards));
        }
        Ok(())
    }

    pub(super) fn block(
        self,
        &Block {
            mut account,
            blocked,
        }: &Block,
    ) -> Result {
        let operator = self.operator();
        ensure(self.0.is_account(account), Error::NoSuchAccount)?;
        // The record is loaded before and saved after, which moves it on the leaderboards.
        let record = self.record(account);
        let list = self.0.table::<BlockedTable>();
        match list.find(account.raw()) {
            None if blocked.is_set() => {
                list.insert(account.raw(), operator, bytes_of_mut(&mut account))
            }
            Some(row) if !blocked.is_set() => row.remove(),
            _ => {}
        }
        if let Some(mut record) = record {
            record.save();
        }
        Ok(())
    }

    pub(super) fn config(self) -> Result<Config> {
        Ok(*self.settings()?.view())
    }

    pub(super) fn ledger(self) -> Result<Stored<H, LedgerTable>> {
        self.0
            .table()
            .find(LEDGER.raw())
            .ok_or(Error::NotInitialised)
    }

    fn settings(self) -> Result<Stored<H, ConfigTable>> {
        self.0
            .table()
            .find(CONFIG.raw())
            .ok_or(Error::NotInitialised)
    }

    /// The contract's account, once it is known to have signed.
    pub(super) fn operator(self) -> Name {
        self.signed_by(self.0.account()).account
    }

    pub(super) fn is_other_account(self, account: Name) -> bool {
        account != self.0.account() && self.0.is_account(account)
    }
}

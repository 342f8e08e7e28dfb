//! The pairer, and the matches that it starts.

use super::{Contract, Host};
use crate::actions::Pair;
use crate::engine::Proposal;
use crate::error::{Error, Result};
use crate::rows::tables::PairerTable;
use crate::rows::{PAIRER, Pairer};
use bytemuck::bytes_of_mut;
use tic_core::{Name, ensure};

impl<H: Host> Contract<H> {
    pub(super) fn set_pairer(self, pairer: &mut Pairer) -> Result {
        let operator = self.operator();
        let table = self.0.table::<PairerTable>();
        if let Some(last) = table.find(PAIRER.raw()) {
            last.remove();
        }
        if pairer.account != Name::EMPTY {
            ensure(self.is_other_account(pairer.account), Error::BadPairer)?;
            table.insert(PAIRER.raw(), operator, bytes_of_mut(pairer));
        }
        Ok(())
    }

    pub(super) fn pair(self, pair: &Pair) -> Result {
        let pairer = self.tables().pairer();
        ensure(pairer != Name::EMPTY, Error::NoPairer)?;
        let signer = self.signed_by(pairer);
        ensure(pair.challenger != self.0.account(), Error::ReservedName)?;
        let exist = self.0.is_account(pair.host) && self.0.is_account(pair.challenger);
        ensure(exist, Error::NoSuchAccount)?;
        self.create_as(signer, &mut Proposal::pair(pair, pairer))
            .map(drop)
    }
}

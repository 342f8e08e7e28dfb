//! Players' records: making and deleting them.

use super::authority::Signer;
use super::{Contract, Host};
use crate::error::{Error, Result};
use crate::rows::tables::Players;
use crate::rows::{Config, Player, Standing};
use bytemuck::{bytes_of, bytes_of_mut};
use tic_core::store::Stored;
use tic_core::{Name, ensure};

impl<H: Host> Contract<H> {
    pub(super) fn record(self, owner: Name) -> Option<Stored<H, Players>> {
        self.0.table().find(owner.raw())
    }

    /// The signer's record, made or lengthened at their cost if need be.
    pub(super) fn enrol(
        self,
        signer: Signer,
        config: &Config,
        with_standing: bool,
    ) -> Result<Stored<H, Players>> {
        let owner = signer.account;
        if self.record(owner).is_none() {
            ensure(!signer.by_key, Error::KeyWithoutRecord)?;
            let player = &mut Player::new(owner, config.reward.symbol);
            self.0
                .table::<Players>()
                .insert(owner.raw(), owner, bytes_of_mut(player));
        }
        let mut record = self.record(owner).ok_or(Error::NoRecord)?;
        if with_standing && record.view().standing.0.is_none() {
            record.extend(owner, bytes_of(&Standing::opening()));
        }
        Ok(record)
    }

    pub(super) fn leave(self, owner: Name) -> Result {
        self.signed_by(owner);
        let mut record = self.record(owner).ok_or(Error::NoRecord)?;
        record
            .view()
            .player
            .check_may_leave(&self.config()?, self.0.now().seconds())?;
        record.remove();
        Ok(())
    }
}

//! Players' records: making and deleting them.

use super::authority::Signer;
use super::{Contract, Host};
use crate::accounting::limits;
use crate::error::{Error, Result};
use crate::rows::tables::Players;
use crate::rows::{Config, Player, PlayerRow, Standing};
use bytemuck::{bytes_of, bytes_of_mut};
use tic_core::store::Stored;
use tic_core::{Name, ensure};
use tic_view::terms::is_reserved;

impl<H: Host> Contract<H> {
    pub(super) fn record(self, owner: Name) -> Option<Stored<H, Players>> {
        self.0.table().find(owner.raw())
    }

    pub(super) fn enrol(self, owner: Name) -> Result {
        let signer = self.signed_by(owner);
        ensure(!is_reserved(owner, self.0.account()), Error::ReservedName)?;
        self.record_of(signer, &self.config()?, true).map(drop)
    }

    /// Whether the limit on open rounds lets `owner` take an open seat.
    pub(super) fn has_room_for_a_seat(self, owner: Name) -> Result<bool> {
        let record = self.record(owner);
        let open = record.map_or(0, |mut record| record.view().player.open_rounds);
        Ok(limits::allows_open_rounds(&self.config()?, open + 1))
    }

    /// The signer's record, made or lengthened at their cost if need be.
    pub(super) fn record_of(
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
            ensure(!signer.by_key, Error::KeyWithoutRecord)?;
            record.extend(owner, bytes_of(&Standing::opening()));
        }
        Ok(record)
    }

    pub(super) fn leave(self, owner: Name) -> Result {
        self.signed_by(owner);
        let mut record = self.record(owner).ok_or(Error::NoRecord)?;
        let (PlayerRow { player, standing }, now) = (record.view(), self.0.now().seconds());
        player.check_may_leave(&self.config()?, now)?;
        // A new record would let a pair move the ladder again today.
        let has_climbed = standing
            .0
            .is_some_and(|standing| standing.has_climbed_on(now));
        ensure(!has_climbed, Error::CountedToday)?;
        record.remove();
        Ok(())
    }
}

//! Sending on what a key has signed.

use super::tables::Keys;
use super::{Host, Relay};
use crate::actions::Forward;
use crate::error::{Error, Result};
use crate::game::{self, ADVANCE_UNITS};
use crate::limits::{self, Denial};
use crate::rows::Config;
use crate::transaction;
use tic_core::{Name, ensure};
use tic_view::visitor;

impl<H: Host> Relay<H> {
    pub(super) fn forward(self, mut forward: Forward<'_>) -> Result {
        let (owner, now) = (forward.owner, self.0.now());
        let key_row = self.0.table::<Keys>().find(owner.raw());
        let mut key_row = key_row.ok_or(Error::NoKey)?;
        let key = key_row.view();
        self.0.require_permission(key.permission);
        ensure(!key.has_expired(now), Error::Expired)?;
        transaction::check(&mut self.0.transaction(), self.0.account())?;

        let (mut config, mut ledger) = self.books()?;
        let config = &config.view();
        let terms = &*config.terms;
        let (receiver, units) = self.route(config, &mut forward)?;
        let standing = self.standing(terms, owner).map_err(|denial| match denial {
            Denial::Blocked => Error::Blocked,
            _ => Error::NotTrusted,
        })?;
        // A host and their visitor have one allowance.
        let partner = visitor::host_of(owner).unwrap_or(visitor::of(owner));
        let partners = self.last_key_of(partner).map_or(0, |key| key.spent_on(now));
        let own = key.spent_on(now).saturating_add(units);
        limits::check_allowance(terms, own.saturating_add(partners))?;
        ledger.view().spend(terms, key, standing, units, now)?;
        key_row.save();
        ledger.save();
        self.0.send_unsigned(receiver, forward.action, forward.data);
        Ok(())
    }

    /// The contract that an action goes to, and the units that it costs.
    fn route(self, config: &Config<'_>, forward: &mut Forward<'_>) -> Result<(Name, u32)> {
        let (owner, action, terms) = (forward.owner, forward.action, &*config.terms);
        if config.is_for_pairer(owner, action) {
            game::check_actor(owner, forward.data)?;
            let pairer = self.game(terms).pairer();
            ensure(pairer != Name::EMPTY, Error::NoPairer)?;
            return Ok((pairer, ADVANCE_UNITS));
        }
        let game_id = config.admit(owner, action, forward.data)?;
        let mut units = 1;
        if config.is_answered(action)
            && let Some(mut row) = self.game(terms).row(terms.level_table, game_id)
        {
            units += u32::from(config.reply_cost(&mut row).unwrap_or(0));
        }
        Ok((terms.game, units))
    }
}

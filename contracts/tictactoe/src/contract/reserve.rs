//! The RAM that is set aside for winners' balance rows.

use super::{Contract, Host};
use crate::rows::tables::Reserves;
use crate::rows::{Config, Ledger, Reserve};
use tic_core::encode;

impl<H: Host> Contract<H> {
    /// Keeps one reserve row for each balance row that the game may still pay for.
    pub(super) fn hold_reserve(self, config: &Config, ledger: &Ledger) {
        let wanted = config.funded_rows.saturating_sub(ledger.rows_funded);
        let padding = &mut [0; Reserve::PADDING];
        let row = &mut encode(&Reserve { padding });
        self.0.table::<Reserves>().resize(wanted.into(), row);
    }
}

//! The RAM that is set aside for winners' balance rows.

use super::{Contract, Host};
use crate::rows::tables::Reserves;
use crate::rows::{Config, Ledger, Reserve};
use tic_core::encode;

impl<H: Host> Contract<H> {
    /// Keeps one reserve row for each balance row that the game may still pay for.
    pub(super) fn hold_reserve(self, config: &Config, ledger: &Ledger) {
        let reserve = self.0.table::<Reserves>();
        let wanted = config.funded_rows.saturating_sub(ledger.rows_funded).into();
        let held = reserve.next_key();
        let mut row = encode(&Reserve {
            padding: &mut [0; Reserve::PADDING],
        });
        for key in held..wanted {
            reserve.insert(key, self.0.account(), &mut row);
        }
        for key in wanted..held {
            if let Some(surplus) = reserve.find(key) {
                surplus.remove();
            }
        }
    }
}

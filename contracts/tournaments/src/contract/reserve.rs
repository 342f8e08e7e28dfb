//! The RAM that is set aside for the games' rows.

use super::{Contract, Host};
use crate::ram::{self, SPARE};
use crate::rows::tables::Reserves;
use crate::rows::{State, part_key};
use crate::terms::Terms;

const SPARE_KEY: u64 = 0;

impl<H: Host> Contract<H> {
    /// Goes from `held` rows to as many as `state` says.
    pub(super) fn resize_reserve(&self, state: &State, terms: &Terms, held: u8) {
        if held < state.reserved {
            let row = &mut ram::reserve_row(terms.game.row_ram());
            for board in held..state.reserved {
                let reserve = self.host.table::<Reserves>();
                reserve.insert(part_key(state.id, board), self.host.account(), row);
            }
        }
        for board in state.reserved..held {
            self.release(part_key(state.id, board));
        }
    }

    pub(super) fn hold_spare(&self) {
        let reserve = self.host.table::<Reserves>();
        if reserve.find(SPARE_KEY).is_none() {
            let row = &mut ram::reserve_row(SPARE);
            reserve.insert(SPARE_KEY, self.host.account(), row);
        }
    }

    pub(super) fn release_spare(&self) {
        self.release(SPARE_KEY);
    }

    fn release(&self, key: u64) {
        if let Some(row) = self.host.table::<Reserves>().find(key) {
            row.remove();
        }
    }
}

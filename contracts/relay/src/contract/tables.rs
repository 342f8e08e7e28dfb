//! Each table's row type.

use crate::rows::{CONFIG, Config, DROPPED, KEYS, Key, LEDGER, Ledger, RESERVE, Reserve};

tic_core::unindexed_tables! {
    ConfigTable<'a>: CONFIG => Config<'a>,
    LedgerTable<'a>: LEDGER => &'a mut Ledger,
    Keys<'a>: KEYS => &'a mut Key,
    DroppedKeys<'a>: DROPPED => &'a mut Key,
    Reserves<'a>: RESERVE => Reserve<'a>,
}

//! Each table's row type and index keys.

use super::{
    ADMISSIONS, Admission, CONFIG, Config, DEBTS, Debt, ENTRIES, Entry, LEDGER, Ledger, RESERVE,
    ROUNDS, Reserve, RoundRow, TOURNAMENTS, Tournament,
};
use core::num::NonZeroU64;
use tic_core::Name;
use tic_core::store::{IndexKeys, Schema, Store};

pub struct Tournaments;

impl Tournaments {
    pub const BY_ORGANISER: u8 = 1;
}

impl Schema for Tournaments {
    const NAME: Name = TOURNAMENTS;
    type Row<'a> = Tournament<'a>;

    fn index_keys(row: &Tournament<'_>, _: impl Store) -> IndexKeys {
        [row.lobby_key(), row.organiser_key(), 0].map(NonZeroU64::new)
    }
}

pub struct Entries;

impl Schema for Entries {
    const NAME: Name = ENTRIES;
    type Row<'a> = &'a mut Entry;

    /// A free place has an index entry too, since nobody could be billed for it later.
    fn index_keys(entry: &&mut Entry, _: impl Store) -> IndexKeys {
        let player = NonZeroU64::new(entry.player.raw());
        [player.or(Some(NonZeroU64::MAX)), None, None]
    }
}

tic_core::unindexed_tables! {
    ConfigTable<'a>: CONFIG => &'a mut Config,
    LedgerTable<'a>: LEDGER => &'a mut Ledger,
    Rounds<'a>: ROUNDS => RoundRow<'a>,
    Admissions<'a>: ADMISSIONS => &'a mut Admission,
    Debts<'a>: DEBTS => &'a mut Debt,
    Reserves<'a>: RESERVE => Reserve<'a>,
}

//! Reading the game's tables.

use crate::Round;
use crate::rows::{
    BLOCKED, CONFIG, Config, GAMES, GUARDS, GuardSettings, LEDGER, Ledger, PAIRER, PLAYERS, Pairer,
    Player,
};
use alloc::vec::Vec;
use bytemuck::Pod;
use tic_core::store::{Address, Store};
use tic_core::{Asset, Name};

/// The tables of the game's account. A row that is missing, or that no game wrote, reads as `None`.
#[derive(Clone, Copy)]
pub struct GameTables<S>(pub S);

impl<S: Store> GameTables<S> {
    pub fn config(self) -> Option<Config> {
        self.fixed(CONFIG, CONFIG.raw())
    }

    pub fn ledger(self) -> Option<Ledger> {
        self.fixed(LEDGER, LEDGER.raw())
    }

    /// The table's one row, under whatever key: the relay serves other games too.
    pub fn guards(self) -> Option<GuardSettings> {
        self.fixed(GUARDS, self.0.last_key(GUARDS, self.0.account().raw())?)
    }

    /// Empty if there is none.
    pub fn pairer(self) -> Name {
        let row = self.fixed::<Pairer>(PAIRER, PAIRER.raw());
        row.unwrap_or_default().account
    }

    pub fn round(self, game_id: u64) -> Option<Round> {
        Round::decode(&mut self.row(GAMES, game_id)?)
    }

    pub fn player(self, owner: Name) -> Option<Player> {
        self.fixed(PLAYERS, owner.raw())
    }

    pub fn is_blocked(self, account: Name) -> bool {
        self.row(BLOCKED, account.raw()).is_some()
    }

    /// On the node, `has_stake` is `tic_core::stake::is_member`. With no guards, everybody is one.
    pub fn is_member(self, account: Name, has_stake: impl FnOnce(Name, &Asset) -> bool) -> bool {
        self.guards()
            .is_none_or(|guards| has_stake(account, &guards.min_stake))
    }

    /// The bytes of any row in the game's own scope.
    pub fn row(self, table: Name, key: u64) -> Option<Vec<u8>> {
        let scope = self.0.account().raw();
        let (_, bytes) = self.0.find(&Address { table, scope, key })?;
        Some(bytes)
    }

    fn fixed<T: Pod>(self, table: Name, key: u64) -> Option<T> {
        let bytes = self.row(table, key)?;
        Some(bytemuck::pod_read_unaligned(bytes.get(..size_of::<T>())?))
    }
}

//! The node as a [`Store`].

use super::db;
use crate::Name;
use crate::store::{Address, Store};
use crate::table::{Index, Table};
use alloc::vec::Vec;

/// The node, as seen by the contract that runs on this account.
#[derive(Clone, Copy)]
pub struct Node(pub Name);

impl Node {
    #[inline(always)]
    fn index(self, table: Name, scope: u64, number: u8) -> Index {
        Table::new(self.0, scope, table).index(number)
    }
}

impl Store for Node {
    type Cursor = i32;

    #[inline(always)]
    fn account(self) -> Name {
        self.0
    }

    #[inline(always)]
    fn find(self, at: &Address) -> Option<(i32, Vec<u8>)> {
        let row = db::find(self.0.raw(), at.scope, at.table.raw(), at.key);
        (row >= 0).then(|| (row, db::get_owned(row)))
    }

    fn last_key(self, table: Name, scope: u64) -> Option<u64> {
        db::last_key(self.0.raw(), scope, table.raw())
    }

    fn insert(self, at: &Address, payer: Name, bytes: &[u8]) {
        db::store(at.scope, at.table.raw(), payer.raw(), at.key, bytes);
    }

    #[inline(always)]
    fn update(self, row: i32, payer: Name, bytes: &[u8]) {
        db::update(row, payer.raw(), bytes);
    }

    fn remove(self, row: i32) {
        db::remove(row);
    }

    fn insert_entry(self, at: &Address, index: u8, payer: Name, value: u64) {
        self.index(at.table, at.scope, index)
            .insert(at.key, payer, value);
    }

    fn update_entry(self, at: &Address, index: u8, value: Option<u64>) {
        let index = self.index(at.table, at.scope, index);
        match value {
            Some(value) => index.update(at.key, value),
            None => index.remove(at.key),
        }
    }

    fn count_entries(self, table: Name, scope: u64, index: u8, value: u64, limit: u32) -> u32 {
        self.index(table, scope, index).count(value, limit)
    }
}

//! A contract's own tables: typed, with indexes that follow their rows.
//!
//! A [`Schema`] names a table, its row and the row's index keys. A [`Store`] holds the bytes: on
//! chain that is `host::Node`, and a test can supply maps and so run the same code natively.

use crate::{Name, Wire, decode_prefix};
use alloc::{boxed::Box, vec::Vec};
use core::{marker::PhantomData, num::NonZeroU64};

/// A row's key in each of its table's 64-bit indexes, which `get_table_rows` calls positions 2 to
/// 4. `None` is no entry. No key is zero, which keeps these small enough to copy in three words.
pub type IndexKeys = [Option<NonZeroU64>; 3];

const NO_KEYS: IndexKeys = [None; 3];

/// Where a row is, within one contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub table: Name,
    pub scope: u64,
    pub key: u64,
}

/// One contract's rows and index entries. Whoever is named as payer must have signed.
pub trait Store: Copy {
    /// A handle on a row that was found.
    type Cursor: Copy;

    /// The account that the tables belong to.
    fn account(self) -> Name;
    fn find(self, address: &Address) -> Option<(Self::Cursor, Vec<u8>)>;
    fn last_key(self, table: Name, scope: u64) -> Option<u64>;
    fn insert(self, address: &Address, payer: Name, bytes: &[u8]);
    /// An empty `payer` is whoever pays already.
    fn update(self, row: Self::Cursor, payer: Name, bytes: &[u8]);
    fn remove(self, row: Self::Cursor);
    fn insert_entry(self, address: &Address, index: u8, payer: Name, value: u64);
    /// Moves an index entry to `value`, or removes it.
    fn update_entry(self, address: &Address, index: u8, value: Option<u64>);
    /// How many entries of an index have `value`, counting no further than `limit`.
    fn count_entries(self, table: Name, scope: u64, index: u8, value: u64, limit: u32) -> u32;

    /// A table in the contract's own scope.
    fn table<T: Schema>(self) -> Table<Self, T> {
        self.table_in(self.account().raw())
    }

    fn table_in<T: Schema>(self, scope: u64) -> Table<Self, T> {
        Table {
            store: self,
            scope,
            schema: PhantomData,
        }
    }
}

pub trait Schema {
    const NAME: Name;
    const IS_INDEXED: bool = true;
    type Row<'a>: Wire<'a>;

    /// A key may depend on other tables. Whoever changes those saves the row afterwards.
    fn index_keys(_row: &Self::Row<'_>, _store: impl Store) -> IndexKeys {
        NO_KEYS
    }
}

/// A [`Schema`] for each table that has no index: `Type<'a>: NAME => Row<'a>,`.
#[macro_export]
macro_rules! unindexed_tables {
    ($($table:ident<$life:lifetime>: $name:ident => $row:ty,)*) => {$(
        pub struct $table;

        impl $crate::store::Schema for $table {
            const NAME: $crate::Name = $name;
            const IS_INDEXED: bool = false;
            type Row<$life> = $row;
        }
    )*};
}

pub struct Table<S, T> {
    store: S,
    scope: u64,
    schema: PhantomData<T>,
}

impl<S: Store, T: Schema> Table<S, T> {
    pub fn find(&self, key: u64) -> Option<Stored<S, T>> {
        let mut stored = Stored {
            raw: RawRow::find(self.store, T::NAME, self.scope, key)?,
            schema: PhantomData,
        };
        if T::IS_INDEXED {
            stored.raw.indexed = stored.index_keys();
        }
        Some(stored)
    }

    /// `bytes` are an encoded row.
    pub fn insert(&self, key: u64, payer: Name, bytes: &mut [u8]) {
        let address = Address {
            table: T::NAME,
            scope: self.scope,
            key,
        };
        self.store.insert(&address, payer, bytes);
        if T::IS_INDEXED {
            let keys = T::index_keys(&view::<T>(bytes), self.store);
            reindex(self.store, &address, payer, &NO_KEYS, &keys);
        }
    }

    pub fn last_key(&self) -> Option<u64> {
        self.store.last_key(T::NAME, self.scope)
    }

    /// One past the highest key, or 0 in an empty table.
    pub fn next_key(&self) -> u64 {
        self.last_key().map_or(0, |last| last + 1)
    }

    /// Leaves `wanted` rows under the keys from 0, adding copies of `row` at the contract's cost.
    pub fn resize(&self, wanted: u64, row: &mut [u8]) {
        let held = self.next_key();
        for key in held..wanted {
            self.insert(key, self.store.account(), row);
        }
        for key in wanted..held {
            if let Some(surplus) = self.find(key) {
                surplus.remove();
            }
        }
    }

    /// How many rows have `value` in an index, counting no further than `limit`.
    pub fn count(&self, index: u8, value: u64, limit: u32) -> u32 {
        self.store
            .count_entries(T::NAME, self.scope, index, value, limit)
    }
}

/// A copy of a stored row. It is edited in place, so saving never changes its length and never
/// drops a field that a later release has appended.
pub struct Stored<S: Store, T> {
    /// Boxed, because passing a pointer takes far less code than copying the struct.
    raw: Box<RawRow<S>>,
    schema: PhantomData<T>,
}

impl<S: Store, T: Schema> Stored<S, T> {
    pub fn view(&mut self) -> T::Row<'_> {
        view::<T>(&mut self.raw.bytes)
    }

    /// Stores the edits, which must add no index entry. Whoever pays for the row goes on paying.
    pub fn save(&mut self) {
        self.save_billing(Name::EMPTY);
    }

    /// Stores the row with an encoded extension appended, and bills `payer` for all of it.
    pub fn extend(&mut self, payer: Name, extension: &[u8]) {
        self.raw.bytes.extend_from_slice(extension);
        self.save_billing(payer);
    }

    pub fn remove(self) {
        self.raw.remove();
    }

    fn save_billing(&mut self, payer: Name) {
        if T::IS_INDEXED {
            let keys = self.index_keys();
            self.raw.save(payer, &keys);
        } else {
            self.raw.save(payer, &NO_KEYS);
        }
    }

    fn index_keys(&mut self) -> IndexKeys {
        let store = self.raw.store;
        T::index_keys(&self.view(), store)
    }
}

/// What does not depend on the schema, so that a contract has one copy of its code.
struct RawRow<S: Store> {
    store: S,
    address: Address,
    cursor: S::Cursor,
    bytes: Vec<u8>,
    indexed: IndexKeys,
}

impl<S: Store> RawRow<S> {
    fn find(store: S, table: Name, scope: u64, key: u64) -> Option<Box<Self>> {
        let address = Address { table, scope, key };
        let (cursor, bytes) = store.find(&address)?;
        Some(Box::new(Self {
            store,
            address,
            cursor,
            bytes,
            indexed: NO_KEYS,
        }))
    }

    fn save(&mut self, payer: Name, keys: &IndexKeys) {
        self.store.update(self.cursor, payer, &self.bytes);
        reindex(self.store, &self.address, payer, &self.indexed, keys);
        self.indexed = *keys;
    }

    fn remove(&self) {
        reindex(
            self.store,
            &self.address,
            Name::EMPTY,
            &self.indexed,
            &NO_KEYS,
        );
        self.store.remove(self.cursor);
    }
}

fn reindex(store: impl Store, address: &Address, payer: Name, old: &IndexKeys, new: &IndexKeys) {
    for index in 0..old.len() {
        match (old[index], new[index]) {
            (None, Some(value)) => store.insert_entry(address, index as u8, payer, value.get()),
            (old, new) if old != new => {
                store.update_entry(address, index as u8, new.map(NonZeroU64::get))
            }
            _ => {}
        }
    }
}

/// Decodes a row of the table `T`. A copy in each caller would add to the contract's size.
#[inline(never)]
pub fn view<T: Schema>(bytes: &mut [u8]) -> T::Row<'_> {
    decode_prefix(bytes).unwrap_or_else(|_| damaged())
}

/// Aborts because one of the contract's rows is not what the contract would have written.
pub fn damaged() -> ! {
    const MESSAGE: &str = "a stored row is damaged";
    #[cfg(target_arch = "wasm32")]
    crate::host::fail(MESSAGE.as_bytes());
    #[cfg(not(target_arch = "wasm32"))]
    panic!("{MESSAGE}");
}

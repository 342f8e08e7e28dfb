//! Tables and their 64-bit indexes, laid out as C++'s `multi_index` does, so that nodes serve them.

use crate::host::db;
use crate::store::damaged;
use crate::{Name, Wire, decode_prefix};

#[derive(Clone, Copy)]
pub struct Table {
    code: u64,
    scope: u64,
    name: u64,
}

impl Table {
    /// Another contract's table can be read but not written.
    #[inline(always)]
    pub const fn new(code: Name, scope: u64, name: Name) -> Self {
        Self {
            code: code.raw(),
            scope,
            name: name.raw(),
        }
    }

    #[inline(always)]
    pub fn find(self, key: u64) -> Option<Row> {
        Row::at(db::find(self.code, self.scope, self.name, key))
    }

    /// The row with the lowest key.
    pub fn first(self) -> Option<Row> {
        Row::at(db::lower_bound(self.code, self.scope, self.name, 0))
    }

    pub fn last_key(self) -> Option<u64> {
        db::last_key(self.code, self.scope, self.name)
    }

    #[inline(always)]
    pub fn insert(self, key: u64, payer: Name, bytes: &[u8]) {
        db::store(self.scope, self.name, payer.raw(), key, bytes);
    }

    /// The index that `get_table_rows` calls position `number + 2`.
    #[inline(always)]
    pub const fn index(self, number: u8) -> Index {
        Index(Self {
            name: (self.name & !0xf) | number as u64,
            ..self
        })
    }
}

/// A stored row and a copy of its bytes. It is edited in place, so saving never changes its length
/// and never drops a field that a later release has appended.
pub struct Row {
    iterator: i32,
    bytes: &'static mut [u8],
}

impl Row {
    #[inline(always)]
    fn at(iterator: i32) -> Option<Self> {
        (iterator >= 0).then(|| Self {
            iterator,
            bytes: load(iterator),
        })
    }

    #[inline(always)]
    pub fn view<'a, T: Wire<'a>>(&'a mut self) -> T {
        view(self.bytes)
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> &mut [u8] {
        self.bytes
    }

    /// For a row that is only read.
    #[inline(always)]
    pub fn into_view<T: Wire<'static>>(self) -> T {
        view(self.bytes)
    }

    /// For a row of another contract, which may hold anything.
    #[inline(always)]
    pub fn try_view<'a, T: Wire<'a>>(&'a mut self) -> Option<T> {
        decode_prefix(self.bytes).ok()
    }

    /// Stores the edits. Whoever pays for the row goes on paying.
    #[inline(always)]
    pub fn save(&self) {
        self.save_billing(Name::EMPTY);
    }

    #[inline(always)]
    pub fn save_billing(&self, payer: Name) {
        db::update(self.iterator, payer.raw(), self.bytes);
    }

    /// Its index entries are the caller's to remove.
    #[inline(always)]
    pub fn remove(self) {
        db::remove(self.iterator);
    }
}

/// Decodes one of the contract's own rows.
#[inline(always)]
pub fn view<'a, T: Wire<'a>>(bytes: &'a mut [u8]) -> T {
    decode_prefix(bytes).unwrap_or_else(|_| damaged())
}

#[inline(never)]
fn load(iterator: i32) -> &'static mut [u8] {
    db::get(iterator)
}

/// Maps each row's key to a value by which clients can look it up.
#[derive(Clone, Copy)]
pub struct Index(Table);

impl Index {
    #[inline(always)]
    pub fn insert(self, key: u64, payer: Name, value: u64) {
        db::index_store(self.0.scope, self.0.name, payer.raw(), key, value);
    }

    #[inline(always)]
    pub fn update(self, key: u64, value: u64) {
        db::index_update(self.entry(key), value);
    }

    #[inline(always)]
    pub fn remove(self, key: u64) {
        db::index_remove(self.entry(key));
    }

    /// How many rows have `value`, counting no further than `limit`.
    pub fn count(self, value: u64, limit: u32) -> u32 {
        let (mut entry, end) = db::index_range(self.0.code, self.0.scope, self.0.name, value);
        let mut count = 0;
        while entry != end && count < limit {
            entry = db::index_next(entry);
            count += 1;
        }
        count
    }

    /// The key of the row with the highest value below `value`.
    pub fn key_before(self, value: u64) -> Option<u64> {
        db::index_key_before(self.0.code, self.0.scope, self.0.name, value)
    }

    #[inline(always)]
    fn entry(self, key: u64) -> i32 {
        db::index_entry(self.0.code, self.0.scope, self.0.name, key)
    }
}

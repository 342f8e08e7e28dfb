//! The transposition table: what earlier searches found out about a position.

use alloc::vec;
use alloc::vec::Vec;

/// 8 MiB in all.
const BUCKETS: usize = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The half of the key that does not pick the bucket.
    check: u32,
    age: u8,
    pub cell: Option<u16>,
    pub value: i32,
    pub depth: i16,
    pub bound: Bound,
}

impl Entry {
    pub fn new(cell: Option<u16>, value: i32, depth: i32, bound: Bound) -> Self {
        Self {
            cell,
            value,
            depth: depth as i16,
            bound,
            ..Self::default()
        }
    }
}

pub struct Table {
    /// The deepest entry of this age, and the latest of the others.
    buckets: Vec<[Entry; 2]>,
    age: u8,
}

impl Table {
    pub fn new() -> Self {
        Self {
            buckets: vec![[Entry::default(); 2]; BUCKETS],
            age: 0,
        }
    }

    /// What is stored so far stays of use, but gives way to anything new.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut bucket = self.buckets[key as usize % BUCKETS].into_iter();
        bucket.find(|entry| entry.check == check(key))
    }

    pub fn put(&mut self, key: u64, mut entry: Entry) {
        (entry.check, entry.age) = (check(key), self.age);
        let [deepest, latest] = &mut self.buckets[key as usize % BUCKETS];
        if deepest.check == entry.check {
            *deepest = entry;
        } else if deepest.age != entry.age || deepest.depth <= entry.depth {
            *latest = core::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }
}

/// Never zero, which marks an empty entry.
fn check(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

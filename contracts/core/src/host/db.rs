//! The database imports. An iterator is the node's handle on a row; a negative one is no row.

use super::zeroed;
use alloc::vec::Vec;
use eosio_cdt::sys;

#[inline(always)]
pub fn find(code: u64, scope: u64, table: u64, key: u64) -> i32 {
    // SAFETY: takes no pointer.
    unsafe { sys::db_find_i64(code, scope, table, key) }
}

pub fn lower_bound(code: u64, scope: u64, table: u64, key: u64) -> i32 {
    // SAFETY: takes no pointer.
    unsafe { sys::db_lowerbound_i64(code, scope, table, key) }
}

pub fn last_key(code: u64, scope: u64, table: u64) -> Option<u64> {
    let mut key = 0;
    // SAFETY: the node writes one `u64` to `key`.
    let found = unsafe {
        // -1 means that the table does not exist; its end is any lower number.
        let end = sys::db_end_i64(code, scope, table);
        end != -1 && sys::db_previous_i64(end, &mut key) >= 0
    };
    found.then_some(key)
}

#[inline(always)]
pub fn get(row: i32) -> &'static mut [u8] {
    // SAFETY: a length of zero asks for the size alone; then the node fills a buffer of that size.
    unsafe {
        let bytes = zeroed(sys::db_get_i64(row, core::ptr::null(), 0) as usize);
        sys::db_get_i64(row, bytes.as_mut_ptr().cast(), bytes.len() as u32);
        bytes
    }
}

#[inline(always)]
pub fn get_owned(row: i32) -> Vec<u8> {
    let bytes = get(row);
    // SAFETY: the block comes from the global allocator's heap, and nothing else refers to it.
    unsafe { Vec::from_raw_parts(bytes.as_mut_ptr(), bytes.len(), bytes.len()) }
}

pub fn store(scope: u64, table: u64, payer: u64, key: u64, bytes: &[u8]) {
    // SAFETY: the node only reads the slice.
    unsafe {
        sys::db_store_i64(
            scope,
            table,
            payer,
            key,
            bytes.as_ptr().cast(),
            bytes.len() as u32,
        )
    };
}

#[inline(always)]
pub fn update(row: i32, payer: u64, bytes: &[u8]) {
    // SAFETY: the node only reads the slice.
    unsafe { sys::db_update_i64(row, payer, bytes.as_ptr().cast(), bytes.len() as u32) }
}

pub fn remove(row: i32) {
    // SAFETY: takes no pointer.
    unsafe { sys::db_remove_i64(row) }
}

pub fn index_store(scope: u64, index: u64, payer: u64, key: u64, value: u64) {
    // SAFETY: the node only reads `value`.
    unsafe { sys::db_idx64_store(scope, index, payer, key, &value) };
}

pub fn index_entry(code: u64, scope: u64, index: u64, key: u64) -> i32 {
    // SAFETY: the node writes one `u64` to the temporary.
    unsafe { sys::db_idx64_find_primary(code, scope, index, &mut 0, key) }
}

pub fn index_update(entry: i32, value: u64) {
    // SAFETY: the node only reads `value`.
    unsafe { sys::db_idx64_update(entry, 0, &value) }
}

pub fn index_remove(entry: i32) {
    // SAFETY: takes no pointer.
    unsafe { sys::db_idx64_remove(entry) }
}

/// The first entry with `value`, and the first one past it.
pub fn index_range(code: u64, scope: u64, index: u64, value: u64) -> (i32, i32) {
    // SAFETY: the node writes one `u64` to each temporary.
    unsafe {
        (
            sys::db_idx64_lowerbound(code, scope, index, &mut { value }, &mut 0),
            sys::db_idx64_upperbound(code, scope, index, &mut { value }, &mut 0),
        )
    }
}

pub fn index_next(entry: i32) -> i32 {
    // SAFETY: the node writes one `u64` to the temporary.
    unsafe { sys::db_idx64_next(entry, &mut 0) }
}

pub fn index_key_before(code: u64, scope: u64, index: u64, value: u64) -> Option<u64> {
    let mut key = 0;
    // SAFETY: the node writes one `u64` to each temporary, and one to `key`.
    let found = unsafe {
        // -1 means that the index does not exist; its end is any lower number.
        let next = sys::db_idx64_lowerbound(code, scope, index, &mut { value }, &mut 0);
        next != -1 && sys::db_idx64_previous(next, &mut key) >= 0
    };
    found.then_some(key)
}

//! The node's imports behind safe functions. All of the contracts' `unsafe` is in this module.
//!
//! The node checks every pointer and length against the contract's memory, and aborts the
//! transaction on a stale iterator or a missing authority. What is left to uphold here is that a
//! buffer which the node fills is ours to write and as long as we say.

pub(crate) mod db;
mod heap;
mod node;

use crate::{Checksum256, Millis, Name, PublicKey, Seconds, WireError, Writer};
use eosio::AccountName;
use eosio_cdt::sys;

pub use heap::zeroed;
pub use node::Node;

// Newer than `eosio_cdt`.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn get_sender() -> u64;
    fn get_code_hash(account: u64, version: u32, result: *mut u8, size: usize) -> u32;
    fn set_action_return_value(data: *const u8, size: usize);
}

/// Aborts the transaction with `message`.
#[inline(never)]
pub fn fail(message: &[u8]) -> ! {
    // SAFETY: the node only reads the slice.
    unsafe { sys::eosio_assert_message(0, message.as_ptr(), message.len() as u32) };
    core::arch::wasm32::unreachable()
}

/// Unwraps decoded action data, or aborts with what is wrong with it.
#[inline(always)]
pub fn accept<T>(decoded: Result<T, WireError>) -> T {
    decoded.unwrap_or_else(|error| fail(error.message().as_bytes()))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fail(b"internal error: an overflow or an index out of range")
}

#[inline(always)]
pub fn require_auth(account: Name) {
    eosio_cdt::require_auth(AccountName::from(account));
}

/// Aborts unless this action is signed with exactly `account@permission`.
#[inline(always)]
pub fn require_permission(account: Name, permission: Name) {
    // SAFETY: takes no pointer.
    unsafe { sys::require_auth2(account.raw(), permission.raw()) }
}

#[inline(always)]
pub fn has_auth(account: Name) -> bool {
    eosio_cdt::has_auth(AccountName::from(account))
}

#[inline(always)]
pub fn is_account(account: Name) -> bool {
    eosio_cdt::is_account(AccountName::from(account))
}

/// Whether a notification would run code on `account`. Needs the protocol feature `GET_CODE_HASH`.
pub fn has_code(account: Name) -> bool {
    // A version byte and a sequence number come before the hash, and two bytes after it.
    let mut result = [0_u64; 6];
    // SAFETY: the node writes no more than the size given.
    unsafe {
        get_code_hash(
            account.raw(),
            0,
            result.as_mut_ptr().cast(),
            size_of_val(&result),
        )
    };
    // Bytes 16 to 39 lie within the hash, which is all zeros for an account with no code.
    result[2] | result[3] | result[4] != 0
}

#[inline(always)]
pub fn notify(account: Name) {
    eosio_cdt::require_recipient(AccountName::from(account));
}

/// The contract that sent this action inline; empty for an action of the transaction itself.
pub fn sender() -> Name {
    Name::new(get_sender())
}

#[inline(always)]
pub fn now() -> Seconds {
    Seconds((eosio_cdt::current_time_point().as_micros() as u64 / 1_000_000) as u32)
}

#[inline(always)]
pub fn now_ms() -> Millis {
    Millis(eosio_cdt::current_time_point().as_micros() as u64 / 1_000)
}

pub fn sha256(data: &[u8]) -> Checksum256 {
    Checksum256(eosio_cdt::sha256(data).to_bytes())
}

#[inline(always)]
pub fn action_data() -> &'static mut [u8] {
    // SAFETY: the first call takes nothing, and the second fills a buffer of the length given.
    unsafe {
        let data = zeroed(sys::action_data_size() as usize);
        sys::read_action_data(data.as_mut_ptr().cast(), data.len() as u32);
        data
    }
}

/// The packed transaction that this action is part of.
pub fn transaction() -> &'static mut [u8] {
    // SAFETY: the first call takes nothing, and the second fills a buffer of the length given.
    unsafe {
        let data = zeroed(sys::transaction_size());
        sys::read_transaction(data.as_mut_ptr(), data.len());
        data
    }
}

/// The id of the transaction that this action is part of.
pub fn transaction_id() -> Checksum256 {
    sha256(transaction())
}

pub fn set_return_value(packed: &[u8]) {
    // SAFETY: the node only reads the slice.
    unsafe { set_action_return_value(packed.as_ptr(), packed.len()) }
}

/// Writes to the trace's console, which only nodes run with `--contracts-console` keep.
pub fn print(text: &[u8]) {
    // SAFETY: the node only reads the slice.
    unsafe { sys::prints_l(text.as_ptr(), text.len() as u32) }
}

pub(crate) fn send_inline(packed: &[u8]) {
    // SAFETY: the node only reads the slice, although the import asks for a mutable pointer.
    unsafe { sys::send_inline(packed.as_ptr().cast_mut(), packed.len()) }
}

/// Whether `account@permission` exists, and `key` alone satisfies it.
pub fn key_satisfies(account: Name, permission: Name, key: &PublicKey) -> bool {
    let mut keys = Writer::default();
    keys.list(&[*key]);
    let keys = keys.into_bytes();
    // SAFETY: the node only reads the slice, and takes a length of zero for no permissions.
    unsafe {
        sys::check_permission_authorization(
            account.raw(),
            permission.raw(),
            keys.as_ptr(),
            keys.len() as u32,
            keys.as_ptr(),
            0,
            0,
        ) != 0
    }
}

/// Whether the packed list of permissions satisfies every action of the packed transaction.
pub(crate) fn authorises(transaction: &[u8], permissions: &[u8]) -> bool {
    // SAFETY: the node only reads the slices, and takes a length of zero for no keys.
    unsafe {
        sys::check_transaction_authorization(
            transaction.as_ptr(),
            transaction.len() as u32,
            transaction.as_ptr(),
            0,
            permissions.as_ptr(),
            permissions.len() as u32,
        ) != 0
    }
}

//! A contract that misbehaves on request, for tests. It also writes any bytes into its own
//! tables, where a contract that replaces it will find them.
//!
//! It checks no authority: it is for throwaway chains only.
#![no_std]

extern crate alloc;

#[cfg(target_arch = "wasm32")]
mod contract;

use alloc::vec::Vec;
use tic_core::{Checksum256, Name, abi, actions, fixed, record};

actions! {
    pub enum Action<'a> {
        /// From now on, fails every notification.
        "reject" => Reject(()),
        /// From now on, passes every notification on.
        "forward" => Forward(&'a mut Forward),
        /// Sends an action inline, once, when next notified.
        "reenter" => Reenter(&'a mut Call),
        /// Sends an action inline with no authorization, as a relay does.
        "send" => Send(Send<'a>),
        /// Notifies `dapp`, just as the oracle's action of this name does.
        "randnotify" => RandNotify(&'a mut RandNotify),
        /// Stores a row, in place of any that has its key.
        "putrow" => PutRow(PutRow<'a>),
        /// Adds an entry to one of a table's 64-bit indexes.
        "putindex" => PutIndex(&'a mut PutIndex),
    }
}

fixed! {
    pub struct Forward {
        pub to: Name,
    }

    /// The arguments sent are `game_id`, unless it is 0, and the probe's own name.
    pub struct Call {
        pub contract: Name,
        pub action: Name,
        pub game_id: u64,
    }

    pub struct RandNotify {
        pub request_id: u64,
        pub dapp: Name,
        pub assoc_id: u64,
        pub rnd: Checksum256,
    }

    pub struct Slot {
        pub table: Name,
        pub scope: u64,
        pub key: u64,
        pub payer: Name,
    }

    pub struct PutIndex {
        pub slot: Slot,
        /// Counts from 0.
        pub index: u8,
        pub value: u64,
    }
}

record! {
    pub struct Send<'a> {
        pub contract: Name,
        pub action: Name,
        pub data: &'a mut [u8],
    }

    pub struct PutRow<'a> {
        pub slot: &'a mut Slot,
        pub data: &'a mut [u8],
    }
}

pub fn describe() -> abi::Contract {
    abi::Contract {
        actions: Action::describe(),
        tables: Vec::new(),
        ricardian: &[],
    }
}

//! A stand-in for `eosio::limitauthchg`, which WAX's system contract has and the local one lacks.
//!
//! It takes the system contract's place on a test's own chain. The node itself changes code and
//! permissions; this contract adds the check on who may change them, with WAX's table and
//! messages. It refuses the system contract's own actions, such as buying RAM, and supports
//! `allow_perms` alone.
#![no_std]

extern crate alloc;

#[cfg(target_arch = "wasm32")]
mod contract;

use tic_core::{Name, Unaligned, record};

record! {
    /// The arguments of `limitauthchg`.
    pub struct Limit<'a> {
        pub account: Name,
        pub allow_perms: &'a mut [Unaligned<Name>],
        pub disallow_perms: &'a mut [Unaligned<Name>],
    }

    /// A row of the table `limitauthchg`: scope `eosio`, key the account.
    pub struct LimitRow<'a> {
        pub version: u8,
        pub limit: Limit<'a>,
    }
}

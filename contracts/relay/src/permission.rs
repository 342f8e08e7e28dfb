//! The permissions that keys get on the relay's account, and the system's actions that manage them.

use tic_core::{Name, PublicKey, fixed, name};

pub const SYSTEM: Name = name!("eosio");
pub const UPDATE_AUTH: Name = name!("updateauth");
pub const DELETE_AUTH: Name = name!("deleteauth");

/// The parent of every key's permission. The relay's own code holds it.
pub const PARENT: Name = name!("keys");

/// `key........1` and so on. A permission named after its player could collide with `active`.
pub const fn numbered(number: u32) -> Name {
    // A name's lowest four bits are its thirteenth character.
    Name::new(name!("key").raw() | (number as u64) << 4)
}

fixed! {
    /// `eosio::updateauth` for an authority of one key. Each count is a list's length.
    pub struct UpdateAuth {
        pub account: Name,
        pub permission: Name,
        pub parent: Name,
        pub threshold: u32,
        pub key_count: u8,
        pub key: PublicKey,
        pub weight: u16,
        pub account_count: u8,
        pub wait_count: u8,
        /// What `limitauthchg` checks. A system contract without it ignores this.
        pub authorized_by: Name,
    }

    pub struct DeleteAuth {
        pub account: Name,
        pub permission: Name,
        pub authorized_by: Name,
    }
}

impl UpdateAuth {
    pub const fn new(account: Name, permission: Name, key: PublicKey) -> Self {
        Self {
            account,
            permission,
            parent: PARENT,
            threshold: 1,
            key_count: 1,
            key,
            weight: 1,
            account_count: 0,
            wait_count: 0,
            authorized_by: PARENT,
        }
    }
}

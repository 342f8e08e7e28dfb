//! The stand-in's tables, all in its own scope. Rows that a dapp pays for have the real ones' size.

use alloc::{vec, vec::Vec};
use tic_core::abi::Table;
use tic_core::{Checksum256, Flag, Name, fixed, name};

use crate::actions::Dapp;
use crate::credit::{Credit, FreeTier};

pub const SETTINGS: Name = name!("standin");
pub const CONFIG: Name = name!("config.a");
/// At most one row, under this name as its key.
pub const FREE_TIER: Name = name!("adaptcfg");
pub const BANNED: Name = name!("banlist.a");
pub const CREDITS: Name = name!("acctstate");
pub const REQUESTS: Name = name!("reqs");
pub const PARKED: Name = name!("undelivered1");
pub const JOBS: Name = name!("jobs.a");
pub const SIGNING_VALUES: Name = name!("signvals.a");

/// The keys of [`CONFIG`]. One that has no row is 0.
pub mod key {
    use tic_core::{Name, name};

    pub const PAUSED: Name = name!("paused");
    pub const REQUESTS_PAUSED: Name = name!("pauserequest");
    /// In units of 10^-8 WAX.
    pub const FEE: Name = name!("feepercall");
    /// The signing key in use; at 0, requests of the current protocol are refused.
    pub const KEY_VERSION: Name = name!("activever");
}

fixed! {
    /// The one row of [`SETTINGS`]. Requests of both protocols share its count.
    pub struct Settings {
        pub next_id: u64,
        pub old_protocol: Flag,
    }

    pub struct ConfigRow {
        /// A name, as a number.
        pub name: u64,
        pub value: i64,
    }

    /// An open request of the current protocol.
    pub struct Request {
        pub id: u64,
        pub dapp: Name,
        /// Starts with the signing value, big-endian. The real one is a hash.
        pub seed: Checksum256,
        pub ver: u8,
        pub nonce: u64,
        pub assoc_id: u64,
        pub free_call: Flag,
        pub rnd: Checksum256,
        pub attempts: u8,
        /// Stands for the real row's empty list of partial signatures.
        pub parts: u8,
    }

    pub struct Parked {
        pub request_id: u64,
        pub dapp: Name,
        pub assoc_id: u64,
        pub rnd: Checksum256,
    }

    /// An open request of the old protocol.
    pub struct Job {
        pub id: u64,
        pub assoc_id: u64,
        pub signing_value: u64,
        pub caller: Name,
    }

    pub struct SigningValue {
        pub signing_value: u64,
    }
}

pub fn describe() -> Vec<Table> {
    vec![
        Table::of::<Settings>(SETTINGS, "settings"),
        Table::of::<ConfigRow>(CONFIG, "config_a"),
        Table::of::<FreeTier>(FREE_TIER, "adaptiveconfig"),
        Table::of::<Dapp>(BANNED, "ban_list_a"),
        Table::of::<Credit>(CREDITS, "acctstate"),
        Table::of::<Request>(REQUESTS, "request"),
        Table::of::<Parked>(PARKED, "undelivered"),
        Table::of::<Job>(JOBS, "jobs_a"),
        Table::of::<SigningValue>(SIGNING_VALUES, "signvals_a"),
    ]
}

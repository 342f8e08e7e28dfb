//! The relay's tables. The scope of each is the relay's account.

use crate::error::{Error, Result};
use tic_core::{Flag, Name, PublicKey, Seconds, Unaligned, ensure, fixed, name, record};

/// One [`Config`] once `setconfig` has run, keyed by the table's name.
pub const CONFIG: Name = name!("config");
/// One [`Ledger`] once `setconfig` has run, keyed by the table's name.
pub const LEDGER: Name = name!("ledger");
/// A [`Key`] for each owner that has one.
pub const KEYS: Name = name!("keys");
/// Each [`Key`] that was removed on a day when it was used. Its owner's next key takes over what it
/// spent, so that a new key is not a new allowance. It holds its slot, and expires at midnight.
pub const DROPPED: Name = name!("dropped");
/// A [`Reserve`] for each free slot, with keys counted from 0.
pub const RESERVE: Name = name!("reserve");

/// Setting aside or freeing more RAM than this could outlast a transaction's CPU limit.
pub const MAX_SLOTS_STEP: u32 = 1_000;
const KEY_SECONDS: core::ops::RangeInclusive<u32> = 60..=31_536_000;

record! {
    pub struct Config<'a> {
        pub terms: &'a mut Terms,
        /// What a key may send. Each costs one unit, and its arguments start with a
        /// [`crate::game::Actor`].
        pub actions: &'a mut [Unaligned<Name>],
        /// Those of `actions` that a bot may answer, which cost its level's units more.
        pub answered: &'a mut [Unaligned<Name>],
        /// Empty for this game's rows. For another's, the way to the level in a row of `level_table`:
        /// counts of bytes to skip, with a field of type `bytes` or `string` between each two.
        pub level_path: &'a mut [Unaligned<u16>],
        pub levels: &'a mut [Unaligned<Name>],
        pub level_costs: &'a mut [Unaligned<u16>],
    }

    /// RAM set aside, so that `setkey` never needs more than the relay has.
    pub struct Reserve<'a> {
        pub padding: &'a mut [u8],
    }
}

fixed! {
    pub struct Terms {
        pub game: Name,
        /// How long a key lasts.
        pub key_seconds: u32,
        /// How many keys there is RAM for.
        pub key_slots: u32,
        /// A day's allowance; 0 is no limit.
        pub units_per_player: u32,
        /// For all players together; 0 is no limit.
        pub units_per_day: u32,
        /// The game's table, keyed by `game_id`, whose rows name a bot's level.
        pub level_table: Name,
    }

    pub struct Ledger {
        /// The rows of [`KEYS`] and [`DROPPED`].
        pub slots_used: u32,
        pub guest_slots_used: u32,
        /// Numbers the permissions.
        pub keys_issued: u32,
        /// Days since 1970, on which the next two were counted.
        pub day: u32,
        pub spent: u32,
        pub guests_spent: u32,
    }

    pub struct Key {
        pub owner: Name,
        pub permission: Name,
        /// The first second at which it no longer works.
        pub expires: Seconds,
        /// Its slot is one of the guests' share.
        pub guest: Flag,
        /// Days since 1970, on which `spent` was counted.
        pub day: u32,
        pub spent: u32,
        pub key: PublicKey,
    }
}

impl Config<'_> {
    pub fn check(&self) -> Result {
        ensure(
            KEY_SECONDS.contains(&{ self.terms.key_seconds }),
            Error::BadLifetime,
        )?;
        ensure(
            self.levels.len() == self.level_costs.len(),
            Error::UnevenLevels,
        )
    }
}

impl Reserve<'_> {
    /// What the chain bills for a permission with one key.
    const PERMISSION_BYTES: usize = 338;
    /// With its two bytes of length, a row weighs as much as a [`Key`] and its permission.
    pub const PADDING: usize = size_of::<Key>() + Self::PERMISSION_BYTES - 2;
    /// The RAM that one slot takes, used or free: a row costs 112 bytes beyond its data.
    pub const SLOT_BYTES: usize = Self::PADDING + 2 + 112;
}

//! The contract that may pair players, and what its matches append to their rows.

use tic_core::{Name, fixed, name};

/// Scope the contract; one row, under this name as its key, while there is a pairer.
pub const PAIRER: Name = name!("pairer");

fixed! {
    pub struct Pairer {
        pub account: Name,
    }

    pub struct Pairing {
        /// The pairer's own number for the match, such as a tournament's id.
        pub tag: u64,
        /// Pays for the row, and alone can close it.
        pub pairer: Name,
        /// Who resigned or was late before the match was under way, or empty.
        pub forfeit: Name,
    }
}

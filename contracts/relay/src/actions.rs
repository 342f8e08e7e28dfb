//! The relay's actions and their arguments.

use crate::rows::Config;
use tic_core::{Name, PublicKey, actions, fixed, name, record};

pub const FORWARD: Name = name!("forward");

actions! {
    pub enum Action<'a> {
        /// Needs the owner's permission on the relay's account.
        "forward" => Forward(Forward<'a>),
        /// Needs the authority of the owner, or of a visitor's host. Returns `granted`, or the word for a [`crate::limits::Denial`].
        "setkey" => SetKey(&'a mut SetKey) -> Name,
        /// Needs the same, until the key expires or the game blocks that account.
        "dropkey" => DropKey(&'a mut DropKey),
        /// Needs the relay's authority.
        "setconfig" => SetConfig(Config<'a>),
    }
}

record! {
    pub struct Forward<'a> {
        pub owner: Name,
        pub action: Name,
        /// The game action's packed arguments.
        pub data: &'a mut [u8],
    }
}

fixed! {
    pub struct SetKey {
        pub owner: Name,
        pub key: PublicKey,
    }

    pub struct DropKey {
        pub owner: Name,
    }
}

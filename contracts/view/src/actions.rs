//! The actions that other contracts send.

use crate::terms::PairTerms;
use tic_core::{Name, fixed, name};

pub const PAIR: Name = name!("pair");
pub const ACCEPT: Name = name!("accept");
pub const TIMEOUT: Name = name!("timeout");
pub const CLOSE: Name = name!("close");
/// The pairer's own action, which a play key may send it. Its arguments are shaped like an [`Actor`].
pub const ADVANCE: Name = name!("advance");

fixed! {
    /// How the arguments of a player's action begin.
    pub struct Actor {
        pub game_id: u64,
        pub by: Name,
    }

    pub struct GameId {
        pub game_id: u64,
    }

    pub struct Pair {
        pub tag: u64,
        pub host: Name,
        pub challenger: Name,
        pub terms: PairTerms,
    }
}

//! How the game tags its oracle requests, and reads the values.

use tic_core::oracle::Delivery;
use tic_core::{Checksum256, Name, fixed};
use tic_rules::Mark;

pub use tic_core::oracle::{ACCOUNT, NOTIFICATION, REQUEST, Request, signing_value};

/// An `assoc_id` holds the game's id below this bit, and its count of given-up requests from it up.
const GIVEN_UP_SHIFT: u32 = 48;

fixed! {
    /// A [`Delivery`] as the game reads it.
    pub struct Answer {
        pub assoc_id: u64,
        pub random_value: Checksum256,
    }

    /// The arguments of `randnotify`, the current protocol's notification.
    pub struct Notification {
        pub request_id: u64,
        pub dapp: Name,
        pub answer: Answer,
    }
}

pub const fn assoc_id(game_id: u64, given_up: u16) -> u64 {
    game_id | (given_up as u64) << GIVEN_UP_SHIFT
}

impl From<&Delivery> for Answer {
    fn from(delivery: &Delivery) -> Self {
        bytemuck::cast(*delivery)
    }
}

impl Answer {
    pub const fn game_id(&self) -> u64 {
        self.assoc_id & ((1 << GIVEN_UP_SHIFT) - 1)
    }

    /// The host starts if the first eight bytes, read big-endian, are even.
    pub const fn toss_winner(&self) -> Mark {
        if self.random_value.0[7] & 1 == 0 {
            Mark::X
        } else {
            Mark::O
        }
    }

    /// The next eight bytes, which say nothing about the toss.
    pub fn seed(&self) -> u64 {
        bytemuck::pod_read_unaligned(&self.random_value.0[8..16])
    }
}

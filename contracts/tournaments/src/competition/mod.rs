//! Pairing, ranking and prizes, as plain arithmetic. A player is their seed, counted from 0.

pub mod berger;
mod matching;
pub mod prizes;
pub mod ranking;
pub mod swiss;

use alloc::vec::Vec;

/// Scores are in hundredths, which keeps Sonneborn-Berger's quarters whole.
pub const POINT: u16 = 100;
pub const MAX_PLAYERS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    RoundRobin,
}

/// Who meets whom in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The first of each two opens their first game.
    pub boards: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// A round, as far as it counts. Whoever it does not name was absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub meetings: Vec<Meeting>,
    pub bye: Option<usize>,
    /// The games that count on each board.
    pub games: u16,
}

/// Two players' games in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meeting {
    pub players: [usize; 2],
    pub game_points: [u16; 2],
    /// The games that each opened, forfeits left out.
    pub opened: [u8; 2],
}

impl Meeting {
    /// What the meeting scores for `side`, 0 or 1. Two absent players both lose.
    pub fn points(&self, side: usize) -> u16 {
        let (own, other) = (self.game_points[side], self.game_points[1 - side]);
        if own > other {
            POINT
        } else if own == other && own != 0 {
            POINT / 2
        } else {
            0
        }
    }

    pub fn is_all_forfeits(&self) -> bool {
        self.opened == [0, 0]
    }
}

/// `players` by rising `key`; equals keep their order. The library's sort would add kilobytes.
pub fn ordered_by<K: Ord>(
    players: impl IntoIterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Vec<usize> {
    let mut order = Vec::with_capacity(MAX_PLAYERS);
    for player in players {
        let own = key(player);
        order.insert(order.partition_point(|&other| key(other) <= own), player);
    }
    order
}

//! The two seats of a game. A seat is not a mark: in a match either seat may hold X.

use core::ops::{Index, IndexMut};
use tic_rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Host,
    /// The bot sits here.
    Challenger,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Challenger];

    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Challenger,
            Self::Challenger => Self::Host,
        }
    }

    /// What the seat's stones are on the stored board, however they are drawn.
    pub const fn on_board(self) -> Mark {
        match self {
            Self::Host => Mark::X,
            Self::Challenger => Mark::O,
        }
    }

    /// Rows name a seat by the byte of its stones, and no seat by 0.
    pub const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            1 => Some(Self::Host),
            2 => Some(Self::Challenger),
            _ => None,
        }
    }

    pub fn to_byte(seat: Option<Self>) -> u8 {
        seat.map_or(0, |seat| seat.on_board() as u8)
    }
}

/// One value for each seat: the host's, then the challenger's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>(pub [T; 2]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

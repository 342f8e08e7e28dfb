//! The Swap2 opening, which takes away the first player's advantage.
//!
//! The opener places X, O and X. The responder takes a side, or adds O and X and leaves the
//! choice to the opener. Whoever then holds O moves.
//!
//! ```
//! use tic_rules::swap2::{Choice, Due, Role, Swap2};
//!
//! let mut opening = Swap2::default();
//! assert_eq!(opening.due(2), Due::Stone(Role::Opener));
//! assert_eq!(opening.due(3), Due::Choice(Role::Responder));
//!
//! opening.choose(3, Choice::X).unwrap();
//! assert_eq!(opening.x_holder(), Role::Responder);
//! assert_eq!(opening.due(3), Due::Stone(Role::Opener));
//! ```

use crate::Shape;

/// The stones on the board when the responder chooses.
pub const STONES_AT_FIRST_CHOICE: u16 = 3;
/// The stones on the board when the opener chooses, after [`Choice::Add`].
pub const STONES_AT_SECOND_CHOICE: u16 = 5;

/// The smallest board for Swap2.
pub const MIN_SIZE: u8 = 9;
/// The shortest win length for Swap2.
pub const MIN_WIN_LENGTH: u8 = 5;

/// What a player answers to the stones that the other has placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Take the side that owns the first stone.
    X,
    /// Take the other side, and move next.
    O,
    /// Place two more stones and let the opener choose.
    Add,
}

/// A player's part in the opening, whichever side they end up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Places the first three stones.
    Opener,
    /// Makes the first choice.
    Responder,
}

impl Role {
    /// The opponent's role.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Opener => Self::Responder,
            Self::Responder => Self::Opener,
        }
    }
}

/// What must happen next, and who must do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// A stone: X if the number on the board is even, whoever places it.
    Stone(Role),
    /// A [`Choice`].
    Choice(Role),
}

/// Why a choice is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadChoice {
    /// A stone is due.
    NotDue,
    /// Only the responder may add stones.
    SecondAdd,
}

/// The choices made so far. With the number of stones, they are the opening's whole state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swap2 {
    /// The responder's.
    pub first: Option<Choice>,
    /// The opener's, after [`Choice::Add`].
    pub second: Option<Choice>,
}

impl Swap2 {
    /// Whether Swap2 can open a game of this shape.
    pub const fn fits(shape: Shape) -> bool {
        shape.size() >= MIN_SIZE && shape.win_length() >= MIN_WIN_LENGTH
    }

    /// What is due with so many stones on the board, during the opening and after it.
    pub const fn due(self, stones: u16) -> Due {
        match (self.first, self.second) {
            (None, _) if stones < STONES_AT_FIRST_CHOICE => Due::Stone(Role::Opener),
            (None, _) => Due::Choice(Role::Responder),
            (Some(Choice::Add), None) if stones < STONES_AT_SECOND_CHOICE => {
                Due::Stone(Role::Responder)
            }
            (Some(Choice::Add), None) => Due::Choice(Role::Opener),
            _ if stones % 2 == 1 => Due::Stone(self.x_holder().other()),
            _ => Due::Stone(self.x_holder()),
        }
    }

    /// Records the choice that is due. A refusal changes nothing.
    pub fn choose(&mut self, stones: u16, choice: Choice) -> Result<(), BadChoice> {
        match (self.due(stones), choice) {
            (Due::Stone(_), _) => return Err(BadChoice::NotDue),
            (Due::Choice(Role::Opener), Choice::Add) => return Err(BadChoice::SecondAdd),
            (Due::Choice(Role::Opener), _) => self.second = Some(choice),
            (Due::Choice(Role::Responder), _) => self.first = Some(choice),
        }
        Ok(())
    }

    /// Who owns the first stone: the opener, until a choice says otherwise.
    pub const fn x_holder(self) -> Role {
        match (self.first, self.second) {
            (Some(Choice::X), _) | (Some(Choice::Add), Some(Choice::O)) => Role::Responder,
            _ => Role::Opener,
        }
    }

    /// Whether the sides are decided.
    pub const fn is_settled(self) -> bool {
        !matches!(
            (self.first, self.second),
            (None, _) | (Some(Choice::Add), None)
        )
    }
}

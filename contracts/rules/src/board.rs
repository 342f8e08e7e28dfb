//! Marks on a board, and what ends a game.

use crate::Shape;

pub(crate) const EMPTY: u8 = 0;

/// A player's mark. The discriminant is its byte on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    /// The byte 1.
    X = 1,
    /// The byte 2.
    O = 2,
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The mark that a board's byte stands for, if any.
    pub const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            1 => Some(Self::X),
            2 => Some(Self::O),
            _ => None,
        }
    }
}

/// Which lines win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// A line of the win length or more.
    #[default]
    Freestyle,
    /// A line of exactly the win length. A longer one wins for neither side, and play goes on.
    Exact,
}

/// The state of the game after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    /// The move made a line that wins under the board's [`Rule`].
    Line,
    /// The move filled the board and made no line.
    Full,
    /// The game goes on.
    Open,
}

/// The cell is not one of the board's free cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken;

/// A view of the caller's row-major bytes: 0 is empty, 1 is X and 2 is O.
#[derive(Debug)]
pub struct Board<'a> {
    shape: Shape,
    rule: Rule,
    cells: &'a mut [u8],
}

impl<'a> Board<'a> {
    /// Views `cells` as a freestyle board, unless there are too many or too few for `shape`.
    pub fn new(shape: Shape, cells: &'a mut [u8]) -> Option<Self> {
        (cells.len() == shape.cells()).then_some(Self {
            shape,
            rule: Rule::Freestyle,
            cells,
        })
    }

    /// The same board under another rule, which the bots follow too.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Which lines win.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The board's size and win length.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The board's bytes.
    pub fn cells(&self) -> &[u8] {
        self.cells
    }

    /// Puts `mark` on a free cell. Only the lines through that cell are looked at.
    pub fn place(&mut self, cell: u16, mark: Mark) -> Result<Placed, Taken> {
        match self.cells.get_mut(usize::from(cell)) {
            Some(byte @ &mut EMPTY) => *byte = mark as u8,
            _ => return Err(Taken),
        }
        Ok(if self.has_line_through(cell, mark) {
            Placed::Line
        } else if self.cells.iter().all(|&byte| byte != EMPTY) {
            Placed::Full
        } else {
            Placed::Open
        })
    }

    /// Turns every X into an O, and every O into an X.
    pub fn swap_marks(&mut self) {
        for byte in self.cells.iter_mut() {
            if let Some(mark) = Mark::from_byte(*byte) {
                *byte = mark.other() as u8;
            }
        }
    }

    /// The number of free cells.
    pub fn free_cells(&self) -> usize {
        let mut free = 0;
        for &byte in self.cells() {
            free += usize::from(byte == EMPTY);
        }
        free
    }

    /// The hot path of every move: one loop with no calls in it.
    fn has_line_through(&self, cell: u16, mark: Mark) -> bool {
        /// Steps down and right, each followed by its opposite.
        const RAYS: [(i8, i8); 8] = [
            (0, 1),
            (0, -1),
            (1, 0),
            (-1, 0),
            (1, 1),
            (-1, -1),
            (1, -1),
            (-1, 1),
        ];
        let size = usize::from(self.shape.size());
        let (first_row, first_column) = self.shape.row_column(cell);
        let win_length = self.shape.win_length();
        let mut length = 0_u8;
        for &(down, right) in &RAYS {
            let starts_line = down > 0 || (down == 0 && right > 0);
            if starts_line {
                length = 1;
            }
            let (mut row, mut column) = (usize::from(first_row), usize::from(first_column));
            loop {
                // A step off the top or the left wraps to a number that is off the board too.
                row = row.wrapping_add_signed(down.into());
                column = column.wrapping_add_signed(right.into());
                let index = row.wrapping_mul(size).wrapping_add(column);
                if column >= size || self.cells.get(index) != Some(&(mark as u8)) {
                    break;
                }
                length += 1;
            }
            if length >= win_length
                && (self.rule == Rule::Freestyle || (length == win_length && !starts_line))
            {
                return true;
            }
        }
        false
    }
}

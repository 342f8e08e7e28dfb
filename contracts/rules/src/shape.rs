//! A board's dimensions.

/// The side of a square board and the length of a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    size: u8,
    win_length: u8,
}

/// Why a size and a win length make no [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    /// The size is not from 3 to 20.
    Size,
    /// The win length is not from 3 to the size.
    WinLength,
}

/// Which coordinate lies outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffBoard {
    /// The row is not below the size.
    Row,
    /// The column is not below the size.
    Column,
}

impl Shape {
    /// The smallest size, and the shortest win length.
    pub const MIN_SIZE: u8 = 3;
    /// The largest size.
    pub const MAX_SIZE: u8 = 20;
    /// Three in a row on 3x3.
    pub const CLASSIC: Self = Self {
        size: 3,
        win_length: 3,
    };

    /// Checks a size and a win length.
    #[inline(always)]
    pub const fn new(size: u8, win_length: u8) -> Result<Self, ShapeError> {
        if size < Self::MIN_SIZE || size > Self::MAX_SIZE {
            Err(ShapeError::Size)
        } else if win_length < Self::MIN_SIZE || win_length > size {
            Err(ShapeError::WinLength)
        } else {
            Ok(Self { size, win_length })
        }
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// This many marks in a row win. The [`Rule`](crate::Rule) says whether more do.
    pub const fn win_length(self) -> u8 {
        self.win_length
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.size as usize * self.size as usize
    }

    /// The row-major index of a cell. Rows and columns count from 0.
    pub const fn cell(self, row: u16, column: u16) -> Result<u16, OffBoard> {
        let size = self.size as u16;
        if row >= size {
            Err(OffBoard::Row)
        } else if column >= size {
            Err(OffBoard::Column)
        } else {
            Ok(row * size + column)
        }
    }

    /// The inverse of [`cell`](Self::cell).
    pub const fn row_column(self, cell: u16) -> (u16, u16) {
        let size = self.size as u16;
        (cell / size, cell % size)
    }
}

//! The bot's own copy of the board, seen as windows.
//!
//! A window is `win_length` cells in a row: a place where a line could be made. While it
//! holds one side's marks only, that side lacks some number of marks to fill it. Lacking one,
//! it is a *four*, whatever the win length. A move in a window that lacks two makes a four, and
//! a move in two that lack three makes a *three*. Such windows are listed as they arise, so the
//! search never scans the board. An entry stays when its window changes, so readers check it.

use super::lists::{Lists, MOVES, Moment};
use crate::board::EMPTY;
use crate::{Board, Mark, Rule, Shape};

pub const MAX_CELLS: usize = (Shape::MAX_SIZE as usize).pow(2);
pub const DIRECTIONS: usize = 4;

/// A window's marks: X's in the low byte, O's in the high.
type Tally = u16;

/// The bits of a side's byte that count its marks in the window.
pub const MARKS: Tally = 0x1f;
/// Added for a mark just beyond either end, which under the exact rule spoils it for that side.
const FLANK: Tally = 0x20;
/// The bits of a side's byte that count those.
const FLANKS: Tally = 3 * FLANK;
const ONE_OF_EACH: Tally = 0x0101;
/// A window that leaves the board, so that nobody can fill it.
const OFF_BOARD: Tally = 0x8080;

/// The bits of a [`Tally`] that matter to `mark`: all but the opponent's flanks.
#[inline(always)]
pub const fn seen_by(mark: Mark) -> Tally {
    !(unit(mark.other() as u8) * FLANKS)
}

/// What a cell's byte adds to a [`Tally`]: 0, 1 or 256.
#[inline(always)]
const fn unit(byte: u8) -> Tally {
    let (is_x, is_o) = (byte & Mark::X as u8, byte >> 1);
    is_x as Tally | (is_o as Tally) << 8
}

/// In how many windows a cell must lie for [`Field::gather`] to take it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    One,
    Two,
}

// `repr(C)` keeps the small fields first, where wasm addresses them in fewer bytes.
#[repr(C)]
pub struct Field {
    /// The work done so far. A step is about one window or cell looked at.
    pub steps: usize,
    pub win_length: usize,
    rule: Rule,
    /// From a cell to the next: right, down, down and right, down and left.
    strides: [usize; DIRECTIONS],
    /// Counts up by two with each `gather`, so that `visits` never needs clearing.
    visit: u32,
    pub lists: Lists,
    cells: [u8; MAX_CELLS],
    /// Indexed by `first cell * DIRECTIONS + direction`.
    pub windows: [Tally; MAX_CELLS * DIRECTIONS],
    /// `visit` once `gather` has met the cell, and one more once it has taken it.
    visits: [u32; MAX_CELLS],
}

impl Field {
    pub const EMPTY: Self = Self {
        steps: 0,
        win_length: 0,
        rule: Rule::Freestyle,
        strides: [0; DIRECTIONS],
        visit: 0,
        lists: Lists::EMPTY,
        cells: [EMPTY; MAX_CELLS],
        windows: [0; MAX_CELLS * DIRECTIONS],
        visits: [0; MAX_CELLS],
    };

    /// Fills an empty field in place: returning one would put it on the small stack twice.
    pub fn load(&mut self, board: &Board) {
        let size = usize::from(board.shape().size());
        let cells = board.cells();
        self.win_length = usize::from(board.shape().win_length());
        self.rule = board.rule();
        self.strides = [1, size, size + 1, size - 1];
        for window in 0..board.shape().cells() * DIRECTIONS {
            let (first, direction) = (window / DIRECTIONS, window % DIRECTIONS);
            self.cells[first] = cells[first];
            // The columns from the first cell to the side that the window runs towards.
            let room = match direction {
                1 => size,
                3 => first % size + 1,
                _ => size - first % size,
            };
            let mut tally = if room < self.win_length { OFF_BOARD } else { 0 };
            let mut cell = first;
            for _ in 0..self.win_length {
                tally = match cells.get(cell) {
                    Some(&byte) => tally + unit(byte),
                    None => OFF_BOARD,
                };
                cell += self.strides[direction];
            }
            self.windows[window] = tally;
            let [x, o] = tally.to_le_bytes();
            if (x == 0) != (o == 0) {
                self.list(window, x | o);
            }
        }
        if self.rule == Rule::Exact {
            for (cell, &byte) in cells.iter().enumerate() {
                self.flank(cell, unit(byte));
            }
        }
    }

    /// Lists a window that holds `marks` of one side only, if that is nearly enough.
    #[inline(always)]
    fn list(&mut self, window: usize, marks: u8) {
        if let lacking @ 1..=3 = self.win_length.wrapping_sub(usize::from(marks)) {
            self.lists.push(lacking, window);
        }
    }

    #[inline(always)]
    pub fn is_free(&self, cell: usize) -> bool {
        self.cells[cell] == EMPTY
    }

    /// Puts `mark` on a free cell.
    #[inline(always)]
    pub fn put(&mut self, cell: usize, mark: Mark) {
        self.set(cell, mark as u8);
    }

    /// Takes back the latest `put`, which was made at the moment `before`.
    #[inline(always)]
    pub fn lift(&mut self, cell: usize, before: Moment) {
        self.set(cell, EMPTY);
        self.lists.now = before;
    }

    fn set(&mut self, cell: usize, byte: u8) {
        let change = unit(byte).wrapping_sub(unit(self.cells[cell]));
        let (own, opponents) = (unit(byte), ONE_OF_EACH - unit(byte));
        let spoilers = !(own * MARKS + opponents * FLANKS);
        self.cells[cell] = byte;
        self.spend(self.win_length * DIRECTIONS);
        for direction in 0..DIRECTIONS {
            for window in self.through(cell, direction) {
                let tally = self.windows[window].wrapping_add(change);
                self.windows[window] = tally;
                if tally & spoilers == 0 {
                    self.list(window, ((tally | tally >> 8) & MARKS) as u8);
                }
            }
        }
        if self.rule == Rule::Exact {
            self.flank(cell, change);
        }
    }

    /// Counts a `change` on `cell` in the windows that begin just after it or end just before.
    fn flank(&mut self, cell: usize, change: Tally) {
        self.spend(2 * DIRECTIONS);
        for direction in 0..DIRECTIONS {
            // First the window that begins on the cell, then the one that ends on it.
            let mut window = cell * DIRECTIONS + direction;
            let mut outwards = self.strides[direction] * DIRECTIONS;
            for _end in 0..2 {
                // Where that window is off the board, a side lies between the cell and the next.
                if let Some(&tally) = self.windows.get(window)
                    && tally & OFF_BOARD == 0
                    && let Some(flanked) = self.windows.get_mut(window.wrapping_add(outwards))
                {
                    *flanked = flanked.wrapping_add(change.wrapping_mul(FLANK));
                }
                outwards = outwards.wrapping_neg();
                window = window.wrapping_add(outwards.wrapping_mul(self.win_length - 1));
            }
        }
    }

    /// The windows that hold `cell` and run in `direction`.
    #[inline(always)]
    pub fn through(&self, cell: usize, direction: usize) -> Through {
        Through {
            window: (cell * DIRECTIONS) | direction,
            stride: self.strides[direction] * DIRECTIONS,
            left: self.win_length,
        }
    }

    /// A cell on which `mark` would complete a line.
    pub fn winning_cell(&mut self, mark: Mark) -> Option<usize> {
        let before = self.lists.now;
        let cell = self.gather(mark, 1, &Moment::START, Within::One);
        self.lists.now = before;
        cell
    }

    /// Adds to the moves, once each, the free cells of the windows in which `mark` is
    /// `lacking` so many marks and which were listed `since` some moment. Of two windows,
    /// one may be older. Returns the last cell added.
    pub fn gather(
        &mut self,
        mark: Mark,
        lacking: usize,
        since: &Moment,
        within: Within,
    ) -> Option<usize> {
        let (since, end) = (since.length(lacking), self.lists.now.length(lacking));
        let start = if within == Within::Two && since < end {
            0
        } else {
            since
        };
        let wanted = unit(mark as u8) * (self.win_length - lacking) as Tally;
        let met = self.visit + 2;
        self.visit = met;
        self.spend(end - start);
        let mut last = None;
        for index in start..end {
            let window = self.lists.get(lacking, index);
            if self.windows[window] & seen_by(mark) != wanted {
                continue;
            }
            self.spend(self.win_length);
            let mut cell = window / DIRECTIONS;
            for _ in 0..self.win_length {
                if self.is_free(cell) && self.visits[cell] <= met {
                    let enough = within == Within::One || self.visits[cell] == met;
                    self.visits[cell] = met;
                    if enough && index >= since {
                        self.visits[cell] = met | 1;
                        self.lists.push(MOVES, cell);
                        last = Some(cell);
                    }
                }
                cell += self.strides[window % DIRECTIONS];
            }
        }
        last
    }

    /// Counts a loop of so many turns, and the work around it.
    #[inline(always)]
    pub fn spend(&mut self, turns: usize) {
        self.steps += turns + 10;
    }
}

/// Walks back from the window that starts on a cell. Where that wraps round the board's side,
/// it meets only windows that are off the board, so it needs to stop only at the top.
pub struct Through {
    window: usize,
    stride: usize,
    left: usize,
}

impl Iterator for Through {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let window = self.window;
        if self.left == 0 || window >= MAX_CELLS * DIRECTIONS {
            return None;
        }
        self.left -= 1;
        self.window = window.wrapping_sub(self.stride);
        Some(window)
    }
}

//! A game in progress, with threats found by brute force rather than by the bots' own means.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use tic_rules::{Board, Level, Mark, Placed, Rule, Shape, analysis, bot};

#[derive(Clone)]
pub struct Position {
    pub shape: Shape,
    pub rule: Rule,
    pub cells: Vec<u8>,
    pub turn: Mark,
    /// Every run of `win_length` cells.
    windows: Arc<[Vec<u16>]>,
}

impl Position {
    /// An empty board, with X to move.
    pub fn new(size: u8, win_length: u8) -> Self {
        let shape = Shape::new(size, win_length).unwrap();
        let window = |first: u16, (down, right): (i16, i16)| {
            let (row, column) = shape.row_column(first);
            (0..i16::from(win_length))
                .map(|step| {
                    let row = row.checked_add_signed(step * down)?;
                    shape
                        .cell(row, column.checked_add_signed(step * right)?)
                        .ok()
                })
                .collect::<Option<Vec<u16>>>()
        };
        let windows = (0..shape.cells() as u16)
            .flat_map(|first| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| window(first, way)))
            .flatten()
            .collect();
        Self {
            shape,
            rule: Rule::Freestyle,
            cells: vec![0; shape.cells()],
            turn: Mark::X,
            windows,
        }
    }

    /// Reads a square of `X`, `O` and `.`, with X to move.
    pub fn drawn(win_length: u8, diagram: &str) -> Self {
        let cells: Vec<u8> = diagram
            .split_whitespace()
            .flat_map(str::chars)
            .map(|letter| ".XO".find(letter).expect("a cell is X, O or a dot") as u8)
            .collect();
        let empty = Self::new(cells.len().isqrt() as u8, win_length);
        assert_eq!(cells.len(), empty.cells.len(), "the diagram is not square");
        Self { cells, ..empty }
    }

    /// Five in a row after moves such as `h8 i9`, with row 1 at the bottom.
    pub fn after_moves(size: u8, moves: &str) -> Self {
        let mut position = Self::new(size, 5);
        for name in moves.split(' ') {
            let row = u16::from(size) - name[1..].parse::<u16>().unwrap();
            let cell = position.shape.cell(row, (name.as_bytes()[0] - b'a').into());
            position.play(cell.unwrap());
        }
        position
    }

    pub fn under(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Shows `look` a copy of the board.
    pub fn with_board<T>(&self, look: impl FnOnce(&Board) -> T) -> T {
        let mut cells = self.cells.clone();
        look(
            &Board::new(self.shape, &mut cells)
                .unwrap()
                .with_rule(self.rule),
        )
    }

    pub fn play(&mut self, cell: u16) -> Placed {
        let mark = self.turn;
        self.turn = mark.other();
        let board = Board::new(self.shape, &mut self.cells).unwrap();
        let placed = board.with_rule(self.rule).place(cell, mark);
        placed.expect("the cell is free")
    }

    pub fn after(&self, cell: u16) -> (Self, Placed) {
        let mut next = self.clone();
        let placed = next.play(cell);
        (next, placed)
    }

    pub fn decision(&self, level: Level, seed: u64) -> bot::Decision {
        self.with_board(|board| bot::decide(level, board, self.turn, seed))
            .expect("the board has a free cell")
    }

    pub fn forced_win(&self, max_steps: usize) -> Option<Vec<u16>> {
        let line = self.with_board(|board| analysis::forced_win(board, self.turn, max_steps));
        Some(line?.cells().to_vec())
    }

    pub fn choice(&self, level: Level, seed: u64) -> u16 {
        self.decision(level, seed).cell
    }

    /// The level's move for each way that its dice can fall.
    pub fn every_choice(&self, level: Level) -> Vec<u16> {
        (0..self.free().len() as u64)
            .map(|seed| self.choice(level, seed))
            .collect()
    }

    pub fn free(&self) -> Vec<u16> {
        (0..self.cells.len() as u16)
            .filter(|&cell| self.is_free(cell))
            .collect()
    }

    pub fn is_free(&self, cell: u16) -> bool {
        self.cells[usize::from(cell)] == 0
    }

    /// The windows that `mark` can still fill, each with the number of marks that it lacks.
    pub fn open_windows(&self, mark: Mark) -> impl Iterator<Item = (&[u16], usize)> {
        self.windows.iter().filter_map(move |window| {
            let mut lacking = 0;
            for &cell in window {
                match Mark::from_byte(self.cells[usize::from(cell)]) {
                    None => lacking += 1,
                    Some(found) if found == mark => {}
                    Some(_) => return None,
                }
            }
            let is_spoilt = self.rule == Rule::Exact && self.continues(window, mark);
            (!is_spoilt).then_some((&window[..], lacking))
        })
    }

    /// Whether `mark` has the next cell beyond either end of `window`.
    fn continues(&self, window: &[u16], mark: Mark) -> bool {
        let last = window.len() - 1;
        let beyond = |(end, inner): (usize, usize)| {
            let [end, inner] = [end, inner].map(|index| self.shape.row_column(window[index]));
            let (row, column) = (
                (2 * end.0).checked_sub(inner.0)?,
                (2 * end.1).checked_sub(inner.1)?,
            );
            self.shape.cell(row, column).ok()
        };
        let mut flanks = [(0, 1), (last, last - 1)].into_iter().filter_map(beyond);
        flanks.any(|cell| self.cells[usize::from(cell)] == mark as u8)
    }

    /// The free cells of the windows in which `mark` lacks exactly so many marks.
    pub fn gaps(&self, mark: Mark, wanted: usize) -> Vec<u16> {
        let mut gaps: Vec<u16> = self
            .open_windows(mark)
            .filter(|&(_, lacking)| lacking == wanted)
            .flat_map(|(window, _)| window.iter().copied())
            .filter(|&cell| self.is_free(cell))
            .collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    pub fn winning_cells(&self, mark: Mark) -> Vec<u16> {
        self.gaps(mark, 1)
    }

    /// Neither side can win with its next move.
    pub fn is_calm(&self) -> bool {
        self.winning_cells(Mark::X).is_empty() && self.winning_cells(Mark::O).is_empty()
    }

    /// Whether the side to move, which cannot win at once, wins by at most so many fours in
    /// a row. The move that completes the line comes after them.
    pub fn wins_by_fours(&self, fours: usize) -> bool {
        // No other window can be filled in time, and leaving them out is much faster.
        let near = [Mark::X, Mark::O]
            .into_iter()
            .flat_map(|mark| self.open_windows(mark));
        let near = near.filter(|&(_, lacking)| lacking <= fours + 1);
        let windows = near.map(|(window, _)| window.to_vec()).collect();
        Self {
            windows,
            ..self.clone()
        }
        .search_fours(fours, &mut HashSet::new())
    }

    fn search_fours(&self, fours: usize, seen: &mut HashSet<Vec<u8>>) -> bool {
        if fours == 0 || !seen.insert(self.cells.clone()) {
            return false;
        }
        let must_block = self.winning_cells(self.turn.other());
        let mut moves = self.gaps(self.turn, 2);
        moves.retain(|cell| must_block.iter().all(|threat| threat == cell));
        moves.into_iter().any(|cell| {
            let (next, _) = self.after(cell);
            match next.winning_cells(self.turn)[..] {
                [block] => next.after(block).0.search_fours(fours - 1, seen),
                _ => true,
            }
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "{:?} to move, {} in a row, {:?}:",
            self.turn,
            self.shape.win_length(),
            self.rule
        )?;
        self.cells
            .chunks(self.shape.size().into())
            .try_for_each(|row| {
                let row: String = row
                    .iter()
                    .map(|&byte| ['.', 'X', 'O'][usize::from(byte)])
                    .collect();
                writeln!(out, "{row}")
            })
    }
}

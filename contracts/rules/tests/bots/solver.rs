//! The truth about a position with few free cells, by trying everything.

use std::collections::HashMap;

use tic_rules::Placed;

use crate::position::Position;

/// For positions of one shape and rule.
#[derive(Default)]
pub struct Solver(HashMap<(Vec<u8>, u8, usize), bool>);

impl Solver {
    /// Whether the side to move wins against any defence, within so many stones by both.
    pub fn wins(&mut self, position: &Position, plies: usize) -> bool {
        let free = position.free();
        let key = (
            position.cells.clone(),
            position.turn as u8,
            plies.min(free.len()),
        );
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let wins = free
            .into_iter()
            .any(|cell| self.wins_with(position, cell, plies));
        self.0.insert(key, wins);
        wins
    }

    pub fn wins_with(&mut self, position: &Position, cell: u16, plies: usize) -> bool {
        match position.after(cell) {
            (next, Placed::Open) => self.loses(&next, plies - 1),
            (_, placed) => placed == Placed::Line,
        }
    }

    pub fn loses(&mut self, position: &Position, plies: usize) -> bool {
        let is_refuted = |cell| match position.after(cell) {
            (next, Placed::Open) => self.wins(&next, plies - 1),
            _ => false,
        };
        plies >= 2 && position.free().into_iter().all(is_refuted)
    }
}

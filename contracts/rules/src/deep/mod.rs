//! The strongest engine, for wherever there is time and memory to spare: not in the contract.
//!
//! It is `master`'s search, with a large table and a principal variation. It has no clock: the
//! caller lets it think a slice at a time, for as long as it likes.
//!
//! ```
//! use tic_rules::deep::{Deep, Judgement};
//! use tic_rules::{Board, Mark, Shape};
//!
//! let mut cells = [0; 15 * 15];
//! cells[111..114].fill(Mark::X as u8);
//! let board = Board::new(Shape::new(15, 5).unwrap(), &mut cells).unwrap();
//!
//! let mut deep = Deep::new(&board, Mark::X);
//! let analysis = deep.think(10_000);
//! assert_eq!(analysis.judgement, Judgement::Win);
//! assert_eq!(analysis.line.len(), 3); // An open four, a block, and five.
//! ```

mod cells;
mod history;
mod moves;
mod pattern;
mod position;
mod table;
mod tree;
mod weights;

use alloc::vec::Vec;

use crate::bot::{self, master};
use crate::swap2::Choice;
use crate::{Board, Level, Mark, Rule, Shape, analysis};
use moves::Situation;
use position::Position;
use tree::{DECIDED, OutOfNodes, Tree, Window};
use weights::{ASPIRATION, DEEPENING, EVEN_VALUE, VALUE_OF_75_PERCENT};

const MAX_PASSES: u16 = 80;
const UNSTEADY_PASSES: u16 = 3;
/// After a proof, the search looks for a shorter one until it has made so many more passes than
/// the proof has plies.
const SPARE_PASSES: u16 = 6;
/// For the search by threats, with other win lengths than five.
const STEPS_FOR_FORCED_WIN: usize = 2_000_000;

/// How the game stands for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judgement {
    /// It wins by force, and no defence lasts longer than the line.
    Win,
    /// It loses by force, and no defence lasts longer than the line.
    Loss,
    /// The percentage that it can expect, from 1 to 99, with a draw as half a point.
    Score(u8),
    /// Nothing has been searched yet, or the win length is not five and no win was found.
    #[default]
    Unknown,
}

/// What the search has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best play by both sides, from the side to move. Empty only on a full board.
    pub line: Vec<u16>,
    /// What that line leads to.
    pub judgement: Judgement,
    /// How many passes of the search are finished.
    pub depth: u16,
    /// How many of them in a row have come to the line's first move.
    pub steady_passes: u16,
    /// More thought would change nothing.
    pub is_final: bool,
    /// The first move is forced, or the outcome is proved: a player can stop here.
    pub is_move_final: bool,
}

impl Analysis {
    /// The side to take in Swap2, where O is to move at either choice.
    pub fn better_side(&self) -> Choice {
        match self.judgement {
            Judgement::Loss | Judgement::Score(..50) => Choice::X,
            _ => Choice::O,
        }
    }
}

/// An analysis under way. It takes about 12 MB.
pub struct Deep {
    game: (Shape, Rule),
    tree: Tree,
    analysis: Analysis,
    /// Of the last pass that was finished.
    value: i32,
}

impl Deep {
    /// Begins on a board that has no winning line, with `mark` to move.
    pub fn new(board: &Board, mark: Mark) -> Self {
        let mut deep = Self {
            game: (board.shape(), board.rule()),
            tree: Tree::new(Position::new(board.shape(), board.rule())),
            analysis: Analysis::default(),
            value: 0,
        };
        deep.set_position(board, mark);
        deep
    }

    /// Turns to another position, and keeps what it knows of those that may follow.
    pub fn set_position(&mut self, board: &Board, mark: Mark) {
        if self.game != (board.shape(), board.rule()) {
            *self = Self::new(board, mark);
        } else if board.shape().win_length() != master::WIN_LENGTH {
            self.analysis = by_threats(board, mark);
        } else {
            self.tree.load(board.cells(), mark as usize - 1);
            let situation = Situation::of(&self.tree.position, mark as usize - 1);
            let line = Vec::from_iter(bot::choose(Level::Medium, board, mark, 0));
            self.analysis = Analysis {
                is_final: line.is_empty(),
                is_move_final: line.is_empty() || matches!(situation, Situation::Four(_)),
                line,
                ..Analysis::default()
            };
        }
    }

    /// Searches on for so many more positions, or until the analysis is final. A thousand take
    /// well under a millisecond.
    pub fn think(&mut self, nodes: u32) -> &Analysis {
        self.tree.nodes_left = nodes;
        while !self.analysis.is_final {
            let Ok(value) = self.pass() else { break };
            self.finish_pass(value);
        }
        // A move that has overtaken the last pass's is the better one, though its value is not known.
        let line = &self.tree.best_line;
        if !self.analysis.is_move_final
            && !line.is_empty()
            && line.first() != self.analysis.line.first()
        {
            self.analysis.line.clone_from(line);
            self.analysis.steady_passes = 0;
        }
        &self.analysis
    }

    /// A pass seldom changes the value by much, and a narrow window is cheaper to search.
    fn pass(&mut self) -> Result<i32, OutOfNodes> {
        let depth = i32::from(self.analysis.depth + 1) * DEEPENING;
        if self.analysis.depth >= UNSTEADY_PASSES && self.value.abs() < DECIDED {
            let (alpha, beta) = (self.value - ASPIRATION, self.value + ASPIRATION);
            let value = self.tree.search(0, depth, Window { alpha, beta })?;
            if alpha < value && value < beta {
                return Ok(value);
            }
        }
        self.tree.search(0, depth, Window::OPEN)
    }

    fn finish_pass(&mut self, value: i32) {
        let analysis = &mut self.analysis;
        let was_proved = matches!(analysis.judgement, Judgement::Win | Judgement::Loss);
        analysis.depth += 1;
        let is_steady = analysis.line.first() == self.tree.best_line.first();
        analysis.steady_passes = if is_steady {
            analysis.steady_passes + 1
        } else {
            1
        };
        if !was_proved || value.abs() > self.value.abs() {
            self.value = value;
            analysis.judgement = judgement(value);
            analysis.line.clone_from(&self.tree.best_line);
        }
        let is_proved = self.value.abs() >= DECIDED;
        let plies = analysis.line.len() as u16;
        analysis.is_final =
            analysis.depth >= MAX_PASSES || (is_proved && analysis.depth >= plies + SPARE_PASSES);
        analysis.is_move_final |= analysis.is_final || is_proved;
    }
}

fn judgement(value: i32) -> Judgement {
    if value >= DECIDED {
        Judgement::Win
    } else if value <= -DECIDED {
        Judgement::Loss
    } else {
        let lead = i64::from(value - EVEN_VALUE);
        let score = 50 + 50 * lead / (lead.abs() + i64::from(VALUE_OF_75_PERCENT));
        Judgement::Score(score as u8)
    }
}

/// The patterns know five in a row only. Any other length gets a forced win, or `hard`'s move.
fn by_threats(board: &Board, mark: Mark) -> Analysis {
    let (line, judgement) = match analysis::forced_win(board, mark, STEPS_FOR_FORCED_WIN) {
        Some(win) => (win.cells().to_vec(), Judgement::Win),
        None => (
            Vec::from_iter(bot::choose(Level::Hard, board, mark, 0)),
            Judgement::Unknown,
        ),
    };
    Analysis {
        line,
        judgement,
        is_final: true,
        is_move_final: true,
        ..Analysis::default()
    }
}

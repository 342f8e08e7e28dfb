//! An alpha-beta search that deepens in passes and spends its depth on the likely moves.

use super::moves::{Moves, Scope};
use super::pattern::{DOUBLE_FOUR, DOUBLE_THREE, FIVE, FOUR, THREE, split};
use super::position::Position;
use super::weights::{
    APPEAL_REDUCTION, DEEPENING, MOVER_WEIGHT, NOISE, RANK_REDUCTION, STEPS_FOR_TREE, TEMPO,
};
use crate::bot::mix;
use crate::{Board, Mark};

/// The value of a win, less the plies that it takes.
const WIN: i32 = 1 << 26;
/// No judgement of a position comes near this.
const DECIDED: i32 = WIN / 2;
/// The longest line of play, which bounds the depth of calls.
const MAX_PLIES: usize = 30;
const MAX_DEPTH: i32 = 3000;
/// Even where every move so far loses, no more are tried.
const MAX_TRIES: i32 = 16;
const TRANSPOSITIONS: usize = 512;
const STEPS_PER_NODE: usize = 20;

/// What a search came to.
pub struct Verdict {
    /// The best move, unless no cell is worth a look.
    pub cell: Option<u16>,
    /// Above zero if the mover is better off.
    pub value: i32,
    pub steps: usize,
}

/// Searches for `mark`, who is to move, until the outcome is clear or the steps are spent.
#[inline(never)] // Callers that do not get here need no stack for the search.
pub fn think(board: &Board, mark: Mark, seed: u64) -> Verdict {
    let mut tree = Tree::EMPTY;
    tree.position.load(board, mark);
    let mut depth = 0;
    loop {
        depth += DEEPENING;
        tree.search(0, mix(seed, 0) as u32, 0, depth, -WIN, WIN);
        if depth >= MAX_DEPTH || tree.value.abs() >= DECIDED || tree.is_out_of_steps() {
            return Verdict {
                cell: tree.best,
                value: tree.value,
                steps: tree.position.classifier.steps,
            };
        }
    }
}

/// The best move found in a position, and the least that it is worth at some depth.
#[derive(Clone, Copy)]
struct Transposition {
    key: u32,
    value: i32,
    depth: i16,
    cell: u16,
}

#[repr(C)]
struct Tree {
    /// The root's best move so far, and its value.
    best: Option<u16>,
    value: i32,
    /// What chance adds to the value of the root's move that is being searched.
    noise: i32,
    position: Position,
    transpositions: [Transposition; TRANSPOSITIONS],
    moves: Moves,
}

impl Tree {
    const EMPTY: Self = Self {
        best: None,
        value: 0,
        noise: 0,
        position: Position::EMPTY,
        transpositions: [Transposition {
            key: 0,
            value: 0,
            depth: 0,
            cell: 0,
        }; TRANSPOSITIONS],
        moves: Moves::EMPTY,
    };

    #[inline(always)]
    fn is_out_of_steps(&self) -> bool {
        self.position.classifier.steps > STEPS_FOR_TREE
    }

    /// The value of the position to the side to move, without a search.
    fn judge(&self, side: usize) -> i32 {
        let potential = &self.position.now.potential;
        let noise = if side == 0 { self.noise } else { -self.noise };
        ((potential[side] * MOVER_WEIGHT) >> 4) - potential[1 - side] + TEMPO + noise
    }

    /// The value of the position to the side to move, if it lies between `alpha` and `beta`,
    /// and otherwise a bound on it.
    ///
    /// `key` is the seed plus a hash of each move since the root, so the same in whatever order
    /// they came. The moves of the plies above end at `first_move`.
    fn search(
        &mut self,
        ply: usize,
        key: u32,
        first_move: usize,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let (side, win, before) = (ply % 2, WIN - ply as i32, self.position.now);
        let judged = self.judge(side);
        if ply >= MAX_PLIES || !before.has_room() {
            return judged;
        }
        let slot = key as usize % TRANSPOSITIONS;
        let known = self.transpositions[slot];
        if known.key == key && known.value >= beta && i32::from(known.depth) >= depth {
            return known.value;
        }

        self.position.classifier.steps += STEPS_PER_NODE + 2 * before.active;
        let (own, other) = split(self.position.any_patterns(), side);
        let mut best = -win;
        let scope = if own >= FIVE {
            if ply > 0 {
                return win;
            }
            Scope::win()
        } else if other >= FIVE {
            Scope::block()
        } else if ply > 0 && (own >= DOUBLE_FOUR || (own & DOUBLE_THREE != 0 && other < FOUR)) {
            return win - if own >= DOUBLE_FOUR { 2 } else { 4 };
        } else if other >= DOUBLE_FOUR {
            Scope::defence()
        } else if depth > 0 {
            Scope::any()
        } else if judged < beta && own >= FOUR {
            (best, alpha) = (judged, alpha.max(judged));
            Scope::strong_fours()
        } else {
            return judged;
        };

        let moves = (self.moves).list(first_move, &self.position, side, &scope, known.cell);
        let (mut latest, mut most_appeal) = (None, 0);
        for rank in 0..MAX_TRIES {
            self.position.classifier.steps += moves.end - first_move;
            let Some(next) = self.moves.best_after(latest, &moves) else {
                return if rank == 0 { judged } else { best };
            };
            latest = Some(next);
            let cell = next.cell();
            if ply == 0 && rank == 0 {
                self.best = Some(cell as u16);
                if own | other >= FIVE {
                    // There is nothing to think about.
                    self.value = WIN;
                    break;
                }
            }
            most_appeal = next.appeal().max(most_appeal);
            let lacking = most_appeal - next.appeal();
            let mut reduction = rank * RANK_REDUCTION + ((lacking * APPEAL_REDUCTION) >> 6);
            if reduction >= depth + scope.pruning && best > -DECIDED && rank > 0 {
                break;
            }
            let is_threat = split(self.position.patterns(cell), side).0 >= THREE;
            let deeper = depth
                - if is_threat {
                    scope.threat_cost
                } else {
                    scope.cost
                };
            let next_key = key.wrapping_add(mix(side as u64, cell as u32) as u32);
            if ply == 0 {
                self.noise = (mix(key.into(), cell as u32) as u32 % NOISE
                    / before.active.pow(2) as u32) as i32;
            }

            // A later move must first show, cheaply, that it may beat the best so far.
            let mut ceiling = if rank == 0 { beta } else { alpha + 1 };
            self.position.put(cell, side);
            let value = loop {
                let depth = deeper - reduction;
                let value = -self.search(ply + 1, next_key, moves.end, depth, -ceiling, -alpha);
                if value <= alpha || (reduction == 0 && ceiling == beta) {
                    break value;
                }
                (reduction, ceiling) = (0, beta);
            };
            self.position.undo(cell, side, before);
            if self.is_out_of_steps() {
                break;
            }

            best = best.max(value);
            if value > alpha {
                alpha = value;
                let (cell, is_proof) = (cell as u16, value >= DECIDED);
                self.transpositions[slot] = Transposition {
                    key,
                    value,
                    depth: if is_proof { i16::MAX } else { depth as i16 },
                    cell,
                };
                if ply == 0 {
                    (self.best, self.value) = (Some(cell), value - self.noise);
                }
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
}

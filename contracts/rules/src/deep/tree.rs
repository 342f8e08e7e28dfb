//! A principal variation search that spends its depth on the likely moves.
//!
//! A position counts as lost only once every move has been tried, so a win is a proof.

use alloc::vec::Vec;
use core::mem;

use super::cells::CELLS;
use super::history::History;
use super::moves::{Moves, Situation};
use super::pattern::THREE;
use super::position::Position;
use super::table::{Bound, Entry, Table};
use super::weights::{
    APPEAL_REDUCTION, BLOCK_COST, DEFENCE_COST, DEFENCE_PRUNING, FUTILITY, HOPELESSNESS,
    KILLER_APPEAL, MOVE_COST, MOVE_PRUNING, RANK_REDUCTION, THREAT_COST, UNKNOWN_REDUCTION,
};

/// The value of a win, less the plies that it takes.
const WIN: i32 = 1 << 30;
/// No evaluation comes near this.
pub const DECIDED: i32 = WIN / 2;
const MAX_PLIES: usize = 120;
/// When so many moves have lost, the rest are tried only if a proof depends on them.
const TRIES_WHEN_LOST: i32 = 16;
/// Sets a position with O to move apart from the same with X.
const O_TO_MOVE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The search has used up its nodes. What it had finished is in the table.
pub struct OutOfNodes;

/// The values that a search must tell apart. Beyond them it returns a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Self = Self {
        alpha: -WIN,
        beta: WIN,
    };

    /// Asks only whether the opponent's move is worth more to them than `value`.
    fn reply_above(value: i32) -> Self {
        Self {
            alpha: -value - 1,
            beta: -value,
        }
    }

    fn for_reply(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    fn is_principal(self) -> bool {
        self.alpha + 1 < self.beta
    }
}

#[derive(Default)]
struct Ply {
    moves: Moves,
    /// The best line from here, its last move first.
    line: Vec<u16>,
    killer: usize,
}

pub struct Tree {
    pub position: Position,
    table: Table,
    history: [History; 2],
    /// The side to move at the root.
    mover: usize,
    pub nodes_left: u32,
    /// The root's best line so far, also from a pass that is not finished.
    pub best_line: Vec<u16>,
    plies: Vec<Ply>,
}

impl Tree {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            table: Table::new(),
            history: [History::NONE; 2],
            mover: 0,
            nodes_left: 0,
            best_line: Vec::new(),
            plies: (0..=MAX_PLIES).map(|_| Ply::default()).collect(),
        }
    }

    pub fn load(&mut self, cells: &[u8], mover: usize) {
        self.position.load(cells);
        self.mover = mover;
        self.table.grow_older();
        self.history = [History::NONE; 2];
        self.best_line.clear();
    }

    /// The value of the position to the side to move.
    pub fn search(
        &mut self,
        ply: usize,
        mut depth: i32,
        window: Window,
    ) -> Result<i32, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        self.plies[ply].line.clear();
        let (side, win) = ((self.mover + ply) % 2, WIN - ply as i32);
        let situation = Situation::of(&self.position, side);
        let evaluation = self.position.evaluate(side);
        let is_principal = window.is_principal();
        let key = self.position.now.key ^ (side as u64 * O_TO_MOVE);
        if is_principal
            && self
                .table
                .get(key)
                .is_some_and(|known| known.value.abs() >= DECIDED)
        {
            // A proof from a deeper search must be followed to its end.
            depth = depth.max(MOVE_COST);
        }
        match situation {
            _ if ply == MAX_PLIES => return Ok(evaluation),
            Situation::Win { cell, plies: 1 } if is_principal => {
                self.plies[ply + 1].line.clear();
                self.extend_line(ply, cell);
                return Ok(win - 1);
            }
            // The principal line is played out, so that it shows the whole win.
            Situation::Win { plies, .. } if !is_principal => return Ok(win - plies),
            // Neither side can end the game soon enough to matter.
            _ if win - 3 <= window.alpha && !is_principal => return Ok(win - 3),
            _ if 2 - win >= window.beta => return Ok(2 - win),
            Situation::Quiet { can_make_four }
                if depth <= 0 && (!can_make_four || evaluation >= window.beta) =>
            {
                return Ok(evaluation);
            }
            Situation::Quiet { .. } if depth <= 0 => {}
            Situation::Quiet { .. }
                if !is_principal
                    && (-DECIDED..=evaluation - depth * FUTILITY).contains(&window.beta) =>
            {
                return Ok(evaluation - depth * FUTILITY);
            }
            // This far behind, only a chain of fours could help.
            Situation::Quiet { can_make_four }
                if !is_principal
                    && (evaluation + depth * HOPELESSNESS..DECIDED).contains(&window.alpha) =>
            {
                if !can_make_four {
                    return Ok(evaluation);
                }
                depth = 0;
            }
            _ => {}
        }

        let known = self.table.get(key);
        if let Some(known) = known
            && !is_principal
        {
            let value = from_root(known.value, ply as i32);
            let is_deep = i32::from(known.depth) >= depth;
            let is_settled = if value >= window.beta {
                known.bound != Bound::Upper && (is_deep || value >= DECIDED)
            } else {
                known.bound != Bound::Lower && (is_deep || value <= -DECIDED)
            };
            if is_settled {
                return Ok(value);
            }
        }

        let favourite = known.and_then(|known| known.cell);
        let is_unknown = favourite.is_none() && depth > 3 * MOVE_COST;
        let reduced = depth - i32::from(is_unknown) * UNKNOWN_REDUCTION;
        let (value, cell) = self.try_moves(ply, reduced, window, situation, favourite)?;
        let bound = match value {
            _ if value >= window.beta => Bound::Lower,
            _ if value <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let stored = from_root(value, -(ply as i32));
        self.table.put(
            key,
            Entry::new(cell.or(favourite), stored, depth.max(0), bound),
        );
        Ok(value)
    }

    /// The best value, and its move unless none is above the window's floor.
    fn try_moves(
        &mut self,
        ply: usize,
        depth: i32,
        mut window: Window,
        situation: Situation,
        favourite: Option<u16>,
    ) -> Result<(i32, Option<u16>), OutOfNodes> {
        let (side, before) = ((self.mover + ply) % 2, self.position.now);
        let Ply { moves, killer, .. } = &mut self.plies[ply];
        moves.list(&self.position, side, situation, depth, |cell| {
            self.history[side].appeal(cell) + i32::from(cell == *killer) * KILLER_APPEAL
        });
        self.plies[(ply + 2).min(MAX_PLIES)].killer = CELLS;

        let (mut best, mut best_cell, mut most_appeal) = (-WIN, None, 0);
        let (cost, threat_cost, pruning) = match situation {
            Situation::Quiet { .. } => (MOVE_COST, THREAT_COST, MOVE_PRUNING),
            Situation::Three(_) => (DEFENCE_COST, DEFENCE_COST, DEFENCE_PRUNING),
            _ => (BLOCK_COST, BLOCK_COST, 0),
        };
        let mut has_unlikely_moves = matches!(situation, Situation::Quiet { .. });
        if has_unlikely_moves && depth <= 0 {
            (best, has_unlikely_moves) = (self.position.evaluate(side), false);
            window.alpha = window.alpha.max(best.min(window.beta - 2));
        }

        for rank in 0.. {
            let moves = &mut self.plies[ply].moves;
            let first = favourite
                .filter(|_| rank == 0)
                .and_then(|cell| moves.take(cell.into()));
            let next = first.or_else(|| moves.take_best()).or_else(|| {
                if mem::take(&mut has_unlikely_moves) && best <= -DECIDED {
                    moves.list_unlikely(&self.position, side);
                }
                moves.take_best()
            });
            let Some(next) = next else { break };
            most_appeal = most_appeal.max(next.appeal());
            let reduction =
                rank * RANK_REDUCTION + (((most_appeal - next.appeal()) * APPEAL_REDUCTION) >> 7);
            if rank > 0 && reduction >= depth + pruning {
                if best > -DECIDED {
                    break;
                } else if rank >= TRIES_WHEN_LOST && window.alpha > -DECIDED {
                    return Ok((window.alpha, None));
                }
            }

            let cell = next.cell();
            let is_threat = self.position.patterns(cell, side).0 >= THREE;
            let deeper = depth - if is_threat { threat_cost } else { cost };
            self.position.put(cell, side);
            let value = self.reply(ply + 1, deeper, (rank > 0).then_some(reduction), window);
            self.position.undo(cell, side, &before);
            let value = value?;

            best = best.max(value);
            if value > window.alpha {
                best_cell = Some(cell as u16);
                if window.is_principal() {
                    self.extend_line(ply, cell);
                }
                if value >= window.beta {
                    self.plies[ply].killer = cell;
                    self.history[side].note(cell, depth, true);
                    break;
                }
                window.alpha = value.min(window.beta - 2);
            } else {
                self.history[side].note(cell, depth, false);
            }
        }
        // With no move at all, the board is full.
        Ok((if best == -WIN { 0 } else { best }, best_cell))
    }

    /// The value of the move just made. A later move must first show, cheaply, that it may beat
    /// the best so far.
    fn reply(
        &mut self,
        ply: usize,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<i32, OutOfNodes> {
        if let Some(reduction) = reduction {
            let scout = Window::reply_above(window.alpha);
            let mut value = -self.search(ply, depth - reduction, scout)?;
            if value > window.alpha && value < DECIDED {
                value = -self.search(ply, depth, scout)?;
            }
            if value <= window.alpha || !window.is_principal() {
                return Ok(value);
            }
        }
        Ok(-self.search(ply, depth, window.for_reply())?)
    }

    fn extend_line(&mut self, ply: usize, cell: usize) {
        let mut line = mem::take(&mut self.plies[ply + 1].line);
        line.push(cell as u16);
        if ply == 0 {
            self.best_line = line.iter().rev().copied().collect();
        }
        self.plies[ply].line = line;
    }
}

/// The table counts a win's plies from its own position, and the search from the root.
fn from_root(value: i32, ply: i32) -> i32 {
    match value {
        DECIDED.. => value - ply,
        _ if value <= -DECIDED => value + ply,
        _ => value,
    }
}

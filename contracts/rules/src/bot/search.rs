//! Looks for a forced win: a series of threats that leaves the defender no way out.
//!
//! The attacker plays only fours, which must be blocked, and threes, which threaten a double
//! four. The defender tries every answer. Most wins are chains, in which each threat uses a
//! window that the one before it improved, so leaving the chain is rationed.

use super::field::{Field, Within};
use super::lists::{MOVES, Moment};
use super::mix;
use crate::Mark;

/// The longest line of play, which bounds the depth of calls.
const MAX_PLIES: usize = 28;
/// The longest win: the longest line of play, and a last stone by either side.
pub const MAX_LINE: usize = MAX_PLIES + 2;
/// A double four, a block, and the stone that makes the line.
const PLIES_OF_A_DOUBLE_FOUR: usize = 3;
const REMEMBERED_FAILURES: usize = 512;

/// What the attacker may still spend on a win. Blocks that it is forced to make are free.
#[derive(Clone, Copy)]
#[repr(align(4))] // One wasm word.
pub struct Reach {
    /// Threats, counting the double four that ends the series.
    pub threats: u8,
    /// How many of them may be fours that do not continue the chain.
    pub jumps: u8,
    /// How many of them may be threes.
    pub threes: u8,
    /// Even a forced block must be a four.
    pub fours_only: bool,
}

/// A win by so many fours.
pub const fn fours(threats: u8, jumps: u8) -> Reach {
    Reach {
        threats,
        jumps,
        threes: 0,
        fours_only: true,
    }
}

/// A win by a chain of threats, with so many threes among them.
pub const fn threes(threats: u8, threes: u8) -> Reach {
    Reach {
        threats,
        jumps: 0,
        threes,
        fours_only: false,
    }
}

/// A `STRICT` search claims only wins that it has proved. The bots' also counts as a three a
/// threat that leans on the defender's own forced moves, to which it may not see every answer.
#[repr(C)]
pub struct Search<const STRICT: bool> {
    attacker: Mark,
    step_limit: usize,
    ply: usize,
    /// The sum of a hash of each move chosen so far, so the same in whatever order they came.
    /// The defender's blocks are left out unless `STRICT`: they mostly follow from the fours.
    key: u32,
    /// After a win, its moves are `line[..line_end]`.
    line_end: usize,
    line: [u16; MAX_LINE],
    pub field: Field,
    /// The keys of attacks that failed.
    failures: [u32; REMEMBERED_FAILURES],
}

impl<const STRICT: bool> Search<STRICT> {
    #[inline(always)] // Built in place, as the stack has no room for a copy.
    pub const fn new() -> Self {
        Self {
            attacker: Mark::X,
            step_limit: 0,
            ply: 0,
            key: 0,
            line_end: 0,
            line: [0; MAX_LINE],
            field: Field::EMPTY,
            failures: [0; REMEMBERED_FAILURES],
        }
    }

    /// The index of the first of `reaches` that finds a win for `attacker`, who is to move.
    /// Gives up after about `allowance` steps. Leaves the marks as they were.
    pub fn deepen(&mut self, attacker: Mark, reaches: &[Reach], allowance: usize) -> Option<usize> {
        self.attacker = attacker;
        self.step_limit = self.field.steps.saturating_add(allowance);
        reaches.iter().position(|&reach| {
            // A new base for the keys forgets the failures of earlier searches.
            self.key = self.field.steps as u32;
            self.attack(reach, &Moment::START)
        })
    }

    /// The first move of the win that was found last.
    pub fn first_move(&self) -> usize {
        usize::from(self.line[0])
    }

    /// Both sides' moves in the win that was found last. If `STRICT`, against the defence that
    /// lasts longest.
    pub fn line(&self) -> &[u16] {
        &self.line[..self.line_end]
    }

    /// Whether the attacker, to move, wins. Windows listed after `since` continue the chain.
    fn attack(&mut self, mut reach: Reach, since: &Moment) -> bool {
        let mark = self.attacker;
        if let Some(cell) = self.field.winning_cell(mark) {
            self.line[self.ply] = cell as u16;
            self.line_end = self.ply + 1;
            return true;
        }
        if self.ply >= MAX_PLIES {
            return false;
        }
        let now = &{ self.field.lists.now };
        if self.gather_blocks(mark) {
            return self.any_succeeds(mark, now, reach, since);
        }
        if reach.threats == 0 {
            return false;
        }
        // A win that dawdled would make a useless defence look like the best.
        if STRICT
            && reach.threats > 1
            && self.attack(
                Reach {
                    threats: 1,
                    ..reach
                },
                &Moment::START,
            )
        {
            return true;
        }
        reach.threats -= 1;

        // Only a double four will do as the last threat.
        let is_last = reach.threats == 0;
        let within = if is_last { Within::Two } else { Within::One };
        self.field.gather(mark, 2, since, within);
        // A four takes no time from a three that is still to come, so it leaves the chain open.
        let chain = if reach.threes > 0 { since } else { now };
        if self.any_succeeds(mark, now, reach, chain) {
            return true;
        }
        if is_last {
            return false;
        } else if reach.jumps > 0 {
            reach.jumps -= 1;
            self.field.gather(mark, 2, &Moment::START, Within::One);
        } else if reach.threes > 0 {
            reach.threes -= 1;
            self.field.gather(mark, 3, since, Within::Two);
        }
        self.any_succeeds(mark, now, reach, now)
    }

    /// Whether the defender, to move, holds.
    fn defend(&mut self, reach: Reach, since: &Moment) -> bool {
        let mark = self.attacker.other();
        if self.field.winning_cell(mark).is_some() {
            return true;
        }
        let now = &{ self.field.lists.now };
        if !self.gather_blocks(mark) {
            // Passing shows what the attacker threatens, if anything. The answers are
            // the cells that this threat needs, and fours of the defender's own.
            let double_four = Reach {
                threats: reach.threats.min(1),
                ..reach
            };
            if reach.fours_only || !self.attack(double_four, since) {
                return true;
            }
            if STRICT && self.line_end > self.ply + PLIES_OF_A_DOUBLE_FOUR {
                return true;
            }
            for ply in self.ply..self.line_end {
                self.field.lists.push(MOVES, usize::from(self.line[ply]));
            }
            self.field.gather(mark, 2, &Moment::START, Within::One);
        }
        if STRICT && self.field.lists.is_full(MOVES) {
            self.field.lists.now = *now;
            return true;
        }
        self.any_succeeds(mark, now, reach, since)
    }

    /// Adds the cells that `mark` must take or lose at once, and tells whether there are any.
    #[inline(always)]
    fn gather_blocks(&mut self, mark: Mark) -> bool {
        let fours = self
            .field
            .gather(mark.other(), 1, &Moment::START, Within::One);
        fours.is_some()
    }

    /// Tries the moves that were added after `bare`, and drops them. Out of steps, the
    /// defender holds.
    fn any_succeeds(&mut self, mark: Mark, bare: &Moment, reach: Reach, since: &Moment) -> bool {
        let (before, ply, key) = (self.field.lists.now, self.ply, self.key);
        let moves = bare.length(MOVES)..before.length(MOVES);
        let attacking = mark == self.attacker;
        let is_chosen = STRICT || attacking || moves.len() > 1;
        let mut succeeds = false;
        let mut longest = (0, [0; MAX_LINE]);
        for index in moves {
            if self.field.steps > self.step_limit {
                succeeds = !attacking;
                break;
            }
            let cell = self.field.lists.get(MOVES, index);
            let hash = if is_chosen {
                mix(mark as u64, cell as u32) as u32
            } else {
                0
            };
            self.key = key.wrapping_add(hash);
            let attempt = self.key ^ u32::from(reach.threats);
            let slot = attempt as usize % REMEMBERED_FAILURES;
            self.field.spend(0);
            if attacking && self.failures[slot] == attempt {
                continue;
            }
            self.line[ply] = cell as u16;
            self.ply = ply + 1;
            self.field.put(cell, mark);
            let is_refuted = if attacking {
                self.defend(reach, since)
            } else {
                self.attack(reach, since)
            };
            succeeds = !is_refuted;
            self.field.lift(cell, before);
            if succeeds {
                break;
            } else if attacking {
                self.failures[slot] = attempt;
            } else if STRICT && self.line_end > longest.0 {
                longest = (self.line_end, self.line);
            }
        }
        if STRICT && !attacking && !succeeds {
            (self.line_end, self.line) = longest;
        }
        (self.field.lists.now, self.ply, self.key) = (*bare, ply, key);
        succeeds
    }
}

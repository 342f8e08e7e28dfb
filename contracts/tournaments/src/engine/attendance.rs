//! What the sets that count show of each player, which decides who may have a prize.

use super::Step;
use crate::competition::Format;
use crate::rows::Verdict;
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy, Default)]
pub(super) struct Attendance {
    /// They had a board or a bye.
    pub was_seated: bool,
    /// They played, or beat somebody who played or resigned. Otherwise one stone and a resignation
    /// would take the pot from an opponent who never got to move.
    pub has_contested: bool,
    has_walkover: bool,
    has_failed_to_move: bool,
}

impl Attendance {
    /// A bye or a no-show gives no chance to play, so it counts unless they have missed a game too.
    pub fn qualifies(&self) -> bool {
        self.has_contested || (self.has_walkover && !self.has_failed_to_move)
    }
}

impl Step<'_> {
    /// By seed.
    pub(super) fn attendance(&self) -> Vec<Attendance> {
        let mut all = vec![Attendance::default(); self.entries.len()];
        for set in 0..self.state.sets_counted {
            let round = &self.rounds[usize::from(set / self.terms.games)];
            if let Some(seed) = usize::from(round.head.bye).checked_sub(1) {
                all[seed].was_seated = true;
                all[seed].has_walkover |= self.terms.format() == Format::Swiss;
            }
            for board in round.boards() {
                let result = round.result(board, (set % self.terms.games).into());
                let has_forfeited = match result.verdict() {
                    Verdict::FirstWonByForfeit => [false, true],
                    Verdict::SecondWonByForfeit => [true, false],
                    verdict => [verdict == Verdict::BothAbsent; 2],
                };
                for (side, seed) in round.players(board).into_iter().enumerate() {
                    let has_walkover = has_forfeited[1 - side] && !has_forfeited[side];
                    let opponent_came = result.has_played(1 - side) || result.was_resigned();
                    let own = &mut all[seed];
                    own.was_seated = true;
                    own.has_contested |= result.has_played(side) || (has_walkover && opponent_came);
                    own.has_walkover |= has_walkover;
                    own.has_failed_to_move |= has_forfeited[side] && !result.was_resigned();
                }
            }
        }
        all
    }
}

//! From one set to the next: seeding, pairing, counting and ranking.

use super::Step;
use super::boards::Tally;
use crate::competition::{Format, Round, berger, ordered_by, ranking, swiss};
use crate::error::{Error, Result};
use crate::rows::{GameResult, Verdict, reason, status};
use alloc::vec::Vec;
use core::cmp::Reverse;
use tic_core::{Flag, Seconds, ensure};

impl Step<'_> {
    /// Does what is due, as far as one step's work reaches, and works out when more will be.
    pub fn advance(&mut self) -> Result {
        let is_live = self.has_started() || self.state.has_ended();
        ensure(is_live && !self.state.settled.is_set(), Error::NothingDue)?;
        let before = *self.state;
        self.state.due = Seconds(0);
        if self.state.status == status::OPEN {
            self.start();
        }
        let tally = self.tend_games();
        let progress = if self.state.has_ended() {
            Ok(())
        } else {
            self.run(&tally)
        };
        if self.state.has_ended() {
            self.settle(tally.stored);
        } else if self.state.next_set.0 != 0 {
            self.wake_at(self.state.next_set.0);
        }
        if *self.state != before || tally.recorded != 0 || !self.effects.is_empty() {
            return Ok(());
        }
        progress?;
        ensure(!tally.lacks_permission, Error::NoCodePermission)?;
        Err(Error::NothingDue)
    }

    fn start(&mut self) {
        if self.state.entrants < 2 {
            return self.end(reason::TOO_FEW);
        }
        for entry in &mut self.entries {
            entry.rating = self.world.rating(entry.player);
        }
        let order = ordered_by(0..self.entries.len(), |at| {
            let entry = &self.entries[at];
            Reverse((entry.entered.0 < self.terms.starts.0).then_some(entry.rating))
        });
        self.entries = order.iter().map(|&at| self.entries[at]).collect();
        self.state.status = status::RUNNING;
        self.state.total_rounds = self.terms.rounds_for(self.state.entrants);
        self.rank_whole_rounds();
    }

    /// An error is why a set that is due cannot start.
    fn run(&mut self, tally: &Tally) -> Result {
        if tally.is_lost {
            self.end(reason::LOST);
            return Ok(());
        }
        self.count_set_if_over();
        let due = self.state.next_set.0;
        if due == 0 {
            return Ok(());
        }
        if self.has_missed_window() {
            self.end(reason::MISSED);
            return Ok(());
        }
        let is_between_sets = self.state.sets_begun == self.state.sets_counted;
        // The last set's rows hold the RAM for this one's.
        let is_ready = self.now >= due && !(is_between_sets && tally.stored != 0);
        if !is_ready {
            return Ok(());
        }
        self.check_may_pair()?;
        if !self.has_room() {
            return Ok(());
        }
        if is_between_sets {
            self.begin_set();
        }
        if self.start_games() {
            self.state.next_set = Seconds(0);
            // A set in which nobody has an opponent is over at once.
            self.count_set_if_over();
        }
        Ok(())
    }

    fn check_may_pair(&self) -> Result {
        ensure(self.world.is_pairer(), Error::NotPairer)?;
        ensure(self.world.may_call_game(), Error::NoCodePermission)
    }

    fn begin_set(&mut self) {
        if self.state.sets_begun.is_multiple_of(self.terms.games) {
            self.pair_round();
        }
        self.state.sets_begun += 1;
        self.state.last_result = Seconds(self.now);
    }

    fn pair_round(&mut self) {
        self.charge_for_field();
        let number = usize::from(self.state.rounds_paired);
        let is_present = |seed: usize| self.entries[seed].is_present();
        let pairing = match self.terms.format() {
            Format::RoundRobin => berger::pair(self.entries.len(), number),
            Format::Swiss => {
                let present: Vec<_> = (0..self.entries.len())
                    .filter(|&it| is_present(it))
                    .collect();
                swiss::pair(&present, &self.history(self.state.sets_counted))
            }
        };
        let round = &mut self.rounds[number];
        round.head.boards = pairing.boards.len() as u8;
        round.head.bye = pairing.bye.map_or(0, |seed| seed as u8 + 1);
        for (board, players) in pairing.boards.into_iter().enumerate() {
            [round.firsts[board].0, round.seconds[board].0] = players.map(|seed| seed as u8 + 1);
            let verdict = match players.map(is_present) {
                [true, true] => Verdict::Pending,
                [true, false] => Verdict::FirstWonByForfeit,
                [false, true] => Verdict::SecondWonByForfeit,
                [false, false] => Verdict::BothAbsent,
            };
            for game in 0..self.terms.games.into() {
                round.results[round.slot(board, game)].0 = GameResult::new(verdict, [false; 2]).0;
            }
        }
        self.state.rounds_paired += 1;
    }

    fn count_set_if_over(&mut self) {
        let is_in_play = self.state.sets_begun != self.state.sets_counted;
        let Some((round, game)) = self
            .state
            .present_set(self.terms.games)
            .filter(|_| is_in_play)
        else {
            return;
        };
        let round = &self.rounds[round];
        if round.boards().any(|board| round.is_pending(board, game)) {
            return;
        }
        for board in round.boards() {
            for (side, seed) in round.players(board).into_iter().enumerate() {
                if round.result(board, game).has_played(side) {
                    self.entries[seed].played = Flag::YES;
                }
            }
        }
        self.state.sets_counted += 1;
        if self.state.sets_counted == self.state.total_rounds * self.terms.games {
            return self.end(reason::COMPLETE);
        }
        self.state.next_set = Seconds(self.state.last_result.0 + self.terms.break_seconds);
        if self.state.sets_counted.is_multiple_of(self.terms.games) {
            self.rank_whole_rounds();
        }
    }

    /// A lead in a pairing whose games go on is no point yet.
    pub(super) fn rank_whole_rounds(&mut self) {
        self.rank(self.state.sets_counted - self.state.sets_counted % self.terms.games);
    }

    pub(super) fn rank(&mut self, sets: u8) {
        self.charge_for_field();
        let scores = ranking::scores(self.terms.format(), self.entries.len(), &self.history(sets));
        let ranks = ranking::ranks(&scores);
        for ((entry, score), rank) in self.entries.iter_mut().zip(scores).zip(ranks) {
            entry.rank = rank;
            (entry.points, entry.game_points) = (score.points, score.game_points);
            (entry.tiebreak1, entry.tiebreak2) = (score.tiebreak1, score.tiebreak2);
        }
    }

    fn history(&self, sets: u8) -> Vec<Round> {
        let (sets, games) = (usize::from(sets), usize::from(self.terms.games));
        let counted = |round: usize| self.rounds[round].counted(games.min(sets - round * games));
        (0..sets.div_ceil(games)).map(counted).collect()
    }
}

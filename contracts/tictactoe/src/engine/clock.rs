//! A game's two clocks: a limit on each turn, and a total for each player.

use super::{BySeat, Seat};
use crate::error::{Error, Result};
use crate::rows::Config;
use tic_core::{Millis, Seconds, ensure};

/// Before totals run, a turn with no limit of its own has a tenth of the total, but at least this.
const SHORTEST_OPENING_TURN: u32 = 120;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// 0 is no limit on a turn.
    pub move_seconds: u32,
    /// 0 is no total.
    pub total_seconds: u32,
    pub increment_seconds: u32,
    /// When the present turn, wait or ending began.
    pub since: Seconds,
    /// The last second to act in. It alone decides lateness; zero unless a person is on turn.
    pub deadline: Seconds,
    pub left_ms: BySeat<u32>,
    /// Zero unless the total of the player on turn is running.
    pub running_since: Millis,
}

impl Clock {
    pub fn check_terms(total_seconds: u32, increment_seconds: u32, move_seconds: u32) -> Result {
        let has_total = total_seconds != 0;
        ensure(
            matches!(total_seconds, 0 | 60..=604_800),
            Error::BadClockSeconds,
        )?;
        let most_increment = if has_total { 3_600 } else { 0 };
        ensure(increment_seconds <= most_increment, Error::BadIncrement)?;
        if move_seconds == 0 {
            ensure(has_total, Error::NoClock)
        } else {
            Config::check_move_seconds(move_seconds)
        }
    }

    #[inline(always)]
    pub fn is_overdue(&self, now: Millis) -> bool {
        self.deadline.0 != 0 && now.seconds().0 > self.deadline.0
    }

    /// The milliseconds that the player on turn has of their total.
    pub fn left_to(&self, on_turn: Seat, now: Millis) -> u32 {
        let taken = if self.running_since.0 == 0 {
            0
        } else {
            now.0 - self.running_since.0
        };
        u64::from(self.left_ms[on_turn]).saturating_sub(taken) as u32
    }

    /// When the game was last alive.
    pub fn last_second(&self) -> u32 {
        self.since.0.max(self.deadline.0)
    }

    /// Gives both players their whole total, and leaves the clock stopped.
    pub fn reset(&mut self, now: Millis) {
        self.left_ms = BySeat([self.total_seconds * 1_000; 2]);
        self.since = now.seconds();
    }

    /// Sets the deadline of the turn that began at `since`. If the round has got under way in the
    /// middle of that turn, the total of `seat` starts now.
    #[inline(always)]
    pub fn run(&mut self, seat: Seat, under_way: bool, now: Millis) {
        if self.total_seconds == 0 {
            self.deadline = Seconds(self.since.0 + self.move_seconds);
        } else if self.running_since.0 == 0 {
            self.run_with_total(seat, under_way, now);
        }
    }

    fn run_with_total(&mut self, seat: Seat, under_way: bool, now: Millis) {
        let mut deadline = match self.move_seconds {
            0 if under_way => u32::MAX,
            0 => self.since.0 + SHORTEST_OPENING_TURN.max(self.total_seconds / 10),
            limit => self.since.0 + limit,
        };
        if under_way {
            self.running_since = now;
            deadline = deadline.min(Millis(now.0 + u64::from(self.left_ms[seat])).seconds().0);
        }
        self.deadline = Seconds(deadline);
    }

    /// `seat` has finished their turn, which earns the increment if their total was running.
    #[inline(always)]
    pub fn end_turn(&mut self, seat: Seat, now: Millis) {
        let earned = if self.running_since.0 == 0 {
            0
        } else {
            self.increment_seconds
        };
        self.stop(seat, now);
        self.left_ms[seat] += earned * 1_000;
    }

    /// Charges `on_turn` for the time that they took, and begins whatever comes next.
    #[inline(always)]
    pub fn stop(&mut self, on_turn: Seat, now: Millis) {
        if self.running_since.0 != 0 {
            self.left_ms[on_turn] = self.left_to(on_turn, now);
            self.running_since = Millis(0);
        }
        self.since = now.seconds();
        self.deadline = Seconds(0);
    }
}

//! A game's two clocks: a limit on each turn, and a total for each player.

use super::{BySeat, Seat};
use tic_core::{Millis, Seconds};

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
    /// The time for each turn before a match is under way.
    pub fn opening_turn_seconds(total_seconds: u32, move_seconds: u32) -> u32 {
        match move_seconds {
            0 => SHORTEST_OPENING_TURN.max(total_seconds / 10),
            limit => limit,
        }
    }

    pub fn is_overdue(&self, now: Millis) -> bool {
        self.deadline.0 != 0 && now.seconds().0 > self.deadline.0
    }

    /// The milliseconds that the player on turn has of their total.
    pub fn left_to(&self, on_turn: Seat, now: Millis) -> u32 {
        let taken = if self.running_since.0 == 0 {
            0
        } else {
            now.0.saturating_sub(self.running_since.0)
        };
        u64::from(self.left_ms[on_turn]).saturating_sub(taken) as u32
    }
}

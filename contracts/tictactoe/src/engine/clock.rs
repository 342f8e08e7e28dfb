//! Running a game's clocks. What every move runs is inlined, as in `turns`.

use tic_core::{Millis, Seconds};
use tic_view::{BySeat, Clock, Seat};

/// Gives both players their whole total, and leaves the clock stopped.
pub fn reset(clock: &mut Clock, now: Millis) {
    clock.left_ms = BySeat([clock.total_seconds * 1_000; 2]);
    clock.since = now.seconds();
}

/// Sets the deadline of the turn that began at `since`. If the round has got under way in the
/// middle of that turn, the total of `seat` starts now.
pub fn run(clock: &mut Clock, seat: Seat, under_way: bool, now: Millis) {
    if clock.total_seconds == 0 {
        clock.deadline = Seconds(clock.since.0 + clock.move_seconds);
    } else if clock.running_since.0 == 0 {
        run_with_total(clock, seat, under_way, now);
    }
}

fn run_with_total(clock: &mut Clock, seat: Seat, under_way: bool, now: Millis) {
    let mut deadline = match clock.move_seconds {
        0 if under_way => u32::MAX,
        limit => clock.since.0 + Clock::opening_turn_seconds(clock.total_seconds, limit),
    };
    if under_way {
        clock.running_since = now;
        deadline = deadline.min(Millis(now.0 + u64::from(clock.left_ms[seat])).seconds().0);
    }
    clock.deadline = Seconds(deadline);
}

/// `seat` has finished their turn, which earns the increment if their total was running.
#[inline(always)]
pub fn end_turn(clock: &mut Clock, seat: Seat, now: Millis) {
    let earned = if clock.running_since.0 == 0 {
        0
    } else {
        clock.increment_seconds
    };
    stop(clock, seat, now);
    clock.left_ms[seat] += earned * 1_000;
}

/// Charges `on_turn` for the time that they took, and begins whatever comes next.
#[inline(always)]
pub fn stop(clock: &mut Clock, on_turn: Seat, now: Millis) {
    if clock.running_since.0 != 0 {
        clock.left_ms[on_turn] = clock.left_to(on_turn, now);
        clock.running_since = Millis(0);
    }
    clock.since = now.seconds();
    clock.deadline = Seconds(0);
}

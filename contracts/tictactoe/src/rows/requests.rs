//! The count of oracle requests that keeps guests from filling the game's RAM with them.

use tic_core::{Name, Seconds, fixed, name};

/// Scope the contract; one row, under this name as its key, from the first request under guards.
pub const REQUESTS: Name = name!("requests");

fixed! {
    pub struct Requests {
        /// Days since 1970, UTC.
        pub day: u32,
        /// Anybody's. The oracle bills each to the game's RAM until it answers.
        pub unanswered: u32,
        /// What guests have really sent on `day`, of all that they were charged.
        pub guests_sent: u32,
    }
}

impl Requests {
    /// Guests ask only while fewer than this are unanswered.
    pub const MOST_UNANSWERED: u32 = 16;
    /// The most that guests' open rounds against the classic bot may keep from other guests.
    pub const MOST_HELD: u32 = 500;

    pub fn has_room_for_a_guest(&self) -> bool {
        self.unanswered < Self::MOST_UNANSWERED
    }

    /// The oracle can lose a request without notice, so each new day writes half of them off.
    pub fn roll(&mut self, now: Seconds) {
        if self.day != now.day() {
            *self = Self {
                day: now.day(),
                unanswered: self.unanswered >> now.day().abs_diff(self.day).min(31),
                guests_sent: 0,
            };
        }
    }
}

//! What a player's record gains for the ladder and the guests' share.

use tic_core::{FixedList, Name, Seconds, fixed};
use tic_rules::rating;

const RECENT: usize = 8;

fixed! {
    pub struct Standing {
        pub ladder_rating: u16,
        pub ladder_games: u32,
        /// The day on which `recent_games` and `guest_requests` hold.
        pub recent_day: u32,
        /// Ladder opponents. The slots fill from the front, and are never emptied.
        pub recent_opponents: FixedList<[Name; RECENT]>,
        /// Games against each of them that moved the ladder.
        pub recent_games: FixedList<[u8; RECENT]>,
        /// Oracle requests that were charged to the guests' share, and so may be given back to it.
        pub guest_requests: u32,
    }
}

impl Standing {
    /// The ladder lists a player who has met this many others.
    pub const OPPONENTS_TO_BE_LISTED: usize = 3;

    pub fn opening() -> Self {
        Self {
            ladder_rating: rating::START,
            ..Self::default()
        }
    }

    pub fn is_listed(&self) -> bool {
        self.recent_opponents.items[Self::OPPONENTS_TO_BE_LISTED - 1] != Name::EMPTY
    }

    /// Whether a game has moved the ladder on the day of `now`.
    pub fn has_climbed_on(&self, now: Seconds) -> bool {
        self.recent_day == now.day() && self.recent_games.items != [0; RECENT]
    }

    /// Starts the day's counts afresh if `now` is in a later day.
    pub fn roll(&mut self, now: Seconds) -> &mut Self {
        if self.recent_day != now.day() {
            self.recent_day = now.day();
            self.recent_games.items = [0; RECENT];
            self.guest_requests = 0;
        }
        self
    }

    /// Today's ladder games against `opponent`, or `None` if the list has no room to count them.
    pub fn games_today(&self, opponent: Name) -> Option<u8> {
        self.slot_for(opponent)
            .map(|slot| self.recent_games.items[slot])
    }

    /// Counts a ladder game, which is the day's `number`th against `opponent`.
    pub fn note_game(&mut self, opponent: Name, number: u8) {
        self.ladder_games += 1;
        if let Some(slot) = self.slot_for(opponent) {
            self.recent_opponents.items[slot] = opponent;
            self.recent_games.items[slot] = number;
        }
    }

    /// The slot that holds `opponent`, or else an empty one, or else one that is unused today. No
    /// slot of today's is given away, so playing others cannot wipe a pair's count.
    fn slot_for(&self, opponent: Name) -> Option<usize> {
        let (names, games) = (&self.recent_opponents.items, &self.recent_games.items);
        let known_or_empty = |&name: &Name| name == opponent || name == Name::EMPTY;
        let unused_today = || games.iter().position(|&count| count == 0);
        names.iter().position(known_or_empty).or_else(unused_today)
    }
}

//! What a pairer needs to know of its match.

use super::{BySeat, Outcome, Phase, Round, Seat};
use tic_core::Seconds;

impl Round {
    /// They have placed a stone or made a choice.
    pub fn has_played(&self, seat: Seat) -> bool {
        self.is_under_way() || (self.stones != 0 && self.opener == Some(seat))
    }

    /// Who resigned, or was late, before a paired match was under way.
    pub fn forfeiter(&self) -> Option<Seat> {
        self.seat_of(self.pairing?.forfeit).ok()
    }

    /// In half points, once the match is over. A forfeit is a loss, and no result otherwise a draw.
    pub fn score(&self) -> Option<BySeat<u8>> {
        let Phase::Over(outcome, _) = self.phase else {
            return None;
        };
        let winner = match outcome {
            Outcome::Aborted => self.forfeiter().map(Seat::other),
            _ => outcome.winner(),
        };
        Some(BySeat(match winner {
            Some(Seat::Host) => [2, 0],
            Some(Seat::Challenger) => [0, 2],
            None => [1, 1],
        }))
    }

    /// A paired match that was late ended at its deadline, whenever that was noticed.
    pub fn ended_at(&self) -> Option<Seconds> {
        self.is_over().then_some(self.clock.since)
    }
}

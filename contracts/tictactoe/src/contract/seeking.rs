//! Matching players who want the same game.

use super::{Contract, Host};
use crate::actions::{Actor, Seek};
use crate::engine::Proposal;
use crate::error::Result;
use tic_view::terms::SEEK_SECONDS;

/// How many of the newest open seats `seek` looks at.
const SEATS_SEARCHED: u32 = 40;

impl<H: Host> Contract<H> {
    pub(super) fn seek(self, seek: &Seek) -> Result {
        let by = self.signed_by(seek.by).account;
        let Some((game_id, is_own)) = self.seat_for(seek)? else {
            return self.create(&mut Proposal::seek(seek)).map(drop);
        };
        self.0.reply(&game_id.to_le_bytes());
        if is_own {
            return Ok(());
        }
        self.accept(&Actor { game_id, by })
    }

    /// The seeker's own seat, or else the one that has waited longest of those that they may take.
    fn seat_for(self, seek: &Seek) -> Result<Option<(u64, bool)>> {
        let now = self.0.now().seconds();
        let has_room = self.has_room_for_a_seat(seek.by)?;
        let (mut id, mut found) = (self.ledger()?.view().next_id, None);
        for _ in 0..SEATS_SEARCHED {
            let Some(older) = self.0.open_seat_before(id) else {
                break;
            };
            id = older;
            let mut stored = self.game(id)?;
            let seat = stored.view();
            let (host, state) = (seat.head.host, &*seat.state);
            let Some(offer) = seat.match_state.0 else {
                continue;
            };
            // A seat that has opened again has a new `since`, but its host may be long gone.
            let fits = seek.asks_for(state, &offer.terms)
                && state.round == 1
                && now.0 <= state.since.0 + SEEK_SECONDS
                && !self.tables().is_blocked(host);
            if fits && host == seek.by {
                return Ok(Some((id, true)));
            }
            if fits && has_room {
                found = Some((id, false));
            }
        }
        Ok(found)
    }
}

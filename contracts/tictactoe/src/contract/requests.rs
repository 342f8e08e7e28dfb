//! Counting the oracle's requests and answers, for the guards.

use super::{Contract, Host};
use crate::error::{Error, Result};
use crate::rows::tables::RequestsTable;
use crate::rows::{REQUESTS, Requests};
use bytemuck::bytes_of_mut;
use tic_core::store::Stored;
use tic_core::{Name, ensure};

impl<H: Host> Contract<H> {
    pub(super) fn requests(self) -> Requests {
        let mut requests = self
            .stored_requests()
            .map_or_else(Requests::default, |mut row| *row.view());
        requests.roll(self.0.now().seconds());
        requests
    }

    pub(super) fn count_request(self, asker: Name) -> Result {
        let mut requests = self.requests();
        if self.is_guest(asker) {
            ensure(requests.has_room_for_a_guest(), Error::OracleBusy)?;
            requests.guests_sent += 1;
        }
        requests.unanswered += 1;
        if let Some(mut row) = self.stored_requests() {
            *row.view() = requests;
            row.save();
        } else {
            let table = self.0.table::<RequestsTable>();
            table.insert(
                REQUESTS.raw(),
                self.0.account(),
                bytes_of_mut(&mut requests),
            );
        }
        Ok(())
    }

    /// Wanted or not, an answer frees its request's RAM.
    pub(super) fn count_answer(self) {
        if let Some(mut row) = self.stored_requests() {
            let requests = row.view();
            requests.unanswered = requests.unanswered.saturating_sub(1);
            row.save();
        }
    }

    fn stored_requests(self) -> Option<Stored<H, RequestsTable>> {
        self.0.table().find(REQUESTS.raw())
    }
}

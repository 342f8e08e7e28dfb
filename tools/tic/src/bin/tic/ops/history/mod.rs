//! Finished games, from a history service.

mod coverage;
mod days;
mod formats;
mod log;
mod period;
mod service;
mod sgf;

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result, ensure};
use tic::Transport;
use tic_core::Name;

use crate::text::terminal::{count, note};
pub use coverage::Coverage;
pub use formats::Format;
pub use period::{Period, Time};

pub struct Listing {
    pub game: Name,
    pub player: Option<Name>,
    pub period: Period,
    pub format: Format,
    pub by_day: bool,
}

impl Listing {
    pub fn print(&self, transport: &Transport) -> Result<()> {
        // A player's own history at the service lacks the rounds that did not notify them.
        let wanted = |log: &log::Log| self.player.is_none_or(|player| log.is_played_by(player));
        let found = service::read(transport, self.game, self.period, wanted)?;

        let mut out = BufWriter::new(io::stdout().lock());
        let written = if self.by_day {
            let days = days::totals(&found.rounds, self.player);
            formats::write(&mut out, self.format, &days)
        } else {
            formats::write(&mut out, self.format, &found.rounds)
        };
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written.context("cannot write the result")?,
        }

        if found.rounds.is_empty() {
            note(&format!("The service has no such games of {}.", self.game));
        }
        let recently = Coverage::expected_at(Time::now());
        let until = self
            .period
            .until
            .map_or(recently, |until| until.min(recently));
        for gap in Coverage::ask(transport, found.indexed_until).gaps(self.period.since, until) {
            note(&format!("warning: {gap}"));
        }
        ensure!(
            found.unreadable == 0,
            "the result lacks {} that could not be read",
            count(found.unreadable, "log")
        );
        Ok(())
    }
}

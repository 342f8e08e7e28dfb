//! `tic history`.

mod days;
mod formats;
mod log;
mod period;
mod service;
mod sgf;

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result, ensure};
use tic_core::Name;

use super::{
    options::{self, Patience},
    terminal::{count, note},
};
use formats::Format;
use period::{Period, Time};

#[derive(clap::Args)]
pub struct Args {
    /// A Hyperion history service, such as https://testnet.waxsweden.org
    #[arg(long, value_name = "URL", value_parser = options::node_url)]
    history_url: String,
    /// The game's account
    #[arg(long, value_name = "ACCOUNT", value_parser = options::account)]
    game: Name,
    /// Only this account's games
    #[arg(long, value_name = "ACCOUNT", value_parser = options::account)]
    player: Option<Name>,
    /// The first day or moment, in UTC: 2026-01-31 or 2026-01-31T18:00:00
    #[arg(long, value_name = "TIME", value_parser = Time::parse_start)]
    since: Option<Time>,
    /// The last day or moment, in UTC
    #[arg(long, value_name = "TIME", value_parser = Time::parse_end)]
    until: Option<Time>,
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// Give each day's games, players and rewards in place of the games
    #[arg(long)]
    by_day: bool,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        !(args.by_day && args.format == Format::Sgf),
        "SGF holds games, not totals: use --by-day with table, json or csv"
    );
    let period = Period::new(args.since, args.until)?;
    let transport = args.patience.transport(&args.history_url);
    // A player's own history at the service lacks the rounds that did not notify them.
    let wanted = |log: &log::Log| args.player.is_none_or(|player| log.is_played_by(player));
    let found = service::read(&transport, args.game, period, wanted)?;

    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.by_day {
        let days = days::totals(&found.rounds, args.player);
        formats::write(&mut out, args.format, &days)
    } else {
        formats::write(&mut out, args.format, &found.rounds)
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        written => written.context("cannot write the result")?,
    }

    if found.rounds.is_empty() {
        note(&format!("The service has no such games of {}.", args.game));
    }
    if let Some(time) = found.indexed_until.filter(|time| period.outlasts(*time)) {
        note(&format!(
            "warning: the service has read the chain only up to {time}, so later games are missing"
        ));
    }
    ensure!(
        found.unreadable == 0,
        "the result lacks {} that could not be read",
        count(found.unreadable, "log")
    );
    Ok(())
}

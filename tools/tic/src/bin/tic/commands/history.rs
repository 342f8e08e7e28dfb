//! `tic history`.

use anyhow::{Result, ensure};
use tic_core::Name;

use super::options::Patience;
use crate::{
    ops::history::{Format, Listing, Period, Time},
    text::parse,
};

#[derive(clap::Args)]
pub struct Args {
    /// A Hyperion history service, such as https://testnet.waxsweden.org
    #[arg(long, value_name = "URL", value_parser = parse::server_url)]
    history_url: String,
    /// The game's account
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    game: Name,
    /// Only the games of this account, or of this visitor
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::player)]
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
    let Args {
        game,
        player,
        format,
        by_day,
        ..
    } = *args;
    ensure!(
        !(by_day && format == Format::Sgf),
        "SGF holds games, not totals: use --by-day with table, json or csv"
    );
    let period = Period::new(args.since, args.until)?;
    Listing {
        game,
        player,
        period,
        format,
        by_day,
    }
    .print(&args.patience.transport(&args.history_url))
}

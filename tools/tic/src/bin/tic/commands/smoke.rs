//! `tic smoke`.

use std::time::Duration;

use anyhow::Result;
use tic_core::Name;

use super::options::Location;
use crate::{ops::smoke::smoke, text::parse};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Who plays; not the game's own account
    #[arg(long = "as", value_name = "ACCOUNT", value_parser = parse::account)]
    player: Name,
    /// How long to wait for each of the oracle's answers
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = parse::duration)]
    oracle_wait: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    smoke(&args.location.open()?, args.player, args.oracle_wait)
}

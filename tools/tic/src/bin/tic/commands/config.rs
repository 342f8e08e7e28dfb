//! `tic config`.

use anyhow::Result;

use super::options::Operating;
use crate::ops::config::{self, Change};

#[derive(clap::Args)]
pub struct Args {
    /// Such as reward=5, move_seconds=10m or guest_percent=25%. With none, the settings are shown
    #[arg(value_name = "NAME=VALUE", value_parser = Change::parse)]
    changes: Vec<Change>,
    /// Show the settings as one line of JSON, in the contract's units
    #[arg(long, conflicts_with = "changes")]
    json: bool,
    #[command(flatten)]
    operating: Operating,
}

pub fn run(args: Args) -> Result<()> {
    let (deployment, signing) = args.operating.open()?;
    match &args.changes[..] {
        [] => config::show(&deployment, args.json),
        changes => config::change(&deployment, changes, &signing),
    }
}

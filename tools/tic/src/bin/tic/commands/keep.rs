//! `tic keep`.

use std::time::Duration;

use anyhow::Result;

use super::options::{self, Checks, Location};
use crate::{
    chain::Level,
    ops::{
        keep::{Alarm, Keeper},
        stop::Stop,
    },
    text::parse,
};

#[derive(clap::Args)]
#[command(mut_arg("deadline", options::as_end_of_run))]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// A permission that can sign the upkeep and nothing else. If it is lacking, its commands are printed
    #[arg(long = "as", value_name = "ACCOUNT@PERMISSION", value_parser = Level::parse)]
    signer: Level,
    /// The pause between rounds
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = parse::duration)]
    every: Duration,
    /// A shell command to run when the doctor's verdict changes, with the report on standard input
    #[arg(long, value_name = "COMMAND")]
    on_change: Option<String>,
    /// Give that command the report as one line of JSON
    #[arg(long, requires = "on_change")]
    json: bool,
    #[command(flatten)]
    checks: Checks,
}

pub fn run(args: Args) -> Result<()> {
    let patience = &args.location.patience;
    let keeper = Keeper {
        signer: args.signer,
        interval: args.every,
        doctor: args.checks.into(),
        alarm: Alarm::new(args.on_change, args.json, patience.timeout),
    };
    keeper.run(
        || args.location.connect_for_good(),
        &Stop::on_signal_or_after(patience.deadline)?,
    )
}

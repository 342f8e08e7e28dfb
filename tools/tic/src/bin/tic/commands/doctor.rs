//! `tic doctor`.

use std::process::ExitCode;

use super::options::{Checks, Location};
use crate::{
    ops::doctor::{Report, Status, examine},
    text::terminal::{report_error, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    checks: Checks,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> ExitCode {
    let report =
        (args.location.connect()).and_then(|deployment| examine(&deployment, &args.checks.into()));
    if args.json {
        say(&Report::to_json(&report).to_string());
    } else if let Ok(report) = &report {
        report.lines().iter().for_each(|line| say(line));
    }
    let status = report
        .inspect_err(report_error)
        .map_or(Status::Unknown, |report| report.status());
    status.exit_code()
}

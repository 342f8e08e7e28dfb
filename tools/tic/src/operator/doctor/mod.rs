//! `tic doctor`. It only reads: fixing is left to the commands that it prints.

mod budgets;
pub mod finding;
mod funds;
mod games;
mod oracle;
pub mod setup;

use std::process::ExitCode;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;

use super::{
    installed::Build,
    options::{Location, Parties},
    relay::doctor::{self as relay, Resource},
    site::Site,
    survey::Survey,
    terminal::{self, plain, say},
};
use finding::{Check, Finding, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    parties: Parties,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
    /// Report these checks, but keep them out of the exit status
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    ignore: Vec<Check>,
}

pub fn run(args: &Args) -> ExitCode {
    report(args)
        .unwrap_or_else(|error| {
            if args.json {
                say(
                    &json!({"status": Status::Unknown, "error": plain(&format!("{error:#}"))})
                        .to_string(),
                );
            }
            terminal::report_error(&error);
            Status::Unknown
        })
        .exit_code()
}

fn report(args: &Args) -> Result<Status> {
    let site = Site::connect(&args.location)?;
    let build = Build::locate(&site, None)?;
    let findings = examine(&Survey::take(&site, &build, &args.parties)?.with_relay(None)?)?;
    let counted = findings
        .iter()
        .filter(|(check, _)| !args.ignore.contains(check));
    let status = counted
        .map(|(_, finding)| finding.status)
        .max()
        .unwrap_or(Status::Ok);

    if args.json {
        let checks: Vec<_> = findings
            .iter()
            .map(|(check, finding)| finding.to_json(*check))
            .collect();
        let game = site.game.to_string();
        say(&json!({"status": status, "game": game, "chain_id": plain(&site.chain_id), "checks": checks}).to_string());
    } else {
        say(&format!("{}: {status}", site.title()));
        findings
            .iter()
            .for_each(|(check, finding)| finding.print(*check));
    }
    Ok(status)
}

fn examine(survey: &Survey<'_>) -> Result<Vec<(Check, Finding)>> {
    let mut stored = if survey.initialised {
        survey.site.games()?
    } else {
        Vec::new()
    };
    let stored: Vec<_> = stored.iter_mut().map(|game| game.row()).collect();
    let judge = |check| match check {
        Check::GameContract => Ok(setup::game_contract(survey)),
        Check::Settings => Ok(setup::settings(survey)),
        // A mistyped account must not be advised to make a deposit, which cannot be undone.
        _ if !survey.initialised => Ok(Finding::needs_settings()),
        Check::TokenContract => Ok(setup::token_contract(survey)),
        Check::Permission => Ok(setup::permission(survey)),
        Check::Ram => Ok(funds::ram(survey)),
        Check::FundedRows => Ok(funds::funded_rows(survey)),
        Check::Treasury => funds::treasury(survey),
        Check::OracleService => oracle::service(survey),
        Check::OracleCredit => Ok(oracle::credit(survey)),
        Check::Limits => budgets::limits(survey, &stored),
        Check::Rewards => budgets::rewards(survey),
        Check::GuestShare => budgets::guest_share(survey),
        Check::StuckGames => games::stuck(survey, &stored),
        Check::DeadGames => Ok(games::dead(survey, &stored)),
        Check::RelayContract => relay::contract(survey),
        Check::RelayGuard => relay::guard(survey),
        Check::RelayLink => relay::link(survey),
        Check::RelayCpu => relay::resource(survey, Resource::Cpu),
        Check::RelayNet => relay::resource(survey, Resource::Net),
        Check::RelayRam => relay::ram(survey),
    };
    Check::value_variants()
        .iter()
        .filter(|check| survey.relay.is_some() || !relay::CHECKS.contains(check))
        .map(|&check| Ok((check, judge(check)?)))
        .collect()
}

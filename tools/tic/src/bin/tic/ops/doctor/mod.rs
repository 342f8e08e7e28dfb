//! Judging a deployment. It only reads: fixing is left to the commands that it prints.

mod budgets;
mod finding;
mod funds;
mod games;
mod oracle;
mod page;
mod relay;
mod setup;
mod tournaments;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::{Value, json};
use tic_core::Seconds;

use crate::{
    deployment::{
        Deployment,
        build::Build,
        survey::{Parties, Survey},
    },
    text::terminal::plain,
};
use finding::Finding;
pub use finding::{Check, Status};
use page::Page;
use relay::Resource;

pub struct Options {
    pub parties: Parties,
    /// Reported, but kept out of the verdict.
    pub ignore: Vec<Check>,
    /// Where the page is published.
    pub page_url: Option<String>,
    /// When a sweep has just been made: what has died since is not lying about.
    pub swept_at: Option<Seconds>,
}

pub struct Report {
    deployment: Deployment,
    findings: Vec<(Check, Finding)>,
    ignore: Vec<Check>,
}

pub fn examine(deployment: &Deployment, options: &Options) -> Result<Report> {
    let build = Build::locate(deployment, None)?;
    let survey = &Survey::take(deployment, &build, options.parties)?;
    let games = if survey.initialised {
        deployment.games()?
    } else {
        Vec::new()
    };
    let games: Vec<_> = games.into_iter().map(|game| game.round).collect();
    let page = options
        .page_url
        .as_deref()
        .map(|url| Page::fetch(survey, url));
    let (relay, page) = (survey.relay.as_ref(), page.as_ref());
    let tourney = survey.tournaments.as_ref();
    // `None` for a check on something that the deployment does not have.
    let judge = |check| -> Result<Option<Finding>> {
        Ok(Some(match check {
            Check::GameContract => setup::game_contract(survey),
            Check::Settings => setup::settings(survey),
            Check::RelayContract => return Ok(relay.map(|relay| relay::contract(survey, relay))),
            Check::RelayGuard => return Ok(relay.map(|relay| relay::guard(survey, relay))),
            Check::RelayLink => return Ok(relay.map(|relay| relay::link(survey, relay))),
            Check::RelayCpu => {
                return Ok(relay.map(|relay| relay::resource(survey, relay, Resource::Cpu)));
            }
            Check::RelayNet => {
                return Ok(relay.map(|relay| relay::resource(survey, relay, Resource::Net)));
            }
            Check::RelayRam => return relay.map(|relay| relay::ram(survey, relay)).transpose(),
            Check::TourneyCode => return Ok(tourney.map(|it| tournaments::code(survey, it))),
            Check::TourneyAuth => return Ok(tourney.map(|it| tournaments::permission(survey, it))),
            Check::TourneyFunds => {
                return tourney.map(|it| tournaments::funds(survey, it)).transpose();
            }
            Check::TourneyWork => {
                return tourney.map(|it| tournaments::work(survey, it)).transpose();
            }
            Check::PageConfig => return Ok(page.map(Page::config)),
            Check::PageNodes => return Ok(page.map(Page::nodes)),
            Check::PageHistory => return page.map(Page::history).transpose(),
            // A mistyped account must not be advised to make a deposit, which cannot be undone.
            _ if !survey.initialised => Finding::needs_settings(),
            Check::TokenContract => setup::token_contract(survey),
            Check::Permission => setup::permission(survey),
            Check::Ram => funds::ram(survey),
            Check::FundedRows => funds::funded_rows(survey),
            Check::Treasury => funds::treasury(survey)?,
            Check::OracleService => oracle::service(survey)?,
            Check::OracleCredit => oracle::credit(survey),
            Check::Limits => budgets::limits(survey, &games)?,
            Check::Rewards => budgets::rewards(survey)?,
            Check::GuestShare => budgets::guest_share(survey)?,
            Check::StuckGames => games::stuck(survey, &games)?,
            Check::DeadGames => games::dead(survey, &games, options.swept_at.unwrap_or(survey.now)),
        }))
    };
    let mut findings = Vec::new();
    for &check in Check::value_variants() {
        findings.extend(judge(check)?.map(|finding| (check, finding)));
    }
    Ok(Report {
        deployment: deployment.clone(),
        findings,
        ignore: options.ignore.clone(),
    })
}

impl Report {
    pub fn status(&self) -> Status {
        self.troubles()
            .map(|(_, status)| status)
            .max()
            .unwrap_or(Status::Ok)
    }

    /// Such as `critical (settings: critical, ram: warning)`. Figures do not change it.
    pub fn verdict(&self) -> String {
        let troubles = self
            .troubles()
            .map(|(check, status)| format!("{check}: {status}"));
        match troubles.collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => self.status().to_string(),
            troubles => format!("{} ({troubles})", self.status()),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let heading = format!("{}: {}", self.deployment.title(), self.status());
        let findings = self
            .findings
            .iter()
            .flat_map(|(check, finding)| finding.lines(*check));
        [heading].into_iter().chain(findings).collect()
    }

    /// Of a report, or of why none could be made.
    pub fn to_json(report: &Result<Self>) -> Value {
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                return json!({"status": Status::Unknown, "error": plain(&format!("{error:#}"))});
            }
        };
        let Deployment { chain, game } = &report.deployment;
        let checks: Value = report
            .findings
            .iter()
            .map(|(check, finding)| finding.to_json(*check))
            .collect();
        json!({"status": report.status(), "game": game.to_string(), "chain_id": plain(&chain.id), "checks": checks})
    }

    fn troubles(&self) -> impl Iterator<Item = (Check, Status)> {
        let all = self
            .findings
            .iter()
            .map(|(check, finding)| (*check, finding.status));
        all.filter(|(check, status)| *status != Status::Ok && !self.ignore.contains(check))
    }
}

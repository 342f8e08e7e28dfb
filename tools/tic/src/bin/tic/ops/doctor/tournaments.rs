//! The checks on the tournaments contract.

use anyhow::Result;
use tic_core::{Asset, Seconds};

use super::{
    finding::{Finding, Status},
    setup,
};
use crate::{
    deployment::{calls, survey::Survey, tournaments::Setup},
    ops::advice::tic_line,
    text::{amount::show, terminal::count},
};

/// Entrants' pages and `tic keep` do what is due sooner than this.
const GRACE_SECONDS: u32 = 120;

pub fn code(survey: &Survey<'_>, setup: &Setup<'_>) -> Finding {
    let finding = setup::contract(survey, &setup.installed, &setup.release);
    match setup.books {
        _ if finding.status != Status::Ok => finding,
        None => finding
            .worsen(Status::Critical, "it has no settings")
            .fix_line(setup::deploy_line(survey, &[])),
        Some((config, _)) if { config.game } != survey.game.name => {
            let why = format!("but it holds the tournaments of {}", { config.game });
            finding.worsen(Status::Critical, &why)
        }
        Some((config, _)) => finding.fact("max_fee", show(config.max_fee)),
    }
}

pub fn permission(survey: &Survey<'_>, setup: &Setup<'_>) -> Finding {
    let loss = "no tournament can start a game or pay";
    setup::code_permission(survey, &setup.installed, loss)
}

pub fn funds(survey: &Survey<'_>, setup: &Setup<'_>) -> Result<Finding> {
    let Some((config, ledger)) = setup.books else {
        return Ok(unread());
    };
    let (account, token, held) = (setup.contract.account, config.token_account, ledger.held);
    let balance = survey.chain.balance(token, account, held.symbol)?;
    let message = format!(
        "{account} has {} for {} in pots and debts",
        show(balance),
        show(held)
    );
    let finding = Finding::new(Status::Ok, message)
        .fact("balance", show(balance))
        .fact("held", show(held));
    if balance.amount >= held.amount {
        return Ok(finding);
    }
    let lacking = Asset::new(held.amount - balance.amount, held.symbol);
    let refill = calls::transfer(token, survey.payer, account, lacking, "refill");
    Ok(finding
        .worsen(
            Status::Critical,
            "its keys have moved the players' money, and prizes are owed instead of sent",
        )
        .fix(survey, &refill))
}

pub fn work(survey: &Survey<'_>, setup: &Setup<'_>) -> Result<Finding> {
    if setup.books.is_none() {
        return Ok(unread());
    }
    let (unsettled, mut overdue) = (setup.contract.unsettled()?, Vec::new());
    for tournament in &unsettled {
        let progress = setup.contract.progress(tournament)?;
        if progress.was_due(Seconds(survey.now.0 - GRACE_SECONDS)) {
            overdue.push(tournament.state.id);
        }
    }
    let message = format!(
        "{} open or under way, {} with overdue work",
        count(unsettled.len(), "tournament"),
        overdue.len()
    );
    let mut finding = Finding::new(Status::Ok, message).fact("ids", &overdue);
    if !overdue.is_empty() {
        let risk = "a set that starts too late ends its tournament";
        finding = finding.worsen(Status::Warning, risk);
    }
    for id in overdue {
        let options = [&*id.to_string(), "--as", &survey.payer.to_string()];
        finding = finding.fix_line(tic_line(survey.deployment, "tournament advance", &options));
    }
    Ok(finding)
}

fn unread() -> Finding {
    let message = "not checked, for want of the tournaments' settings";
    Finding::new(Status::Unknown, message.into())
}

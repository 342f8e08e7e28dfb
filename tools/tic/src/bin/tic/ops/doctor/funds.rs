//! The checks on what play uses up: RAM, funded rows and the treasury.

use anyhow::Result;
use tic_core::Asset;
use tic_view::rows::Config;

use super::{
    finding::{Finding, Status},
    setup::deploy_line,
};
use crate::{
    chain::Call,
    deployment::{calls, ram, survey::Survey},
    ops::advice::tic_line,
    text::amount::show,
};

const FEW_FUNDED_ROWS: u32 = 20;
/// A refill provides for this long.
pub const DAYS_AHEAD: i64 = 7;

pub fn ram(survey: &Survey<'_>) -> Finding {
    let Some(free) = ram::free(&survey.game.account) else {
        return Finding::new(Status::Ok, "the account has no RAM limit".into());
    };
    let message = format!(
        "{free} bytes free; {} open oracle requests take {}",
        ram::OPEN_REQUESTS,
        ram::HEADROOM
    );
    let finding = Finding::new(Status::Ok, message)
        .fact("free", free)
        .fact("wanted", ram::HEADROOM);
    let finding = if free < ram::FIRST_REQUEST {
        finding.worsen(Status::Critical, "new games are refused, or soon will be")
    } else if free < ram::HEADROOM {
        finding.worsen(Status::Warning, "a slow oracle could use it up")
    } else {
        return finding;
    };
    make_room(finding, survey, 0)
}

/// Adds the purchase, if one is needed, that leaves the headroom free beyond `bytes`.
fn make_room(finding: Finding, survey: &Survey<'_>, bytes: i64) -> Finding {
    match ram::free(&survey.game.account).map(|free| (bytes + ram::HEADROOM).saturating_sub(free)) {
        Some(lacking @ 1..) => {
            finding.fix(survey, &ram::buy(survey.payer, survey.game.name, lacking))
        }
        _ => finding,
    }
}

pub fn funded_rows(survey: &Survey<'_>) -> Finding {
    let (limit, used) = (survey.config.funded_rows, survey.ledger.rows_funded);
    let left = limit.saturating_sub(used);
    let finding = Finding::new(Status::Ok, format!("{left} of {limit} left")).fact("left", left);
    // A limit of zero is a choice, and a small one is not low from the start.
    if left >= FEW_FUNDED_ROWS.min(limit.div_ceil(10)) {
        return finding;
    }
    let finding = finding.worsen(
        Status::Warning,
        "after those, a new winner must open a balance row before claiming",
    );
    let more = Config::STANDARD.funded_rows;
    let raised = Config {
        funded_rows: used.saturating_add(more),
        ..survey.config
    };
    if raised.check().is_err() {
        return finding;
    }
    let change = format!("funded_rows={}", { raised.funded_rows });
    make_room(finding, survey, ram::reserve(more - left)).fix_line(tic_line(
        survey.deployment,
        "config",
        &[&change],
    ))
}

pub fn treasury(survey: &Survey<'_>) -> Result<Finding> {
    let Survey {
        deployment, config, ..
    } = survey;
    let (token, symbol) = (survey.token_name, config.reward.symbol);
    let owed = survey.ledger.owed.amount;
    if config.reward.amount == 0 && owed == 0 {
        return Ok(Finding::new(
            Status::Ok,
            "wins earn nothing, and nothing is owed".into(),
        ));
    }
    if survey
        .stats
        .is_none_or(|stats| stats.supply.symbol != symbol)
    {
        let finding = Finding::new(
            Status::Critical,
            format!("{token} has no token to pay {} in", show(config.reward)),
        );
        let deployable = survey.pays_in_tic() && survey.stats.is_none() && survey.token.is_some();
        return Ok(if deployable {
            finding.fix_line(deploy_line(survey, &[]))
        } else {
            finding
        });
    }

    let text = |amount| show(Asset::new(amount, symbol));
    let balance = deployment
        .chain
        .balance(token, deployment.game, symbol)?
        .amount;
    let wins = i64::from(match config.wins_per_day {
        0 => Config::STANDARD.wins_per_day,
        limit => limit,
    });
    let budget = config.reward.amount.saturating_mul(wins);
    let spare = balance.saturating_sub(owed);
    let message = format!(
        "holds {} and owes {}; a day of {wins} wins takes {}",
        text(balance),
        text(owed),
        text(budget)
    );
    let finding = Finding::new(Status::Ok, message)
        .fact("balance", text(balance))
        .fact("owed", text(owed))
        .fact("daily_budget", text(budget));
    let finding = if spare < config.reward.amount {
        finding.worsen(Status::Critical, "the next winner may go unpaid")
    } else if spare < budget {
        finding.worsen(Status::Warning, "it could run dry within a day")
    } else {
        return Ok(finding);
    };

    let lacking = |days: i64| budget.saturating_mul(days).saturating_sub(spare);
    Ok(match refill(survey, lacking(1), lacking(DAYS_AHEAD))? {
        Some(call) => finding.fix(survey, &call),
        None if spare >= 0 => {
            let change = format!("reward={}", text(spare / wins / DAYS_AHEAD));
            finding
                .worsen(
                    Status::Warning,
                    "lower the reward, or name a --payer who holds enough",
                )
                .fix_line(tic_line(deployment, "config", &[&change]))
        }
        None => finding.worsen(
            Status::Critical,
            &format!("name a --payer who holds {}", text(lacking(1))),
        ),
    })
}

/// Issues or transfers as much of `wanted` as there is, if that is at least `least`.
fn refill(survey: &Survey<'_>, least: i64, wanted: i64) -> Result<Option<Call>> {
    let (game, token, payer) = (survey.game.name, survey.token_name, survey.payer);
    let symbol = survey.config.reward.symbol;
    let share =
        |available: i64| (available >= least).then(|| Asset::new(available.min(wanted), symbol));
    let own = survey.stats.filter(|stats| stats.issuer == game);
    if let Some(quantity) =
        own.and_then(|stats| share(stats.max_supply.amount.saturating_sub(stats.supply.amount)))
    {
        return Ok(Some(calls::issue(token, game, quantity)));
    }
    if payer == game {
        return Ok(None);
    }
    let held = survey.chain.balance(token, payer, symbol)?.amount;
    Ok(share(held).map(|quantity| calls::transfer(token, payer, game, quantity, "treasury")))
}

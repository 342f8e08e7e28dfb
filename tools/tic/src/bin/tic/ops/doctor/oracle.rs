//! The checks on the oracle: whether it serves the game, and for how long the credit lasts.

use anyhow::Result;
use tic_core::Asset;
use tictactoe::rows::{REQUESTS, Requests};

use super::{
    budgets::REQUESTS_A_GAME,
    finding::{Finding, Status},
    funds::DAYS_AHEAD,
};
use crate::{
    deployment::{
        oracle::{self, ACCOUNT, Oracle, UnknownLayout},
        survey::Survey,
    },
    ops::advice::tic_line,
    text::amount::{WAX, show},
};

/// What a day is taken to need until it has used more.
const CALLS_A_QUIET_DAY: u32 = 100;
const WITHOUT_IT: &str = "games that need a toss or the classic bot cannot start";

pub fn service(survey: &Survey<'_>) -> Result<Finding> {
    if matches!(survey.oracle, Oracle::Absent) {
        return Ok(absent());
    }
    Ok(match oracle::refusal(survey.deployment) {
        Ok(None) => backlog(survey)?,
        Ok(Some(refusal)) => {
            let cause = refusal.describe(survey.game.name);
            Finding::new(
                Status::Critical,
                format!("{cause}, which only its operators can change; {WITHOUT_IT}"),
            )
        }
        Err(error) => unreadable(
            "the settings",
            &error.downcast::<UnknownLayout>()?.to_string(),
        ),
    })
}

fn backlog(survey: &Survey<'_>) -> Result<Finding> {
    let mut requests: Requests = survey.deployment.singleton(REQUESTS)?.unwrap_or_default();
    requests.roll(survey.now);
    let finding = Finding::new(Status::Ok, format!("{ACCOUNT} takes the game's requests"))
        .fact("unanswered", requests.unanswered);
    if requests.has_room_for_a_guest() {
        return Ok(finding);
    }
    let why = format!(
        "{} are unanswered, so guests get no toss and no classic bot",
        { requests.unanswered }
    );
    Ok(finding.worsen(Status::Warning, &why))
}

pub fn credit(survey: &Survey<'_>) -> Finding {
    let credit = match &survey.oracle {
        Oracle::Credit(credit) => credit,
        Oracle::Absent => return absent(),
        Oracle::UnknownLayout(cause) => return unreadable("the credit", cause),
    };
    let (free, paid) = (credit.free_calls, credit.paid_calls());
    let daily = CALLS_A_QUIET_DAY.max(survey.today().requests_today);
    let finding = Finding::new(Status::Ok, credit.describe())
        .fact("free_calls", free)
        .fact("paid_calls", paid)
        .fact("fee", show(credit.fee))
        .fact("free_calls_per_hour", credit.free_calls_per_hour);
    let finding = if free.saturating_add(paid) < REQUESTS_A_GAME.into() {
        finding.worsen(Status::Critical, "that may not last one bot game")
    } else if paid < daily.into() {
        let why = format!("a day may take {daily}; {}", credit.describe_free_rate());
        finding.worsen(Status::Warning, &why)
    } else {
        return finding;
    };
    let amount = credit
        .fee
        .amount
        .saturating_mul(i64::from(daily) * DAYS_AHEAD);
    let (amount, payer) = (show(Asset::new(amount, WAX)), survey.payer.to_string());
    finding.fix_line(tic_line(
        survey.deployment,
        "deposit",
        &[&amount, "--payer", &payer],
    ))
}

fn absent() -> Finding {
    Finding::new(
        Status::Critical,
        format!("this chain has no oracle at {ACCOUNT}, so {WITHOUT_IT}"),
    )
}

fn unreadable(what: &str, cause: &str) -> Finding {
    let message = format!(
        "cannot read {what} at {ACCOUNT}: {cause}; `tic smoke` shows whether it still serves the game"
    );
    Finding::new(Status::Unknown, message)
}

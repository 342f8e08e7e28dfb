//! The checks on the games being played.

use anyhow::Result;
use serde_json::json;
use tictactoe::rows::GameRow;

use super::finding::{Finding, Status};
use crate::operator::{calls, oracle, survey::Survey, sweep, terminal::count};

/// After an outage there may be thousands; the JSON lists every id.
const MOST_COMMANDS: usize = 10;

pub fn stuck(survey: &Survey<'_>, games: &[GameRow<'_>]) -> Result<Finding> {
    let Survey {
        site, config, now, ..
    } = survey;
    let wait = config.oracle_wait_seconds;
    let is_stuck = |row: &&GameRow<'_>| {
        row.awaits_oracle()
            && now.0.saturating_sub(row.game.state.since.0) >= wait
            && !sweep::is_dead(&row.game, config, *now)
    };
    let stuck: Vec<_> = games.iter().filter(is_stuck).map(|row| &row.game).collect();
    let ids: Vec<_> = stuck.iter().map(|game| game.head.id).collect();
    let message = format!(
        "{} waiting {wait} seconds or more for the oracle",
        count(ids.len(), "game")
    );
    let mut finding = Finding::new(Status::Ok, message).fact("ids", ids);
    if stuck.is_empty() {
        return Ok(finding);
    }

    let parked = oracle::parked(site)?;
    for game in stuck.iter().take(MOST_COMMANDS) {
        let (id, host) = (game.head.id, game.head.host);
        let call = match parked
            .iter()
            .find(|value| value.assoc_id == game.assoc_id())
        {
            Some(value) => calls::action(
                oracle::ACCOUNT,
                "retrydeliver",
                survey.payer,
                json!([value.request_id]),
            ),
            None => calls::action(site.game, "retryrand", host, json!([id, host.to_string()])),
        };
        finding = finding.fix(survey, &call);
    }
    Ok(finding.worsen(
        Status::Warning,
        "anyone can have a parked value delivered, and a player can ask again",
    ))
}

pub fn dead(survey: &Survey<'_>, games: &[GameRow<'_>]) -> Finding {
    let is_dead = |row: &&GameRow<'_>| sweep::is_dead(&row.game, &survey.config, survey.now);
    let dead = games.iter().filter(is_dead).count();
    let status = if dead == 0 {
        Status::Ok
    } else {
        Status::Warning
    };
    let finding =
        Finding::new(status, format!("{} ready to sweep", count(dead, "game"))).fact("count", dead);
    if dead == 0 {
        return finding;
    }
    finding.fix_line(sweep::line(survey))
}

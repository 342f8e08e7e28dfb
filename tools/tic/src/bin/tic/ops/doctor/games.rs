//! The checks on the games being played.

use anyhow::Result;
use serde_json::json;
use tic_core::Seconds;
use tic_view::{Round, Seat};
use tictactoe::oracle::assoc_id;

use super::finding::{Finding, Status};
use crate::{
    chain::Call,
    deployment::{games::millis, oracle, survey::Survey},
    ops::advice::tic_line,
    text::terminal::count,
};

/// After an outage there may be thousands; the JSON lists every id.
const MOST_COMMANDS: usize = 10;

pub fn stuck(survey: &Survey<'_>, games: &[Round]) -> Result<Finding> {
    let wait = survey.config.oracle_wait_seconds;
    let is_stuck = |round: &&Round| {
        round.awaits_oracle()
            && survey.now.0.saturating_sub(round.clock.since.0) >= wait
            && !is_dead(survey, round, survey.now)
    };
    let stuck: Vec<_> = games.iter().filter(is_stuck).collect();
    let ids: Vec<_> = stuck.iter().map(|round| round.game_id).collect();
    let message = format!(
        "{} waiting {wait} seconds or more for the oracle",
        count(ids.len(), "game")
    );
    let mut finding = Finding::new(Status::Ok, message).fact("ids", ids);
    if stuck.is_empty() {
        return Ok(finding);
    }

    let parked = oracle::parked(survey.deployment)?;
    for round in stuck.iter().take(MOST_COMMANDS) {
        let (id, host) = (round.game_id, round.players[Seat::Host]);
        let call = match parked
            .iter()
            .find(|value| value.assoc_id == assoc_id(id, round.given_up))
        {
            Some(value) => Call::action(
                oracle::ACCOUNT,
                "retrydeliver",
                survey.payer,
                json!([value.request_id]),
            ),
            None => Call::action(
                survey.game.name,
                "retryrand",
                host,
                json!([id, host.to_string()]),
            ),
        };
        finding = finding.fix(survey, &call);
    }
    Ok(finding.worsen(
        Status::Warning,
        "anyone can have a parked value delivered, and a player can ask again",
    ))
}

pub fn dead(survey: &Survey<'_>, games: &[Round], at: Seconds) -> Finding {
    let dead = games
        .iter()
        .filter(|round| is_dead(survey, round, at))
        .count();
    let message = format!("{} ready to sweep", count(dead, "game"));
    match dead {
        0 => Finding::new(Status::Ok, message),
        _ => Finding::new(Status::Warning, message).fix_line(sweep_line(survey)),
    }
    .fact("count", dead)
}

pub fn is_dead(survey: &Survey<'_>, round: &Round, at: Seconds) -> bool {
    round.is_sweepable(millis(at), survey.config.keep_seconds, survey.pairer)
}

pub fn sweep_line(survey: &Survey<'_>) -> String {
    tic_line(
        survey.deployment,
        "sweep",
        &["--as", &survey.payer.to_string()],
    )
}

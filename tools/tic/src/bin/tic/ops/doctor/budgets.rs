//! The checks on the limits that all players share, and on who is using them up.

use anyhow::Result;
use serde_json::{Value, json};
use tic_core::{Asset, Name, Seconds, stake::guests_share};
use tic_view::{
    Round, Seat,
    rows::{Guards, Today},
};

use super::{
    finding::{Finding, Status},
    games::{is_dead, sweep_line},
};
use crate::{
    deployment::{guards, oracle::Oracle, survey::Survey},
    ops::advice::tic_line,
    text::{amount::show, terminal::count},
};

/// What a game against the classic bot is charged when it starts.
pub const REQUESTS_A_GAME: u32 = 5;
const MOST_NAMED: usize = 5;
const SECONDS_A_DAY: u32 = 86_400;

/// One of the two things that are rationed by the day.
struct Budget {
    setting: &'static str,
    used: fn(&Today) -> u32,
    /// How much must be left for the next player.
    needed: u32,
    /// What happens to players once it is spent.
    when_spent: &'static str,
}

const REQUESTS: Budget = Budget {
    setting: "requests_per_day",
    used: |today| today.requests_today,
    needed: REQUESTS_A_GAME,
    when_spent: "games that need the oracle are refused",
};

const WINS: Budget = Budget {
    setting: "wins_per_day",
    used: |today| today.wins_today,
    needed: 1,
    when_spent: "wins earn nothing",
};

#[derive(Debug, PartialEq, Eq)]
enum Forecast {
    Lasts,
    NearlySpent,
    /// At the day's pace so far, by this second of the day.
    RunsOutAt(u32),
    Spent,
}

/// The two limits that refuse everybody's new games once they are reached.
pub fn limits(survey: &Survey<'_>, games: &[Round]) -> Result<Finding> {
    let (requests, most_requests) = (
        survey.today().requests_today,
        survey.config.requests_per_day,
    );
    let (stored, most_stored) = (survey.ledger.games, survey.config.games_in_all);
    let message = format!(
        "oracle requests today: {}; games stored: {}",
        out_of(requests, most_requests),
        out_of(stored, most_stored)
    );
    let finding = Finding::new(Status::Ok, message)
        .fact("requests_today", requests)
        .fact("games", stored);
    let fee = match &survey.oracle {
        Oracle::Credit(credit) => Some(credit.fee),
        _ => None,
    };
    let finding = REQUESTS.judge(finding, survey, most_requests, fee)?;
    Ok(stored_games(finding, survey, games))
}

pub fn rewards(survey: &Survey<'_>) -> Result<Finding> {
    let (wins, limit) = (survey.today().wins_today, survey.config.wins_per_day);
    let message = format!("rewarded wins today: {}", out_of(wins, limit));
    let finding = Finding::new(Status::Ok, message).fact("wins_today", wins);
    WINS.judge(finding, survey, limit, Some(survey.config.reward))
}

/// A check of its own, since a crowd can trip it daily while members notice nothing.
pub fn guest_share(survey: &Survey<'_>) -> Result<Finding> {
    let Some(Guards {
        settings,
        mut today,
    }) = active_guards(survey)
    else {
        let message =
            "no guards: everybody is a member, so free accounts can take a whole day's budget";
        return Ok(Finding::new(Status::Ok, message.into()));
    };
    let today = *today.roll(survey.now);
    let (config, percent) = (survey.config, settings.guest_percent);
    let share = |limit| guests_share(limit, percent);
    let of_share = |used, limit| match limit {
        0 => format!("{used}"),
        _ => format!("{used} of {}", share(limit)),
    };
    let (requests, wins) = (today.requests_today, today.wins_today);
    let message = format!(
        "guests' oracle requests today: {}; rewarded wins: {}",
        of_share(requests, config.requests_per_day),
        of_share(wins, config.wins_per_day)
    );
    let mut finding = Finding::new(Status::Ok, message)
        .fact("requests_today", requests)
        .fact("wins_today", wins);
    // A share of nothing is a choice, and reads as no limit here.
    for (budget, limit, when_spent) in [
        (WINS, config.wins_per_day, Status::Warning),
        (REQUESTS, config.requests_per_day, Status::Critical),
    ] {
        let forecast = budget.forecast((budget.used)(&today), share(limit), survey.now);
        if let Some(why) = budget.explain(&forecast) {
            let status = if forecast == Forecast::Spent {
                when_spent
            } else {
                Status::Warning
            };
            finding = finding.worsen(status, &format!("for guests, {why}"));
            let takers = budget.takers(survey)?;
            finding = budget.name_takers(finding, survey, &takers, |name| {
                Ok(!survey.deployment.is_member(name, settings.min_stake)?)
            })?;
        }
    }
    if finding.status == Status::Ok || percent >= 100 {
        return Ok(finding);
    }
    let larger = format!("guest_percent={}", (percent + 10).min(100));
    Ok(finding.option(
        "if they are newcomers, and members can spare it".into(),
        tic_line(survey.deployment, "config", &[&larger]),
    ))
}

impl Budget {
    /// `price` is what one use costs the operator.
    fn judge(
        &self,
        finding: Finding,
        survey: &Survey<'_>,
        limit: u32,
        price: Option<Asset>,
    ) -> Result<Finding> {
        let used = (self.used)(&survey.today());
        let forecast = self.forecast(used, limit, survey.now);
        let Some(why) = self.explain(&forecast) else {
            return Ok(finding);
        };
        let status = if forecast == Forecast::Spent {
            Status::Critical
        } else {
            Status::Warning
        };
        let finding = guard_first(finding.worsen(status, &why), survey)?;
        let finding = self.name_takers(finding, survey, &self.takers(survey)?, |_| Ok(true))?;

        let raised = used.max(limit).saturating_add((limit / 4).max(self.needed));
        let cost = price.map_or_else(String::new, |Asset { amount, symbol }| {
            let amount = amount.saturating_mul((raised - limit).into());
            format!(
                ", for up to {} more a day",
                show(Asset::new(amount, symbol))
            )
        });
        let change = format!("{}={raised}", self.setting);
        Ok(finding.option(
            format!("if they are real players{cost}"),
            tic_line(survey.deployment, "config", &[&change]),
        ))
    }

    fn forecast(&self, used: u32, limit: u32, now: Seconds) -> Forecast {
        if limit == 0 || used == 0 {
            return Forecast::Lasts;
        }
        let runs_out = u64::from(now.0 % SECONDS_A_DAY) * u64::from(limit) / u64::from(used);
        if used.saturating_add(self.needed) > limit {
            Forecast::Spent
        } else if is_nearly(used, limit) {
            Forecast::NearlySpent
        // Early in the day, a handful of games says nothing of the pace.
        } else if used >= limit.div_ceil(4) && runs_out < SECONDS_A_DAY.into() {
            Forecast::RunsOutAt(runs_out as u32)
        } else {
            Forecast::Lasts
        }
    }

    fn explain(&self, forecast: &Forecast) -> Option<String> {
        let effect = self.when_spent;
        Some(match forecast {
            Forecast::Lasts => return None,
            Forecast::NearlySpent => format!("little is left before {effect}"),
            Forecast::RunsOutAt(second) => {
                let (hour, minute) = (second / 3600, second % 3600 / 60);
                format!("at this pace, {effect} from {hour:02}:{minute:02} UTC")
            }
            Forecast::Spent => format!("{effect} until 00:00 UTC"),
        })
    }

    /// Everybody who has used some today, the most first.
    fn takers(&self, survey: &Survey<'_>) -> Result<Vec<(Name, u32)>> {
        let players = survey.deployment.players()?.into_iter();
        let takers =
            players.map(|player| (player.owner, (self.used)({ player.today }.roll(survey.now))));
        Ok(most_first(takers.filter(|(_, used)| *used > 0).collect()))
    }

    /// Names the first few of `takers` that `counts` accepts, leaving out those already blocked.
    fn name_takers(
        &self,
        finding: Finding,
        survey: &Survey<'_>,
        takers: &[(Name, u32)],
        counts: impl Fn(Name) -> Result<bool>,
    ) -> Result<Finding> {
        let mut top = Vec::new();
        // `counts` may cost a request for each.
        for &(name, used) in takers.iter().take(10 * MOST_NAMED) {
            if top.len() < MOST_NAMED && counts(name)? {
                top.push((name, used));
            }
        }
        if top.is_empty() {
            return Ok(finding);
        }
        let why = format!(
            "of {} using it, most went to {}",
            count(takers.len(), "account"),
            list(&top)
        );
        let finding = finding
            .worsen(Status::Warning, &why)
            .fact(&format!("top_{}", self.setting), to_json(&top));
        if !survey.deployment.has_action("block")? {
            return Ok(finding);
        }
        let blocked = survey.deployment.blocked()?;
        top.retain(|(name, _)| !blocked.contains(name));
        let names: Vec<_> = top.iter().map(|(name, _)| name.to_string()).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        Ok(match names[..] {
            [] => finding,
            _ => finding.option(
                "if these are abusing it".into(),
                tic_line(survey.deployment, "block", &names),
            ),
        })
    }
}

fn active_guards(survey: &Survey<'_>) -> Option<Guards> {
    survey
        .guards
        .filter(|guards| guards.settings.min_stake.amount > 0)
}

/// Without guards, a larger budget would only feed a crowd.
fn guard_first(finding: Finding, survey: &Survey<'_>) -> Result<Finding> {
    let deployment = survey.deployment;
    let stake = format!("min_stake={}", show(guards::STANDARD.min_stake));
    Ok(if active_guards(survey).is_some() {
        finding
    } else if deployment.has_action("setguards")? {
        finding.fix_line(tic_line(deployment, "config", &[&stake]))
    } else {
        let stake = show(guards::STANDARD.min_stake);
        finding.fix_line(tic_line(
            deployment,
            "deploy",
            &["--upgrade", "--min-stake", &stake],
        ))
    })
}

/// Players pay for their games' RAM, so raising this limit costs the operator nothing.
fn stored_games(finding: Finding, survey: &Survey<'_>, games: &[Round]) -> Finding {
    let (stored, limit) = (survey.ledger.games, survey.config.games_in_all);
    if limit == 0 || !is_nearly(stored, limit) {
        return finding;
    }
    let mut hosts: Vec<_> = games
        .iter()
        .map(|round| round.players[Seat::Host])
        .collect();
    hosts.sort_by_key(|host| host.raw());
    let hosted = hosts
        .chunk_by(PartialEq::eq)
        .map(|same| (same[0], same.len() as u32));
    let mut top = most_first(hosted.collect());
    top.truncate(MOST_NAMED);
    let (status, effect) = match stored >= limit {
        true => (Status::Critical, "new games are refused"),
        false => (Status::Warning, "new games will soon be refused"),
    };
    let finding = finding
        .worsen(
            status,
            &format!("{effect}, and most are hosted by {}", list(&top)),
        )
        .fact("top_games_in_all", to_json(&top));

    let is_live = |round: &&Round| !is_dead(survey, round, survey.now);
    let live = games.iter().filter(is_live).count() as u32;
    if !is_nearly(live, limit) {
        return finding.fix_line(sweep_line(survey));
    }
    let raised = stored.max(limit).saturating_add(limit.div_ceil(2));
    finding.fix_line(tic_line(
        survey.deployment,
        "config",
        &[&format!("games_in_all={raised}")],
    ))
}

fn is_nearly(used: u32, limit: u32) -> bool {
    used >= limit - limit / 10
}

fn out_of(used: u32, limit: u32) -> String {
    match limit {
        0 => used.to_string(),
        _ => format!("{used} of {limit}"),
    }
}

fn most_first(mut uses: Vec<(Name, u32)>) -> Vec<(Name, u32)> {
    uses.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
    uses
}

fn list(uses: &[(Name, u32)]) -> String {
    let entries = uses.iter().map(|(name, used)| format!("{name} ({used})"));
    entries.collect::<Vec<_>>().join(", ")
}

fn to_json(uses: &[(Name, u32)]) -> Value {
    let entry = |(name, used): &(Name, u32)| json!({"account": name.to_string(), "used": used});
    uses.iter().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_is_judged_by_what_is_left_and_by_its_pace() {
        let at = |hour: u32| Seconds(20_000 * SECONDS_A_DAY + hour * 3600);
        for (used, limit, hour, expected) in [
            (9_999, 0, 1, Forecast::Lasts),
            (1_249, 5_000, 0, Forecast::Lasts),
            (1_250, 5_000, 2, Forecast::RunsOutAt(8 * 3600)),
            (2_500, 5_000, 12, Forecast::Lasts),
            (3_000, 5_000, 12, Forecast::RunsOutAt(20 * 3600)),
            (4_995, 5_000, 23, Forecast::NearlySpent),
            (4_996, 5_000, 23, Forecast::Spent),
        ] {
            assert_eq!(
                REQUESTS.forecast(used, limit, at(hour)),
                expected,
                "{used} at {hour}"
            );
        }
    }
}

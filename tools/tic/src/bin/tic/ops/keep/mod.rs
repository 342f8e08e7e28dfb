//! Looking after a deployment unattended. Each round starts from the chain alone, so nothing grows
//! with time, and nothing is lost when the program stops.

mod alarm;
mod permission;

use std::{collections::BTreeSet, ops::ControlFlow, time::Duration};

use anyhow::Result;
use tic::Error;

use super::{
    chores::{Chore, Sweeper, USUAL_BATCH},
    doctor,
    stop::Stop,
    tournament,
};
use crate::{
    chain::Level,
    deployment::Deployment,
    text::terminal::{note, say},
};
pub use alarm::Alarm;

pub struct Keeper {
    pub signer: Level,
    pub interval: Duration,
    pub doctor: doctor::Options,
    pub alarm: Alarm,
}

/// One kind of upkeep. It says a line for each thing that it has done, and returns what it had to
/// pass over. Its actions belong in [`permission::actions`].
type Duty = fn(&Round<'_>) -> Result<Vec<String>>;

/// In order: a tournament has people waiting, and a game that is swept need not be ended first.
const DUTIES: &[Duty] = &[
    |round| round.advance_tournaments(),
    |round| round.work(&Chore::sweep_games(round.deployment, USUAL_BATCH)?),
    |round| round.work(&Chore::EndLateGames),
    |round| Chore::drop_keys(round.deployment)?.map_or(Ok(Vec::new()), |keys| round.work(&keys)),
];

struct Round<'a> {
    deployment: &'a Deployment,
    signer: Level,
    stop: &'a Stop,
}

impl Keeper {
    /// Fails only for a mistake in how it was started: a wrong account, or an unfit permission.
    pub fn run(mut self, connect: impl Fn() -> Result<Deployment>, stop: &Stop) -> Result<()> {
        let (mut is_checked, mut told) = (false, BTreeSet::new());
        while !stop.is_due() {
            let mut problems = BTreeSet::new();
            let report = match connect() {
                Ok(deployment) => {
                    match self.check(&deployment, &mut is_checked) {
                        Ok(()) => {
                            self.doctor.swept_at = deployment.chain.now().ok();
                            problems.extend(self.tend(&deployment, stop));
                        }
                        Err(mistake) if !is_checked && !mistake.is::<Error>() => {
                            return Err(mistake);
                        }
                        Err(error) => problems.extend([format!("{error:#}")]),
                    }
                    doctor::examine(&deployment, &self.doctor)
                }
                Err(error) => Err(error),
            };
            if stop.is_due() {
                break;
            }
            if let Err(error) = self.alarm.hear(&report) {
                problems.insert(format!("{error:#}"));
            }
            problems.extend(report.err().map(|error| format!("{error:#}")));
            // A problem that lasts is told once.
            for problem in problems.difference(&told) {
                note(&format!("warning: {problem}; still trying"));
            }
            if problems.is_empty() && !told.is_empty() {
                note("All is working again.");
            }
            told = problems;
            stop.sleep(self.interval);
        }
        say("Stopped.");
        Ok(())
    }

    fn check(&self, deployment: &Deployment, is_checked: &mut bool) -> Result<()> {
        deployment.require_running()?;
        if !*is_checked {
            permission::check(deployment, self.signer)?;
            *is_checked = true;
            say(&format!(
                "{} keeps {}. Ctrl-C stops it.",
                self.signer,
                deployment.title()
            ));
        }
        Ok(())
    }

    /// Returns what went wrong. One duty's failure holds up no other.
    fn tend(&self, deployment: &Deployment, stop: &Stop) -> Vec<String> {
        let round = Round {
            deployment,
            signer: self.signer,
            stop,
        };
        let duties = DUTIES.iter().take_while(|_| !stop.is_due());
        duties
            .flat_map(|duty| duty(&round).unwrap_or_else(|error| vec![format!("{error:#}")]))
            .collect()
    }
}

impl Round<'_> {
    fn advance_tournaments(&self) -> Result<Vec<String>> {
        let Some(contract) = self.deployment.tournaments()? else {
            return Ok(Vec::new());
        };
        let advance = |it| tournament::advance(contract, &it, self.signer, || !self.stop.is_due());
        let outcomes = contract.unsettled()?.into_iter().map(advance);
        let failures = outcomes.filter_map(Result::err);
        Ok(failures.map(|error| format!("{error:#}")).collect())
    }

    fn work(&self, chore: &Chore) -> Result<Vec<String>> {
        let sweeper = Sweeper::new(self.deployment, self.signer)?;
        let tally = sweeper.work(chore, &sweeper.all_due(chore)?, "", |keys, receipt| {
            keys.iter()
                .for_each(|key| say(&format!("{} ({receipt})", chore.describe_done(*key))));
            match self.stop.is_due() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })?;
        Ok(tally.refusals)
    }
}

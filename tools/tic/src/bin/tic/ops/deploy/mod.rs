//! Deploying. The chain is the only record of progress, so any run can finish another's work.

mod checks;
mod page;
mod plan;
pub mod relay;
mod tournaments;

use std::path::PathBuf;

use anyhow::{Context, Result};
use tic_core::{Asset, Name};

use crate::{
    deployment::{
        Deployment,
        build::Build,
        survey::{Parties, Survey},
    },
    signing::{self, Signing},
    text::terminal::{count, note, say},
};
use page::PageFile;
use plan::plan;

/// What is not given stays as it is, or gets its usual value in a new deployment.
pub struct Options {
    pub parties: Parties,
    pub deposit: Option<Asset>,
    pub min_stake: Option<Asset>,
    pub guest_percent: Option<u8>,
    pub key_slots: Option<u32>,
    pub max_fee: Option<String>,
    pub page_url: Option<String>,
    pub page_config: Option<PathBuf>,
    pub history_url: Option<String>,
    pub chain_id: Option<String>,
    pub upgrade: bool,
    pub overwrite: Vec<Name>,
}

pub fn deploy(deployment: &Deployment, options: &Options, signing: &Signing) -> Result<()> {
    let chain = &deployment.chain;
    let build = Build::locate(deployment, options.page_url.as_deref())?;
    note(&format!("Checking {}", deployment.title()));
    checks::chain(chain, options)?;
    let page = PageFile::prepare(deployment, options)?;
    let mut survey = Survey::take(deployment, &build, options.parties)?;
    let mut steps = plan(&survey, options)?;
    let mut sent = Vec::new();
    loop {
        checks::deployment(&survey, &steps, options)?;
        let Some(step) = steps.first().filter(|_| signing.is_direct()) else {
            break;
        };
        sent.push(step.purpose.clone());
        // However stale the node's answers, no step is sent twice.
        (survey, steps) = signing::perform(chain, &steps, || {
            let survey = Survey::take(deployment, &build, options.parties)?;
            let steps = plan(&survey, options)?;
            let caught_up = !steps.iter().any(|step| sent.contains(&step.purpose));
            Ok(caught_up.then_some((survey, steps)))
        })
        .context("a second run resumes here")?;
    }

    checks::warn(&survey, &steps, options);
    if signing.dry_run || !steps.is_empty() {
        signing.hand_over(chain, &steps)?;
        if plan::blind_spot(&survey).is_some() {
            note("More steps may follow: the account's rows cannot be read until its ABI is set.");
        }
    } else if sent.is_empty() {
        say("Nothing to do: the deployment is complete.");
    } else {
        say(&format!("Deployed in {}.", count(sent.len(), "step")));
    }
    page.filter(|_| !signing.dry_run)
        .map_or(Ok(()), PageFile::write)
}

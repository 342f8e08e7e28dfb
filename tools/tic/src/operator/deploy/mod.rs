//! `tic deploy`. The chain is the only record of progress, so any run can finish another's work.

mod checks;
mod plan;

use anyhow::{Context, Result};
use tic_core::{Asset, Name};

use super::{
    amount, icon,
    installed::Build,
    options::{self, Location, Parties},
    relay,
    signing::{self, Signing},
    site::{Site, WAX_NETWORKS},
    survey::Survey,
    terminal::{count, note, say},
};
use plan::plan;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    parties: Parties,
    /// Prepay the oracle this much WAX, unless it holds a deposit for the game already
    #[arg(long, value_name = "WAX", value_parser = deposit, allow_negative_numbers = true)]
    deposit: Option<Asset>,
    /// The WAX staked to itself that makes an account a member; at 0 everybody is one [default: 100 in a new deployment]
    #[arg(long, value_name = "WAX", value_parser = amount::parse_wax, allow_negative_numbers = true)]
    min_stake: Option<Asset>,
    /// The guests' share of each shared limit [default: 30]
    #[arg(long, value_name = "PERCENT", value_parser = options::percent)]
    guest_percent: Option<u8>,
    #[command(flatten)]
    play_keys: relay::setup::Args,
    /// Where the page is published, for the icon that wallets show [default: as it is]
    #[arg(long, value_name = "URL", value_parser = icon::page_url)]
    page_url: Option<String>,
    /// Stop unless the node is on this chain: mainnet, testnet or a chain id
    #[arg(long, value_parser = chain_id)]
    chain: Option<String>,
    /// Replace another release of the contracts, keeping all rows
    #[arg(long)]
    upgrade: bool,
    /// Replace the different contract that this account holds
    #[arg(long, value_name = "ACCOUNT", value_parser = options::account)]
    overwrite: Vec<Name>,
    #[command(flatten)]
    signing: Signing,
}

pub fn run(args: &Args) -> Result<()> {
    let site = Site::connect(&args.location)?;
    let build = Build::locate(&site, args.page_url.as_deref())?;
    note(&format!("Checking {}", site.title()));
    checks::chain(&site, args)?;
    let take_survey =
        || Survey::take(&site, &build, &args.parties)?.with_relay(args.play_keys.relay);
    let mut survey = take_survey()?;
    let mut steps = plan(&survey, args)?;
    let mut sent = Vec::new();
    loop {
        checks::deployment(&survey, &steps, args)?;
        let Some(step) = steps.first().filter(|_| args.signing.is_direct()) else {
            break;
        };
        sent.push(step.purpose.clone());
        // However stale the node's answers, no step is sent twice.
        (survey, steps) = signing::perform(&site, step, || {
            let survey = take_survey()?;
            let steps = plan(&survey, args)?;
            let caught_up = !steps.iter().any(|step| sent.contains(&step.purpose));
            Ok(caught_up.then_some((survey, steps)))
        })
        .context("stopped where a second run resumes")?;
    }

    checks::warn(&survey, &steps, args);
    if args.signing.dry_run || !steps.is_empty() {
        args.signing.hand_over(&site, &steps)?;
        if plan::blind_spot(&survey).is_some() {
            note("More steps may follow: the account's rows cannot be read until its ABI is set.");
        }
    } else if sent.is_empty() {
        say("Nothing to do: the deployment is complete.");
    } else {
        say(&format!("Deployed in {}.", count(sent.len(), "step")));
    }
    Ok(())
}

fn deposit(text: &str) -> Result<Asset, String> {
    let amount = amount::parse_wax(text)?;
    if amount.amount == 0 {
        return Err("leave the option out to deposit nothing".into());
    }
    Ok(amount)
}

fn chain_id(text: &str) -> Result<String, String> {
    match WAX_NETWORKS.iter().find(|(name, _)| *name == text) {
        Some((_, id)) => Ok((*id).to_owned()),
        None if hex::decode(text).is_ok_and(|id| id.len() == 32) => Ok(text.to_lowercase()),
        None => Err("expected mainnet, testnet or a chain id of 64 hex digits".into()),
    }
}

//! `tic deploy`.

use std::path::PathBuf;

use anyhow::Result;
use tic_core::{Asset, Name};

use super::options::{Location, Parties, Signing};
use crate::{
    chain::WAX_NETWORKS,
    deployment::{icon, survey},
    ops::deploy::{Options, deploy},
    text::{amount, parse},
};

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
    #[arg(long, value_name = "PERCENT", value_parser = parse::percent)]
    guest_percent: Option<u8>,
    /// Set up the relay for play keys on this account, which must hold nothing else
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    relay: Option<Name>,
    /// How many play keys the relay sets RAM aside for, 513 bytes each [default: as it is, at first 1000]
    #[arg(long, value_name = "KEYS", requires = "relay", value_parser = clap::value_parser!(u32).range(..=100_000))]
    key_slots: Option<u32>,
    /// Set up tournaments on this account, which must hold nothing else
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    tournaments: Option<Name>,
    /// The highest entry fee; at 0 only sponsored prizes are possible [default: as it is, at first 0]
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true)]
    max_fee: Option<String>,
    /// Where the page is published, for the icon that wallets show [default: as it is]
    #[arg(long, value_name = "URL", value_parser = icon::page_url)]
    page_url: Option<String>,
    /// Write the page's config.json here, keeping what still holds of the file that is there
    #[arg(long, value_name = "FILE")]
    page_config: Option<PathBuf>,
    /// A Hyperion history service, for that file
    #[arg(long, value_name = "URL", requires = "page_config", value_parser = parse::server_url)]
    history_url: Option<String>,
    /// Stop unless the node is on this chain: mainnet, testnet or a chain id
    #[arg(long, value_parser = chain_id)]
    chain: Option<String>,
    /// Replace an earlier release of the contracts, keeping all rows
    #[arg(long)]
    upgrade: bool,
    /// Replace the different contract, or the later release, that this account holds
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    overwrite: Vec<Name>,
    #[command(flatten)]
    signing: Signing,
}

pub fn run(args: Args) -> Result<()> {
    let options = Options {
        parties: survey::Parties {
            relay: args.relay,
            tournaments: args.tournaments,
            ..args.parties.into()
        },
        deposit: args.deposit,
        min_stake: args.min_stake,
        guest_percent: args.guest_percent,
        key_slots: args.key_slots,
        max_fee: args.max_fee,
        page_url: args.page_url,
        page_config: args.page_config,
        history_url: args.history_url,
        chain_id: args.chain,
        upgrade: args.upgrade,
        overwrite: args.overwrite,
    };
    deploy(&args.location.connect()?, &options, &args.signing.into())
}

fn deposit(text: &str) -> Result<Asset, String> {
    let amount = amount::parse_wax(text)?;
    (amount.amount > 0)
        .then_some(amount)
        .ok_or_else(|| "leave the option out to deposit nothing".into())
}

fn chain_id(text: &str) -> Result<String, String> {
    match WAX_NETWORKS.iter().find(|(name, _)| *name == text) {
        Some((_, id)) => Ok((*id).to_owned()),
        None if hex::decode(text).is_ok_and(|id| id.len() == 32) => Ok(text.to_lowercase()),
        None => Err("expected mainnet, testnet or a chain id of 64 hex digits".into()),
    }
}

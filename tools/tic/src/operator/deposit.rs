//! `tic deposit`: prepays the game's calls to the oracle.

use anyhow::{Result, bail, ensure};
use tic_core::{Asset, Name};

use super::{
    amount::{self, WAX, show},
    calls, options,
    oracle::{self, Credit, Oracle},
    ram,
    signing::Operating,
    site::Site,
    step::Step,
    terminal::{note, say},
};

#[derive(clap::Args)]
pub struct Args {
    /// How much, such as 5 or 0.25. A deposit cannot be withdrawn
    #[arg(value_name = "WAX", value_parser = amount, allow_negative_numbers = true)]
    amount: Asset,
    /// Who pays [default: the game's account]
    #[arg(long, value_name = "ACCOUNT", value_parser = options::account)]
    payer: Option<Name>,
    #[command(flatten)]
    operating: Operating,
}

pub fn run(args: &Args) -> Result<()> {
    let site = Site::connect(&args.operating.location)?;
    // A mistyped account must not get a deposit.
    site.running_config()?;
    let (payer, amount) = (args.payer.unwrap_or(site.game), args.amount);
    let before = credit(&site)?;
    let balance = check_funds(&site, payer, amount)?;
    if let Some(refusal) = oracle::refusal(&site)? {
        note(&format!("warning: {}", refusal.describe(site.game)));
    }
    args.operating
        .carry_out(&site, "the deposit has just been made", || {
            // Play draws on the deposit and others may pay the payer, so either sign counts.
            let left = site.balance(oracle::WAX_TOKEN, payer, WAX)?.amount;
            let is_made = left <= balance.amount - amount.amount
                || credit(&site)?.deposit.amount > before.deposit.amount;
            // Most payers hold their balance row already, and must not be stopped for want of its RAM.
            let step = Step {
                ram: 0,
                ..step(payer, site.game, amount)
            };
            Ok(Vec::from_iter((!is_made).then_some(step)))
        })?;
    if args.operating.signing.is_direct() {
        say(&format!("The game has {}.", credit(&site)?.describe()));
    }
    Ok(())
}

pub fn step(payer: Name, game: Name, amount: Asset) -> Step {
    // Spending moves the cost of a balance row to its owner.
    Step::new(
        format!("deposit {} with the oracle", show(amount)),
        calls::deposit(payer, game, amount),
        ram::BALANCE_ROW,
    )
}

/// Returns the payer's balance.
pub fn check_funds(site: &Site, payer: Name, amount: Asset) -> Result<Asset> {
    site.account(payer)?;
    let balance = site.balance(oracle::WAX_TOKEN, payer, WAX)?;
    ensure!(
        balance.amount >= amount.amount,
        "{payer} has {}, less than the deposit of {}: fund it, or name another --payer",
        show(balance),
        show(amount)
    );
    Ok(balance)
}

fn credit(site: &Site) -> Result<Credit> {
    match Oracle::read(site, site.now()?)? {
        Oracle::Credit(credit) => Ok(credit),
        Oracle::Absent => bail!(
            "cannot deposit: this chain has no oracle at {}",
            oracle::ACCOUNT
        ),
        Oracle::UnknownLayout(cause) => {
            bail!("cannot tell whether the oracle would credit a deposit: {cause}")
        }
    }
}

fn amount(text: &str) -> Result<Asset, String> {
    let amount = amount::parse_wax(text)?;
    (amount.amount > 0)
        .then_some(amount)
        .ok_or_else(|| "expected more than 0 WAX".into())
}

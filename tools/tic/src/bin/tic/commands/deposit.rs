//! `tic deposit`.

use anyhow::Result;
use tic_core::{Asset, Name};

use super::options::Operating;
use crate::{
    ops::deposit::deposit,
    text::{amount, parse},
};

#[derive(clap::Args)]
pub struct Args {
    /// How much, such as 5 or 0.25. A deposit cannot be withdrawn
    #[arg(value_name = "WAX", value_parser = some_wax, allow_negative_numbers = true)]
    amount: Asset,
    /// Who pays [default: the game's account]
    #[arg(long, value_name = "ACCOUNT", value_parser = parse::account)]
    payer: Option<Name>,
    #[command(flatten)]
    operating: Operating,
}

pub fn run(args: Args) -> Result<()> {
    let (deployment, signing) = args.operating.open()?;
    deposit(
        &deployment,
        args.payer.unwrap_or(deployment.game),
        args.amount,
        &signing,
    )
}

fn some_wax(text: &str) -> Result<Asset, String> {
    let amount = amount::parse_wax(text)?;
    (amount.amount > 0)
        .then_some(amount)
        .ok_or_else(|| "expected more than 0 WAX".into())
}

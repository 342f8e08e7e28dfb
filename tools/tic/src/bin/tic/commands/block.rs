//! `tic block` and `tic unblock`.

use anyhow::Result;
use tic_core::Name;

use super::options::Operating;
use crate::{
    ops::controls,
    text::{
        parse,
        terminal::{count, note, say},
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// With none, the blocked accounts are listed
    #[arg(value_name = "ACCOUNT", value_delimiter = ',', value_parser = parse::account)]
    accounts: Vec<Name>,
    #[command(flatten)]
    operating: Operating,
}

pub fn run(args: Args, blocked: bool) -> Result<()> {
    let (deployment, signing) = args.operating.open()?;
    deployment.require_action("block")?;
    if !args.accounts.is_empty() {
        return controls::set_blocked(&deployment, &args.accounts, blocked, &signing);
    }
    let accounts = deployment.blocked()?;
    accounts
        .iter()
        .for_each(|account| say(&account.to_string()));
    note(&format!("{} blocked.", count(accounts.len(), "account")));
    Ok(())
}

//! `tic pause`, `resume`, `block` and `unblock`.

use anyhow::{Result, ensure};
use serde_json::json;
use tic_core::{Flag, Name};
use tictactoe::rows::{Blocked, Config};

use super::{
    calls, options, ram,
    signing::Operating,
    site::Site,
    step::Step,
    terminal::{count, note, say},
};

#[derive(clap::Args)]
pub struct Accounts {
    /// With none, the blocked accounts are listed
    #[arg(value_name = "ACCOUNT", value_delimiter = ',', value_parser = options::account)]
    accounts: Vec<Name>,
    #[command(flatten)]
    operating: Operating,
}

pub fn set_paused(args: &Operating, paused: bool) -> Result<()> {
    let site = Site::connect(&args.location)?;
    let game = site.game;
    // The first release has only `setconfig` for this.
    let has_own_action = site.has_action(game, "pause")?;
    let (verb, state) = match paused {
        true => ("pause", "new rounds are paused already"),
        false => ("resume", "new rounds are not paused"),
    };
    args.carry_out(&site, state, || {
        let config = site.running_config()?;
        if config.paused.is_set() == paused {
            return Ok(Vec::new());
        }
        let call = if has_own_action {
            calls::action(game, "pause", game, json!([paused]))
        } else {
            let paused = Flag::new(paused);
            calls::set_config(game, &Config { paused, ..config })
        };
        Ok(vec![Step::new(format!("{verb} new rounds"), call, 0)])
    })
}

pub fn set_blocked(args: &Accounts, blocked: bool) -> Result<()> {
    let site = Site::connect(&args.operating.location)?;
    let game = site.game;
    site.running_config()?;
    site.require_action("block")?;
    if args.accounts.is_empty() {
        return list_blocked(&site);
    }
    let mut accounts = Vec::new();
    for &account in &args.accounts {
        ensure!(account != game, "{game} is the game's own account");
        site.account(account)?;
        if !accounts.contains(&account) {
            accounts.push(account);
        }
    }
    let (verb, state, ram) = match blocked {
        true => (
            "block",
            "each of them is blocked already",
            ram::row::<Blocked>(),
        ),
        false => ("unblock", "none of them is blocked", 0),
    };
    let step = |account: &Name| {
        let call = calls::action(game, "block", game, json!([account.to_string(), blocked]));
        Step::new(format!("{verb} {account}"), call, ram)
    };
    args.operating.carry_out(&site, state, || {
        let listed = site.blocked()?;
        let lacking = accounts
            .iter()
            .filter(|account| listed.contains(account) != blocked);
        Ok(lacking.map(step).collect())
    })
}

fn list_blocked(site: &Site) -> Result<()> {
    let accounts = site.blocked()?;
    for account in &accounts {
        say(&account.to_string());
    }
    note(&format!("{} blocked.", count(accounts.len(), "account")));
    Ok(())
}

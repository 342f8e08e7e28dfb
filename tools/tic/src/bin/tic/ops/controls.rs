//! Pausing the game, and blocking accounts.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use serde_json::json;
use tic_core::{Flag, Name};
use tic_view::{
    rows::{Blocked, Config},
    visitor,
};

use super::{
    advice::tic_line,
    chores::{Chore, Sweeper},
};
use crate::{
    chain::{Call, Level, Step},
    deployment::{Deployment, config, ram},
    signing::Signing,
    text::terminal::{Advice, note, say},
};

pub fn set_paused(deployment: &Deployment, paused: bool, signing: &Signing) -> Result<()> {
    let game = deployment.game;
    // The first release has only `setconfig` for this.
    let has_own_action = deployment.has_action("pause")?;
    let (verb, state) = match paused {
        true => ("pause", "new rounds are paused already"),
        false => ("resume", "new rounds are not paused"),
    };
    signing.carry_out(&deployment.chain, state, || {
        let (old, purpose) = (deployment.config()?, format!("{verb} new rounds"));
        let new = Config {
            paused: Flag::new(paused),
            ..old
        };
        Ok(if new == old {
            Vec::new()
        } else if has_own_action {
            vec![Step::new(
                purpose,
                Call::action(game, "pause", game, json!([paused])),
                0,
            )]
        } else {
            vec![Step {
                purpose,
                ..config::set_config(game, &old, &new)
            }]
        })
    })
}

pub fn set_blocked(
    deployment: &Deployment,
    accounts: &[Name],
    blocked: bool,
    signing: &Signing,
) -> Result<()> {
    let (chain, game) = (&deployment.chain, deployment.game);
    let mut accounts = accounts.to_vec();
    accounts.sort();
    accounts.dedup();
    for &account in &accounts {
        ensure!(account != game, "{game} is the game's own account");
        chain.account(account)?;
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
        let call = Call::action(game, "block", game, json!([account.to_string(), blocked]));
        Step::new(format!("{verb} {account}"), call, ram)
    };
    signing.carry_out(chain, state, || {
        let listed = deployment.blocked()?;
        let lacking = accounts
            .iter()
            .filter(|account| listed.contains(account) != blocked);
        Ok(lacking.map(step).collect())
    })?;
    // The block stands, whatever becomes of the keys.
    if blocked && let Err(error) = drop_keys(deployment, &accounts, signing) {
        let problem = format!("a play key is left: {error:#}. Anyone can drop it:");
        Advice::new(
            problem,
            [tic_line(deployment, "sweep", &["--as", "ACCOUNT"])],
        )
        .warn();
    }
    Ok(())
}

/// A blocked key moves nothing, but its failures can still be billed to the relay. Dropping it is
/// never part of a proposal, which its owner could then spoil by dropping it first.
fn drop_keys(deployment: &Deployment, accounts: &[Name], signing: &Signing) -> Result<()> {
    let Some(chore) = Chore::drop_keys(deployment)? else {
        return Ok(());
    };
    if !signing.is_direct() {
        note("note: once the block has landed, `tic sweep` drops their play keys");
        return Ok(());
    }
    let signer = Level {
        actor: deployment.game,
        permission: signing.permission,
    };
    let (sweeper, mut due) = (Sweeper::new(deployment, signer)?, Vec::new());
    for &account in accounts {
        due.extend(sweeper.due(&chore, account.raw(), visitor::of(account).raw())?);
    }
    let tally = sweeper.work(&chore, &due, "", |owners, receipt| {
        owners.iter().for_each(|owner| {
            say(&format!(
                "done: {} ({receipt})",
                chore.describe_done(*owner)
            ))
        });
        ControlFlow::Continue(())
    })?;
    ensure!(tally.refusals.is_empty(), tally.refusals.join("; "));
    Ok(())
}

//! The keeper's key lies unlocked on a server, so it must be able to do the upkeep and no more.

use anyhow::{Result, bail};
use serde_json::{Value, json};
use tic_core::{Name, name};

use crate::{
    chain::{Call, Level, list},
    deployment::Deployment,
    text::terminal::Advice,
};

/// Each contract and action that the keeper signs. Anyone may send them, and none moves its money.
pub fn actions(deployment: &Deployment) -> Result<Vec<(Name, &'static str)>> {
    let mut actions = vec![(deployment.game, "sweep"), (deployment.game, "timeout")];
    actions.extend(deployment.relay()?.map(|relay| (relay, "dropkey")));
    actions.extend(deployment.tournaments()?.map(|it| (it.account, "advance")));
    Ok(actions)
}

/// Fails with the commands that would make `signer` fit.
pub fn check(deployment: &Deployment, signer: Level) -> Result<()> {
    let (chain, actor) = (&deployment.chain, signer.actor);
    let (account, wanted) = (chain.account(actor)?, actions(deployment)?);
    let is_general = [name!("owner"), name!("active")].contains(&signer.permission);
    let own = if is_general {
        "keeper".into()
    } else {
        signer.permission.to_string()
    };
    let set = |words: &[&dyn ToString]| {
        chain.line(&Call::new(
            actor,
            &[&[&"set" as &dyn ToString], words].concat(),
        ))
    };

    let mut commands = Vec::new();
    if account.authority(&own).is_none() {
        commands.push(set(&[
            &"account",
            &"permission",
            &actor,
            &own,
            &"PUBLIC_KEY",
            &"active",
        ]));
    }
    let linked = links(&account.permissions, &own);
    let as_link = |(contract, action): &(Name, &str)| json!({"account": contract.to_string(), "action": action});
    for (contract, action) in wanted
        .iter()
        .filter(|action| !linked.contains(&&as_link(action)))
    {
        commands.push(set(&[
            &"action",
            &"permission",
            &actor,
            contract,
            action,
            &own,
        ]));
    }
    let is_extra = |link: &&Value| !wanted.iter().any(|action| as_link(action) == **link);
    let problem = if is_general {
        format!(
            "{signer} can spend the account's money. Give --as {actor}@{own}, a permission with a new key"
        )
    } else if let Some(link) = linked.into_iter().find(is_extra) {
        let part = |key: &str| link[key].as_str().unwrap_or("*");
        bail!(
            "{signer} can also sign {}::{}: give --as a permission that is for the upkeep alone",
            part("account"),
            part("action")
        );
    } else if commands.is_empty() {
        return Ok(());
    } else {
        format!("{signer} cannot sign the upkeep yet. Set it up, then run this again")
    };
    bail!(Advice::new(
        problem + if commands.is_empty() { "" } else { ":" },
        commands
    ))
}

/// What a permission can sign, which includes all that its children can.
fn links<'a>(permissions: &'a [Value], name: &str) -> Vec<&'a Value> {
    let mut family = vec![name];
    let mut found = Vec::new();
    let mut rest: Vec<_> = permissions.iter().collect();
    while let Some(position) = rest.iter().position(|held| {
        held["perm_name"] == name || family.iter().any(|parent| held["parent"] == *parent)
    }) {
        let held = rest.swap_remove(position);
        family.extend(held["perm_name"].as_str());
        found.extend(list(&held["linked_actions"]));
    }
    found
}

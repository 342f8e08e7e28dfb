//! Showing the settings and the guards, and changing them by name.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::json;
use tic_core::{Name, Symbol};
use tic_relay::rows::{self as relay, Terms};
use tic_view::rows::Config;

use crate::{
    chain::{Chain, Step},
    deployment::{
        Deployment,
        config::{
            self,
            fields::{self, CONFIG, Field, GUARDS},
        },
        guards,
        role::Role,
    },
    signing::Signing,
    text::{
        amount,
        terminal::{note, say},
    },
};

#[derive(Clone)]
pub struct Change {
    name: &'static str,
    text: String,
}

pub fn change(deployment: &Deployment, changes: &[Change], signing: &Signing) -> Result<()> {
    for (position, Change { name, .. }) in changes.iter().enumerate() {
        let is_new = changes[..position].iter().all(|other| other.name != *name);
        ensure!(is_new, "{name} is given twice");
    }
    signing.carry_out(&deployment.chain, "the settings are so already", || {
        let steps = [
            config_step(deployment, changes)?,
            guards_step(deployment, changes)?,
        ];
        Ok(steps.into_iter().flatten().collect())
    })
}

pub fn show(deployment: &Deployment, as_json: bool) -> Result<()> {
    let config = deployment.config()?;
    let guards = deployment.guards()?.map(|guards| guards.settings);
    if as_json {
        let guards = guards.map(|guards| fields::to_json(GUARDS, &guards));
        say(&json!({"config": fields::to_json(CONFIG, &config), "guards": guards}).to_string());
        return Ok(());
    }
    list(CONFIG, &config);
    list(GUARDS, &guards.unwrap_or(guards::UNSET));
    Ok(())
}

fn list<Row>(fields: &[Field<Row>], row: &Row) {
    for field in fields {
        say(&format!(
            "{:<21}{:<19} {}",
            field.name,
            (field.show)(row),
            field.about
        ));
    }
}

fn config_step(deployment: &Deployment, changes: &[Change]) -> Result<Option<Step>> {
    let old = deployment.config()?;
    let mut new = old;
    // The reward's decimals are those of its token, which may be changing too.
    let (reward, others): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.name == "reward");
    apply(CONFIG, &mut new, others)?;
    if let Some(Change { text, .. }) = reward.first() {
        new.reward.symbol = reward_symbol(&deployment.chain, &old, new.token_account, text)?;
    }
    apply(CONFIG, &mut new, reward)?;
    if new == old {
        return Ok(None);
    }
    new.check().map_err(|error| anyhow!(error.message()))?;
    let (token, symbol) = (new.token_account, new.reward.symbol);
    if (token, symbol) != (old.token_account, old.reward.symbol) {
        deployment.chain.account(token)?;
        let stats = deployment.chain.token_stats(token, symbol)?;
        ensure!(
            stats.is_some_and(|stats| stats.supply.symbol == symbol),
            "{token} has no token to pay {} in: `tic deploy --token` makes TIC",
            amount::show(new.reward)
        );
    }
    Ok(Some(config::set_config(deployment.game, &old, &new)))
}

fn guards_step(deployment: &Deployment, changes: &[Change]) -> Result<Option<Step>> {
    let stored = deployment.guards()?.map(|guards| guards.settings);
    let old = stored.unwrap_or(guards::UNSET);
    let mut new = old;
    apply(GUARDS, &mut new, changes)?;
    if new == old {
        return Ok(None);
    }
    deployment.require_action("setguards")?;
    if new.relay != old.relay && new.relay != Name::EMPTY {
        check_relay(deployment, new.relay)?;
    }
    if stored.is_none() && new.min_stake.amount == 0 {
        note("note: everybody is a member until min_stake is set");
    }
    Ok(Some(config::set_guards(deployment.game, stored, &new)))
}

/// Whatever the game trusts as its relay can act for any player.
fn check_relay(Deployment { chain, game }: &Deployment, name: Name) -> Result<()> {
    if let Some(found) = Role::RELAY.found_instead(chain, name)? {
        bail!(
            "{name} holds no relay but {found}, and could act for any player: see `tic deploy --relay`"
        );
    }
    let terms: Option<Terms> = chain.row(name, name.raw(), relay::CONFIG, relay::CONFIG.raw())?;
    match terms.map(|terms| terms.game) {
        Some(served) if served != *game => bail!("{name} is the relay of {served}"),
        _ => Ok(()),
    }
}

/// Makes those of the changes that are to this row.
fn apply<'a, Row>(
    fields: &[Field<Row>],
    row: &mut Row,
    changes: impl IntoIterator<Item = &'a Change>,
) -> Result<()> {
    for Change { name, text } in changes {
        if let Some(field) = fields.iter().find(|field| field.name == *name)
            && let Err(cause) = (field.set)(row, text)
        {
            bail!("{name} cannot be {text:?}: {cause}");
        }
    }
    Ok(())
}

fn reward_symbol(chain: &Chain, old: &Config, token: Name, text: &str) -> Result<Symbol> {
    let present = old.reward.symbol;
    let code = match amount::split(text) {
        (number, code) if !number.is_empty() && (1..=7).contains(&code.len()) => {
            code.to_uppercase()
        }
        _ => return Ok(present),
    };
    let typed = Symbol::new(0, &code);
    if typed.code() == present.code() {
        return Ok(present);
    }
    let stats = chain.token_stats(token, typed)?;
    let absent =
        || format!("{token} has no token {code}: name its contract with token_account=ACCOUNT");
    Ok(stats.with_context(absent)?.supply.symbol)
}

impl Change {
    pub fn parse(argument: &str) -> Result<Self, String> {
        let (typed, text) = (argument.split_once('=')).ok_or(
        "expected NAME=VALUE, with no space around the = and quotes around a value that has one",
    )?;
        let typed = typed.trim().to_lowercase().replace('-', "_");
        let names =
            || (CONFIG.iter().map(|field| field.name)).chain(GUARDS.iter().map(|field| field.name));
        let name = names().find(|name| *name == typed).ok_or_else(|| {
            format!(
                "there is no such setting; they are {}",
                names().collect::<Vec<_>>().join(", ")
            )
        })?;
        let text = text.trim().to_owned();
        Ok(Self { name, text })
    }
}

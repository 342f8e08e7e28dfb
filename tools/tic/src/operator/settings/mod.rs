//! `tic config`: shows the settings and the guards, and changes them by name.

pub mod fields;
mod units;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::json;
use tic_core::{Name, Symbol};
use tictactoe::rows::{Config, GuardSettings, Guards};

use super::{
    amount, calls, guards, ram,
    signing::Operating,
    site::Site,
    step::Step,
    terminal::{note, say},
};
use fields::{CONFIG, Field, GUARDS};

#[derive(clap::Args)]
pub struct Args {
    /// Such as reward=5, move_seconds=10m or guest_percent=25%. With none, the settings are shown
    #[arg(value_name = "NAME=VALUE", value_parser = change)]
    changes: Vec<Change>,
    /// Show the settings as one line of JSON, in the contract's units
    #[arg(long, conflicts_with = "changes")]
    json: bool,
    #[command(flatten)]
    operating: Operating,
}

#[derive(Clone)]
struct Change {
    name: &'static str,
    text: String,
}

pub fn run(args: &Args) -> Result<()> {
    let site = Site::connect(&args.operating.location)?;
    if args.changes.is_empty() {
        return show(&site, args.json);
    }
    for (position, Change { name, .. }) in args.changes.iter().enumerate() {
        let earlier = &args.changes[..position];
        ensure!(
            earlier.iter().all(|other| other.name != *name),
            "{name} is given twice"
        );
    }
    args.operating
        .carry_out(&site, "the settings are so already", || {
            let steps = [
                config_step(&site, &args.changes)?,
                guards_step(&site, &args.changes)?,
            ];
            Ok(steps.into_iter().flatten().collect())
        })
}

fn show(site: &Site, as_json: bool) -> Result<()> {
    let config = site.running_config()?;
    let guards = site.guards()?.map(|guards| guards.settings);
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

fn config_step(site: &Site, changes: &[Change]) -> Result<Option<Step>> {
    let old = site.running_config()?;
    let mut new = old;
    // The reward's decimals are those of its token, which may be changing too.
    let (reward, others): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.name == "reward");
    apply(CONFIG, &mut new, others)?;
    if let Some(Change { text, .. }) = reward.first() {
        new.reward.symbol = reward_symbol(site, &old, new.token_account, text)?;
    }
    apply(CONFIG, &mut new, reward)?;
    if new == old {
        return Ok(None);
    }
    new.check().map_err(|error| anyhow!(error.message()))?;
    if new.token_account != old.token_account {
        site.account(new.token_account)?;
    }
    let ram = match new.funded_rows.checked_sub(old.funded_rows) {
        Some(more @ 1..) => ram::reserve(more),
        _ => 0,
    };
    let purpose = format!(
        "change {}",
        fields::differences(CONFIG, &old, &new).join(", ")
    );
    Ok(Some(Step::new(
        purpose,
        calls::set_config(site.game, &new),
        ram,
    )))
}

fn guards_step(site: &Site, changes: &[Change]) -> Result<Option<Step>> {
    let stored = site.guards()?.map(|guards| guards.settings);
    let old = stored.unwrap_or(guards::UNSET);
    let mut new: GuardSettings = old;
    apply(GUARDS, &mut new, changes)?;
    if new == old {
        return Ok(None);
    }
    site.require_action("setguards")?;
    if new.relay != old.relay && new.relay != Name::EMPTY {
        ensure!(
            site.has_action(new.relay, "forward")?,
            "{} holds no relay, and could act for any player: see `tic deploy --relay`",
            new.relay
        );
    }
    if stored.is_none() && new.min_stake.amount == 0 {
        note("note: everybody is a member until min_stake is set");
    }
    let purpose = format!(
        "change {}",
        fields::differences(GUARDS, &old, &new).join(", ")
    );
    let ram = stored.map_or(ram::lone_row::<Guards>(), |_| 0);
    Ok(Some(Step::new(
        purpose,
        calls::set_guards(site.game, &new),
        ram,
    )))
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

fn reward_symbol(site: &Site, old: &Config, token: Name, text: &str) -> Result<Symbol> {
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
    let stats = site.token_stats(token, typed)?;
    let absent =
        || format!("{token} has no token {code}: name its contract with token_account=ACCOUNT");
    Ok(stats.with_context(absent)?.supply.symbol)
}

fn change(argument: &str) -> Result<Change, String> {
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
    Ok(Change { name, text })
}

//! The relay's share of `deploy`, `doctor` and `sweep`.

pub mod doctor;
pub mod setup;
pub mod sweep;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Artifacts, Query, relay};
use tic_core::{Name, Seconds, decode_prefix};
use tic_relay::{
    permission::PARENT,
    rows::{CONFIG, DROPPED, KEYS, Key, LEDGER, Ledger, RESERVE, Terms},
};
use tictactoe::rows::Guards;

use super::{
    installed::{Build, Installed, Release},
    site::Site,
};

/// One reading of the relay's account.
pub struct Relay {
    pub release: Release,
    pub installed: Installed,
    /// `None` until `setconfig` has run.
    books: Option<(Terms, Ledger)>,
    guard: Guard,
    resources: Resources,
}

/// Whether `limitauthchg` keeps the keys' holders from changing the account's permissions.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guard {
    Set,
    Unset,
    /// The chain's system contract has no such action.
    Unavailable,
}

/// The part of `get_account` that only the relay needs.
#[derive(Deserialize)]
struct Resources {
    eosio_any_linked_actions: Vec<Link>,
    cpu_limit: Value,
    net_limit: Value,
}

/// An action that any permission of the account may sign, a play key's included.
#[derive(Deserialize)]
struct Link {
    account: String,
    /// Empty for all of the contract's actions.
    #[serde(default)]
    action: String,
}

impl Relay {
    pub fn read(site: &Site, build: &Build, name: Name) -> Result<Self> {
        let tables = &[CONFIG, LEDGER, KEYS, DROPPED, RESERVE];
        let release = Release::new(Artifacts::locate().relay()?, "relay", tables, &build.page)?;
        let installed = Installed::read(&site.node, name, &release)?
            .with_context(|| format!("there is no account {name} on this chain for the relay"))?;
        let books = if installed.readable {
            let terms = site.row(name, name.raw(), CONFIG, CONFIG.raw())?;
            terms.zip(site.row(name, name.raw(), LEDGER, LEDGER.raw())?)
        } else {
            None
        };
        let request = json!({"account_name": name.to_string()});
        let resources = (site.node.call("chain/get_account", &request))
            .with_context(|| format!("cannot read {name}'s links and resources"))?;
        Ok(Self {
            release,
            installed,
            books,
            guard: Guard::read(site, name)?,
            resources,
        })
    }

    pub fn name(&self) -> Name {
        self.installed.name
    }

    /// Whether the relay's code, and nothing else, holds the parent of the keys' permissions.
    fn has_parent_permission(&self) -> bool {
        let wanted = relay::parent_permission(&self.name().to_string());
        self.installed.account.permissions.iter().any(|held| {
            held["perm_name"] == wanted["permission"] && held["required_auth"] == wanted["auth"]
        })
    }

    fn is_forward(&self, link: &Link) -> bool {
        link.account == self.name().to_string() && link.action == "forward"
    }
}

impl Guard {
    fn read(site: &Site, name: Name) -> Result<Self> {
        if !site.has_action(tic_relay::permission::SYSTEM, "limitauthchg")? {
            return Ok(Self::Unavailable);
        }
        let query = Query::new("eosio", "limitauthchg").key(name.raw());
        let row: Value = site.node.row(&query)?.unwrap_or_default();
        let allowed = row["allow_perms"].as_array().into_iter().flatten();
        let allowed: Vec<_> = allowed.filter_map(Value::as_str).collect();
        let guards = allowed.contains(&PARENT.to_string().as_str())
            && !allowed.iter().any(|name| name.starts_with("key."));
        Ok(if guards { Self::Set } else { Self::Unset })
    }
}

/// The relay that the game trusts.
pub fn named_in(guards: Guards) -> Option<Name> {
    Some(guards.settings.relay).filter(|name| *name != Name::EMPTY)
}

/// The owners whose slots anyone may free.
fn expired_owners(site: &Site, relay: Name, now: Seconds) -> Result<Vec<Name>> {
    let mut owners = Vec::new();
    for table in [KEYS, DROPPED] {
        let query = Query::new(&relay.to_string(), &table.to_string());
        for mut row in site.node.raw_rows(&query)? {
            let key: Key = (decode_prefix(&mut row.data).ok())
                .with_context(|| format!("{relay}'s table {table} is another contract's"))?;
            owners.extend(key.has_expired(now).then_some(key.owner));
        }
    }
    Ok(owners)
}

//! The relay's account and its keys.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Query, relay};
use tic_core::Name;
use tic_relay::{
    permission::PARENT,
    rows::{CONFIG, DROPPED, KEYS, Key, LEDGER, Ledger, Terms},
};
use tic_view::rows::Guards;

use super::{
    build::{Build, Release},
    installed::Installed,
    role::Role,
};
use crate::chain::{Chain, list};

/// One reading of the relay's account.
pub struct Relay {
    pub release: Release,
    pub installed: Installed,
    /// `None` until `setconfig` has run.
    pub config_and_ledger: Option<(Terms, Ledger)>,
    pub guard: Guard,
    pub resources: Resources,
}

/// Whether `limitauthchg` keeps the keys' holders from changing the account's permissions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    Set,
    Unset,
    /// The chain's system contract has no such action.
    Unavailable,
}

/// The part of `get_account` that only the relay needs.
#[derive(Deserialize)]
pub struct Resources {
    pub eosio_any_linked_actions: Vec<Link>,
    pub cpu_limit: Value,
    pub net_limit: Value,
    /// What failed transactions have cost it on this node alone, where the node bills those.
    #[serde(default)]
    pub subjective_cpu_bill_limit: Value,
}

/// An action that any permission of the account may sign, a play key's included.
#[derive(Deserialize)]
pub struct Link {
    pub account: String,
    /// Empty for all of the contract's actions.
    #[serde(default)]
    pub action: String,
}

impl Relay {
    pub fn read(chain: &Chain, build: &Build, name: Name) -> Result<Self> {
        let release = Release::load(Role::RELAY, &build.page)?;
        let installed = Installed::read(&chain.node, name, &release)?
            .with_context(|| format!("there is no account {name} on this chain for the relay"))?;
        let config_and_ledger = if installed.readable {
            let terms = chain.row(name, name.raw(), CONFIG, CONFIG.raw())?;
            terms.zip(chain.row(name, name.raw(), LEDGER, LEDGER.raw())?)
        } else {
            None
        };
        Ok(Self {
            release,
            installed,
            config_and_ledger,
            guard: Guard::read(chain, name)?,
            resources: Resources::read(chain, name)?,
        })
    }

    pub fn name(&self) -> Name {
        self.installed.name
    }

    /// Whether the relay's code, and nothing else, holds the parent of the keys' permissions.
    pub fn has_parent_permission(&self) -> bool {
        let wanted = relay::parent_permission(&self.name().to_string());
        self.installed.account.permissions.iter().any(|held| {
            held["perm_name"] == wanted["permission"] && held["required_auth"] == wanted["auth"]
        })
    }

    pub fn is_forward(&self, link: &Link) -> bool {
        link.account == self.name().to_string() && link.action == "forward"
    }
}

impl Resources {
    pub fn read(chain: &Chain, name: Name) -> Result<Self> {
        let request = json!({"account_name": name.to_string()});
        (chain.node.call("chain/get_account", &request))
            .with_context(|| format!("cannot read {name}'s links and resources"))
    }
}

impl Guard {
    fn read(chain: &Chain, name: Name) -> Result<Self> {
        if !chain.has_action(tic_relay::permission::SYSTEM, "limitauthchg")? {
            return Ok(Self::Unavailable);
        }
        let query = Query::new("eosio", "limitauthchg").key(name.raw());
        let row: Value = chain.node.row(&query)?.unwrap_or_default();
        let allowed = list(&row["allow_perms"]).iter();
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

/// The rows that hold a slot, in order of their owners, from `first` to `last`.
pub fn keys(chain: &Chain, relay: Name, first: u64, last: u64) -> Result<Vec<Key>> {
    let read = |table| chain.rows::<Key>(relay, table, |all| all.range(first, last));
    let mut keys = [read(KEYS)?, read(DROPPED)?].concat();
    keys.sort_by_key(|key| key.owner);
    Ok(keys)
}

//! What `tic deploy --relay` checks and does.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{LOCAL_CHAIN_ID, Query, relay};
use tic_core::Name;
use tic_relay::{
    permission::{PARENT, SYSTEM},
    rows::{MAX_SLOTS_STEP, Reserve},
};

use super::{Guard, Relay};
use crate::operator::{
    calls::{self, Call},
    options, oracle,
    site::Site,
    step::Step,
    terminal::note,
};

/// The most that a permission, a link or the guard's row takes.
const SETTING_RAM: i64 = 400;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Set up the relay for play keys on this account, which must hold nothing else
    #[arg(long, value_name = "ACCOUNT", value_parser = options::account)]
    pub relay: Option<Name>,
    /// How many play keys the relay sets RAM aside for, 513 bytes each [default: as it is, at first 1000]
    #[arg(long, value_name = "KEYS", requires = "relay", value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub key_slots: Option<u32>,
}

/// A delayed transaction is stored at its signer's cost before any contract can refuse it.
pub fn warn_of_delays(site: &Site, active_features: &[Value]) {
    const NO_DELAYS: &str = "DISABLE_DEFERRED_TRXS_STAGE_1";
    if site.chain_id != LOCAL_CHAIN_ID && !active_features.iter().any(|name| name == NO_DELAYS) {
        note(&format!(
            "warning: this chain has not activated {NO_DELAYS}, so through a producer older than \
             Leap 5 a play key can spend the relay's NET and free RAM on delayed transactions"
        ));
    }
}

impl Relay {
    /// What must hold before anything is sent.
    pub fn check(&self, site: &Site, token: Name) -> Result<()> {
        let name = self.name();
        ensure!(
            ![site.game, token, oracle::ACCOUNT].contains(&name),
            "the relay needs an account of its own, since every play key gets a permission on it"
        );
        ensure!(
            self.guard != Guard::Unavailable || site.chain_id == LOCAL_CHAIN_ID,
            "this chain's system contract has no limitauthchg, so any player could change \
             {name}'s permissions: leave --relay out"
        );
        if let Some((terms, _)) = self.books {
            let served = terms.game;
            ensure!(
                served == site.game,
                "{name} is the relay of {served}: use another account"
            );
        }
        Ok(())
    }

    /// All that is lacking but the code. The game must name the relay only after these.
    pub fn steps(&self, site: &Site, key_slots: Option<u32>) -> Result<Vec<Step>> {
        let mut steps = Vec::from_iter(self.parent_step());
        steps.extend(self.link_steps());
        steps.extend(self.guard_step());
        steps.extend(self.settings_steps(site, key_slots)?);
        Ok(steps)
    }

    pub(super) fn parent_step(&self) -> Option<Step> {
        let name = self.name();
        (!self.has_parent_permission()).then(|| {
            let call = self.change("updateauth", relay::parent_permission(&name.to_string()));
            let purpose = format!("give {name}'s code the permission {PARENT}");
            Step::new(purpose, call, SETTING_RAM)
        })
    }

    pub(super) fn link_steps(&self) -> Vec<Step> {
        let (name, links) = (self.name(), &self.resources.eosio_any_linked_actions);
        let others = links.iter().filter(|link| !self.is_forward(link));
        let mut steps = Vec::from_iter(others.map(|link| {
            let (code, action) = (&link.account, &link.action);
            let arguments = json!({"account": name.to_string(), "code": code, "type": action});
            let purpose = format!("keep play keys from signing {code}::{action} as {name}");
            Step::new(purpose, self.change("unlinkauth", arguments), 0)
        }));
        if !links.iter().any(|link| self.is_forward(link)) {
            let call = self.change("linkauth", relay::link(&name.to_string()));
            let purpose = format!("let play keys sign {name}::forward");
            steps.push(Step::new(purpose, call, SETTING_RAM));
        }
        steps
    }

    pub(super) fn guard_step(&self) -> Option<Step> {
        let name = self.name();
        (self.guard == Guard::Unset).then(|| {
            let call = calls::action(
                SYSTEM,
                "limitauthchg",
                name,
                relay::guard(&name.to_string()),
            );
            let purpose = format!("keep play keys from changing {name}'s permissions");
            Step::new(purpose, call, SETTING_RAM)
        })
    }

    /// The first `setconfig`, and as many more as it takes to reach `key_slots`.
    fn settings_steps(&self, site: &Site, key_slots: Option<u32>) -> Result<Vec<Step>> {
        let name = self.name();
        let mut held = self.books.map(|(terms, _)| terms.key_slots);
        let wanted = key_slots.or(held).unwrap_or(relay::KEY_SLOTS);
        let mut settings = match held {
            None => relay::settings(&site.game.to_string(), 0),
            Some(_) => (site.node.row(&Query::new(&name.to_string(), "config"))?)
                .with_context(|| format!("{name}'s settings have gone"))?,
        };
        let mut steps = Vec::new();
        while held != Some(wanted) {
            let from = held.unwrap_or(0);
            let slots = wanted.clamp(from.saturating_sub(MAX_SLOTS_STEP), from + MAX_SLOTS_STEP);
            let ram = match held {
                None => relay::settings_ram_bytes(slots),
                Some(_) => slots.saturating_sub(from) * Reserve::SLOT_BYTES as u32,
            };
            settings["key_slots"] = json!(slots);
            let call = calls::action(name, "setconfig", name, settings.clone());
            let purpose = format!("set {name} up with room for {slots} play keys");
            steps.push(Step::new(purpose, call, ram.into()));
            held = Some(slots);
        }
        Ok(steps)
    }

    /// A guarded account must say who authorises a change, which `cleos set` cannot.
    fn change(&self, action: &str, mut arguments: Value) -> Call {
        if self.guard != Guard::Unavailable {
            arguments["authorized_by"] = json!("active");
        }
        calls::action(SYSTEM, action, self.name(), arguments)
    }
}

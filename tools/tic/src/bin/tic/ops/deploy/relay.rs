//! Setting the relay up. The doctor offers the same steps as repairs.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tic::{LOCAL_CHAIN_ID, Query, relay as standard};
use tic_relay::{
    permission::{PARENT, SYSTEM},
    rows::{MAX_SLOTS_STEP, Reserve},
};

use crate::{
    chain::{Call, Chain, Step},
    deployment::{
        oracle,
        relay::{Guard, Relay},
        survey::Survey,
    },
    text::terminal::note,
};

/// The most that a permission, a link or the guard's row takes.
const SETTING_RAM: i64 = 400;

/// A delayed transaction is stored at its signer's cost before any contract can refuse it.
pub fn warn_of_delays(chain: &Chain, active_features: &[Value]) {
    const NO_DELAYS: &str = "DISABLE_DEFERRED_TRXS_STAGE_1";
    if chain.id != LOCAL_CHAIN_ID && !active_features.iter().any(|name| name == NO_DELAYS) {
        note(&format!(
            "warning: this chain has not activated {NO_DELAYS}, so through a producer older than \
             Leap 5 a play key can spend the relay's NET and free RAM on delayed transactions"
        ));
    }
}

/// What must hold before anything is sent.
pub fn check(survey: &Survey<'_>, relay: &Relay) -> Result<()> {
    let name = relay.name();
    ensure!(
        ![survey.game.name, survey.token_name, oracle::ACCOUNT].contains(&name),
        "the relay needs an account of its own, since every play key gets a permission on it"
    );
    ensure!(
        relay.guard != Guard::Unavailable || survey.chain.id == LOCAL_CHAIN_ID,
        "this chain's system contract has no limitauthchg, so any player could change \
             {name}'s permissions: leave --relay out"
    );
    if let Some((terms, _)) = relay.config_and_ledger {
        let served = terms.game;
        ensure!(
            served == survey.game.name,
            "{name} is the relay of {served}: use another account"
        );
    }
    Ok(())
}

/// All that is lacking but the code. The game must name the relay only after these.
pub fn steps(survey: &Survey<'_>, relay: &Relay, key_slots: Option<u32>) -> Result<Vec<Step>> {
    let mut steps = Vec::from_iter(parent_step(relay));
    steps.extend(link_steps(relay));
    steps.extend(guard_step(relay));
    steps.extend(settings_steps(survey, relay, key_slots)?);
    Ok(steps)
}

pub fn parent_step(relay: &Relay) -> Option<Step> {
    let name = relay.name();
    (!relay.has_parent_permission()).then(|| {
        let call = change(
            relay,
            "updateauth",
            standard::parent_permission(&name.to_string()),
        );
        let purpose = format!("give {name}'s code the permission {PARENT}");
        Step::new(purpose, call, SETTING_RAM)
    })
}

pub fn link_steps(relay: &Relay) -> Vec<Step> {
    let (name, links) = (relay.name(), &relay.resources.eosio_any_linked_actions);
    let others = links.iter().filter(|link| !relay.is_forward(link));
    let mut steps = Vec::from_iter(others.map(|link| {
        let (code, action) = (&link.account, &link.action);
        let arguments = json!({"account": name.to_string(), "code": code, "type": action});
        let purpose = format!("keep play keys from signing {code}::{action} as {name}");
        Step::new(purpose, change(relay, "unlinkauth", arguments), 0)
    }));
    if !links.iter().any(|link| relay.is_forward(link)) {
        let call = change(relay, "linkauth", standard::link(&name.to_string()));
        let purpose = format!("let play keys sign {name}::forward");
        steps.push(Step::new(purpose, call, SETTING_RAM));
    }
    steps
}

pub fn guard_step(relay: &Relay) -> Option<Step> {
    let name = relay.name();
    (relay.guard == Guard::Unset).then(|| {
        let call = Call::action(
            SYSTEM,
            "limitauthchg",
            name,
            standard::guard(&name.to_string()),
        );
        let purpose = format!("keep play keys from changing {name}'s permissions");
        Step::new(purpose, call, SETTING_RAM)
    })
}

/// The first `setconfig`, and as many more as it takes to reach `key_slots`.
fn settings_steps(survey: &Survey<'_>, relay: &Relay, key_slots: Option<u32>) -> Result<Vec<Step>> {
    let name = relay.name();
    let mut held = relay.config_and_ledger.map(|(terms, _)| terms.key_slots);
    let wanted = key_slots.or(held).unwrap_or(standard::KEY_SLOTS);
    let mut settings = match held {
        None => standard::settings(&survey.game.name.to_string(), 0),
        Some(_) => (survey
            .chain
            .node
            .row(&Query::new(&name.to_string(), "config"))?)
        .with_context(|| format!("{name}'s settings have gone"))?,
    };
    let mut steps = Vec::new();
    while held != Some(wanted) {
        let from = held.unwrap_or(0);
        let slots = wanted.clamp(from.saturating_sub(MAX_SLOTS_STEP), from + MAX_SLOTS_STEP);
        let ram = match held {
            None => standard::settings_ram_bytes(slots),
            Some(_) => slots.saturating_sub(from) * Reserve::SLOT_BYTES as u32,
        };
        settings["key_slots"] = json!(slots);
        let call = Call::action(name, "setconfig", name, settings.clone());
        let purpose = format!("set {name} up with room for {slots} play keys");
        let side_effects = vec![format!(
            "it sets all of the relay's settings, whatever they are by then: {settings}"
        )];
        steps.push(Step {
            side_effects,
            ..Step::new(purpose, call, ram.into())
        });
        held = Some(slots);
    }
    Ok(steps)
}

/// A guarded account must say who authorises a change, which `cleos set` cannot.
fn change(relay: &Relay, action: &str, mut arguments: Value) -> Call {
    if relay.guard != Guard::Unavailable {
        arguments["authorized_by"] = json!("active");
    }
    Call::action(SYSTEM, action, relay.name(), arguments)
}

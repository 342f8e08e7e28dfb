//! The checks on the relay. Wallets sign when it fails, so no game is ever at stake.

use anyhow::{Result, ensure};
use serde_json::Value;
use tic::{LOCAL_CHAIN_ID, json::as_u64};
use tic_core::Asset;
use tic_relay::transaction::{MAX_CPU_MS, MAX_NET_WORDS};

use super::{
    finding::{Finding, Status},
    games::sweep_line,
    setup,
};
use crate::{
    chain::{Call, Step},
    deployment::{
        ram,
        relay::{Guard, Relay, Resources, keys},
        survey::Survey,
    },
    ops::deploy::relay::{guard_step, link_steps, parent_step},
    text::{
        amount::{WAX, show},
        terminal::count,
    },
};

/// The relay should always be able to pay for this many of the costliest transactions.
const TRANSACTIONS_IN_HAND: u64 = 20;
/// Less than this part of a resource is low.
const LOW_PERCENT: u64 = 20;
/// How much CPU or NET a stake buys depends on everybody else's, so this is only a first try.
const MORE_STAKE: Asset = Asset::new(100 * 100_000_000, WAX);

#[derive(Clone, Copy)]
pub enum Resource {
    Cpu,
    Net,
}

pub fn contract(survey: &Survey<'_>, relay: &Relay) -> Finding {
    let finding = setup::contract(survey, &relay.installed, &relay.release);
    if finding.status != Status::Ok {
        return finding;
    }
    let lack = match relay.config_and_ledger {
        Some((terms, _)) if { terms.game } != survey.game.name => {
            let why = format!("but it is the relay of {}", { terms.game });
            return finding.worsen(Status::Critical, &why);
        }
        None => "it has no settings, so it gives no keys",
        Some(_) if parent_step(relay).is_some() => {
            "its code does not hold the permission keys, so setkey fails with the match that it starts"
        }
        Some(_) => return finding,
    };
    let finding = finding.worsen(Status::Critical, lack);
    finding.fix_line(setup::deploy_line(survey, &[]))
}

pub fn guard(survey: &Survey<'_>, relay: &Relay) -> Finding {
    let name = relay.name();
    let (status, state) = match relay.guard {
        Guard::Set => (Status::Ok, "keeps play keys from changing"),
        Guard::Unavailable if survey.chain.id == LOCAL_CHAIN_ID => {
            (Status::Ok, "is not on a local chain, so nothing guards")
        }
        Guard::Unavailable => (
            Status::Critical,
            "is not on this chain, so any play key can change",
        ),
        Guard::Unset => (Status::Critical, "does not keep play keys from changing"),
    };
    let finding = Finding::new(status, format!("limitauthchg {state} {name}'s permissions"));
    with_steps(finding, survey, guard_step(relay)).fact("guarded", relay.guard == Guard::Set)
}

pub fn link(survey: &Survey<'_>, relay: &Relay) -> Finding {
    let steps = link_steps(relay);
    let lacking: Vec<_> = steps.iter().map(|step| step.purpose.as_str()).collect();
    let finding = if lacking.is_empty() {
        let message = format!(
            "play keys can sign {}::forward and nothing else",
            relay.name()
        );
        Finding::new(Status::Ok, message)
    } else {
        Finding::new(
            Status::Critical,
            format!("still to do: {}", lacking.join("; ")),
        )
    };
    with_steps(finding, survey, steps)
}

pub fn resource(survey: &Survey<'_>, relay: &Relay, resource: Resource) -> Finding {
    let (name, none) = (relay.name(), Asset::new(0, WAX));
    let (limit, unit, costliest, [net, cpu]) = match resource {
        Resource::Cpu => (
            &relay.resources.cpu_limit,
            "µs of CPU",
            u64::from(MAX_CPU_MS) * 1_000,
            [none, MORE_STAKE],
        ),
        Resource::Net => (
            &relay.resources.net_limit,
            "bytes of NET",
            u64::from(MAX_NET_WORDS) * 8,
            [MORE_STAKE, none],
        ),
    };
    let Some((left, most)) = left_of(limit) else {
        return Finding::new(Status::Ok, format!("{name} has unlimited {unit}"));
    };
    let billed = match resource {
        Resource::Cpu => subjective_bill(&relay.resources),
        Resource::Net => 0,
    };
    let left = left.saturating_sub(billed);
    let mut finding = Finding::new(
        Status::Ok,
        format!("{name} has {left} of {most} {unit} left"),
    )
    .fact("available", left)
    .fact("max", most);
    if billed > 0 {
        finding = finding
            .worsen(Status::Ok, &describe_bill(billed))
            .fact("subjective_bill", billed);
    }
    let (status, why) = if left < costliest {
        (
            Status::Critical,
            "moves are falling back to wallets: stake more, or use PowerUp",
        )
    } else if is_low(left, most, costliest) {
        (Status::Warning, "that is low: stake more, or use PowerUp")
    } else {
        return finding;
    };
    let (payer, net, cpu) = (survey.payer, show(net), show(cpu));
    let stake = Call::new(
        payer,
        &[&"system", &"delegatebw", &payer, &name, &net, &cpu],
    );
    finding.worsen(status, why).fix(survey, &stake)
}

/// A key's RAM is set aside beforehand, so what runs out is slots.
pub fn ram(survey: &Survey<'_>, relay: &Relay) -> Result<Finding> {
    let name = relay.name();
    let Some((terms, ledger)) = relay.config_and_ledger else {
        let message = "not checked, for want of the relay's settings";
        return Ok(Finding::new(Status::Unknown, message.into()));
    };
    let (used, slots) = (u64::from(ledger.slots_used), u64::from(terms.key_slots));
    let keys = keys(survey.chain, name, 0, u64::MAX)?;
    let expired = keys
        .iter()
        .filter(|key| key.has_expired(survey.now))
        .count();
    let free = ram::free(&relay.installed.account);
    let message = format!(
        "{name} has RAM set aside for {}: {used} taken, {expired} of them expired",
        count(slots as usize, "key"),
    );
    let mut finding = Finding::new(Status::Ok, message)
        .fact("key_slots", slots)
        .fact("slots_used", used)
        .fact("guest_slots_used", ledger.guest_slots_used)
        .fact("expired", expired)
        .fact("free_bytes", free);

    if let Some(debt) = free.filter(|free| *free < 0) {
        let why = "it is over its RAM quota, so setkey fails with the match that it starts";
        let purchase = ram::buy(survey.payer, name, -debt);
        return Ok(finding.worsen(Status::Critical, why).fix(survey, &purchase));
    }
    let is_crowded = |used: u64| used * 100 > slots * (100 - LOW_PERCENT);
    if slots > 0 && is_crowded(used) {
        finding = finding.worsen(
            Status::Warning,
            "once all are taken, new players get no key",
        );
        if expired > 0 {
            finding = finding.fix_line(sweep_line(survey));
        }
        if is_crowded(used.saturating_sub(expired as u64)) {
            let (account, more) = (name.to_string(), (2 * used).to_string());
            let options = ["--relay", &account, "--key-slots", &more];
            finding = finding.fix_line(setup::deploy_line(survey, &options));
        }
    }
    Ok(finding)
}

/// Fails for a node that would soon refuse play keys for what it has billed the relay by itself.
pub fn check_unbilled(resources: &Resources) -> Result<()> {
    let (billed, costliest) = (subjective_bill(resources), u64::from(MAX_CPU_MS) * 1_000);
    let is_low = |(left, most): (u64, u64)| is_low(left.saturating_sub(billed), most, costliest);
    ensure!(
        billed == 0 || !left_of(&resources.cpu_limit).is_some_and(is_low),
        describe_bill(billed)
    );
    Ok(())
}

fn subjective_bill(resources: &Resources) -> u64 {
    as_u64(&resources.subjective_cpu_bill_limit["used"]).unwrap_or(0)
}

fn describe_bill(billed: u64) -> String {
    format!(
        "this node bills failed transactions to their signer, and holds {billed} µs against the relay"
    )
}

fn is_low(left: u64, most: u64, costliest: u64) -> bool {
    left < TRANSACTIONS_IN_HAND * costliest || left < most / 100 * LOW_PERCENT
}

fn with_steps(
    finding: Finding,
    survey: &Survey<'_>,
    steps: impl IntoIterator<Item = Step>,
) -> Finding {
    (steps.into_iter()).fold(finding, |finding, step| finding.fix(survey, &step.call))
}

/// What is left of a limit, and its size; `None` where that is -1, for no limit.
fn left_of(limit: &Value) -> Option<(u64, u64)> {
    let most = as_u64(&limit["max"])?;
    // `used` is as of the account's last transaction, and older nodes give no other.
    let used = as_u64(&limit["current_used"]).or(as_u64(&limit["used"]))?;
    Some((most.saturating_sub(used), most))
}

//! What `tic doctor` says of the relay. Wallets sign when it fails, so no game is ever at stake.

use anyhow::{Context, Result};
use serde_json::Value;
use tic::{LOCAL_CHAIN_ID, json::as_u64};
use tic_core::Asset;
use tic_relay::transaction::{MAX_CPU_MS, MAX_NET_WORDS};

use super::{Guard, Relay, expired_owners};
use crate::operator::{
    amount::{WAX, show},
    calls::{self, Call},
    doctor::{
        finding::{Check, Finding, Status},
        setup,
    },
    ram,
    step::Step,
    survey::Survey,
    sweep,
    terminal::count,
};

/// They are left out for a game that names no relay.
pub const CHECKS: [Check; 6] = [
    Check::RelayContract,
    Check::RelayGuard,
    Check::RelayLink,
    Check::RelayCpu,
    Check::RelayNet,
    Check::RelayRam,
];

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

pub fn contract(survey: &Survey<'_>) -> Result<Finding> {
    let relay = relay_of(survey)?;
    let finding = setup::contract(survey, &relay.installed, &relay.release);
    if finding.status != Status::Ok {
        return Ok(finding);
    }
    let lack = match relay.books {
        Some((terms, _)) if { terms.game } != survey.site.game => {
            let why = format!("but it is the relay of {}", { terms.game });
            return Ok(finding.worsen(Status::Critical, &why));
        }
        None => "it has no settings, so it gives no keys",
        Some(_) if relay.parent_step().is_some() => {
            "its code does not hold the permission keys, so setkey fails with the match that it starts"
        }
        Some(_) => return Ok(finding),
    };
    let finding = finding.worsen(Status::Critical, lack);
    Ok(finding.fix_line(setup::deploy_line(survey, &[])))
}

pub fn guard(survey: &Survey<'_>) -> Result<Finding> {
    let relay = relay_of(survey)?;
    let name = relay.name();
    let (status, state) = match relay.guard {
        Guard::Set => (Status::Ok, "keeps play keys from changing"),
        Guard::Unavailable if survey.site.chain_id == LOCAL_CHAIN_ID => {
            (Status::Ok, "is not on a local chain, so nothing guards")
        }
        Guard::Unavailable => (
            Status::Critical,
            "is not on this chain, so any play key can change",
        ),
        Guard::Unset => (Status::Critical, "does not keep play keys from changing"),
    };
    let finding = Finding::new(status, format!("limitauthchg {state} {name}'s permissions"));
    Ok(with_steps(finding, survey, relay.guard_step()).fact("guarded", relay.guard == Guard::Set))
}

pub fn link(survey: &Survey<'_>) -> Result<Finding> {
    let relay = relay_of(survey)?;
    let steps = relay.link_steps();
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
    Ok(with_steps(finding, survey, steps))
}

pub fn resource(survey: &Survey<'_>, resource: Resource) -> Result<Finding> {
    let relay = relay_of(survey)?;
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
        return Ok(Finding::new(
            Status::Ok,
            format!("{name} has unlimited {unit}"),
        ));
    };
    let finding = Finding::new(
        Status::Ok,
        format!("{name} has {left} of {most} {unit} left"),
    )
    .fact("available", left)
    .fact("max", most);
    let (status, why) = if left < costliest {
        (
            Status::Critical,
            "moves are falling back to wallets: stake more, or use PowerUp",
        )
    } else if left < TRANSACTIONS_IN_HAND * costliest || left < most / 100 * LOW_PERCENT {
        (Status::Warning, "that is low: stake more, or use PowerUp")
    } else {
        return Ok(finding);
    };
    let (payer, net, cpu) = (survey.payer, show(net), show(cpu));
    let stake = Call::new(
        payer,
        &[&"system", &"delegatebw", &payer, &name, &net, &cpu],
    );
    Ok(finding.worsen(status, why).fix(survey, &stake))
}

/// A key's RAM is set aside beforehand, so what runs out is slots.
pub fn ram(survey: &Survey<'_>) -> Result<Finding> {
    let relay = relay_of(survey)?;
    let (name, site) = (relay.name(), survey.site);
    let Some((terms, ledger)) = relay.books else {
        let message = "not checked, for want of the relay's settings";
        return Ok(Finding::new(Status::Unknown, message.into()));
    };
    let (used, slots) = (u64::from(ledger.slots_used), u64::from(terms.key_slots));
    let expired = expired_owners(site, name, survey.now)?.len();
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
        let purchase = calls::buy_ram(survey.payer, name, -debt);
        return Ok(finding.worsen(Status::Critical, why).fix(survey, &purchase));
    }
    let is_low = |used: u64| used * 100 > slots * (100 - LOW_PERCENT);
    if slots > 0 && is_low(used) {
        finding = finding.worsen(
            Status::Warning,
            "once all are taken, new players get no key",
        );
        if expired > 0 {
            finding = finding.fix_line(sweep::line(survey));
        }
        if is_low(used.saturating_sub(expired as u64)) {
            let (account, more) = (name.to_string(), (2 * used).to_string());
            let options = ["--relay", &account, "--key-slots", &more];
            finding = finding.fix_line(setup::deploy_line(survey, &options));
        }
    }
    Ok(finding)
}

fn relay_of<'a>(survey: &'a Survey<'_>) -> Result<&'a Relay> {
    survey.relay.as_ref().context("the game names no relay")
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

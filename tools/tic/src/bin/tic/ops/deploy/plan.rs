//! The steps that a deployment still lacks.

use anyhow::Result;
use tic_core::{Asset, Name};
use tic_token::supply::Stats;
use tic_view::rows::{Config, FIRST_ID};

use super::{Options, relay, tournaments};
use crate::{
    chain::Step,
    deployment::{
        build::Release,
        calls, config, guards,
        installed::{Installed, Standing},
        oracle::Oracle,
        ram,
        survey::Survey,
    },
    ops::deposit,
    text::amount::{TIC, show},
};

const SUPPLY: Asset = Asset::new(1_000_000 * 10_000, TIC);

pub fn plan(survey: &Survey<'_>, options: &Options) -> Result<Vec<Step>> {
    if let Some((installed, release)) = blind_spot(survey) {
        return Ok(vec![install(survey, installed, release)?]);
    }
    let (game, token) = (survey.game.name, survey.token_name);
    let mut steps = Vec::new();
    for (installed, release) in contracts(survey) {
        if installed.standing != Standing::Current {
            steps.push(install(survey, installed, release)?);
        }
    }
    if !survey.initialised {
        steps.push(Step::new(
            format!("initialise {game}"),
            calls::init(game),
            ram::INIT,
        ));
    }
    if survey.config.token_account != token {
        steps.push(set_token(survey));
    }
    if let Some(relay) = &survey.relay {
        steps.extend(relay::steps(survey, relay, options.key_slots)?);
    }
    steps.extend(guards_step(survey, options));
    if let Some(setup) = &survey.tournaments {
        steps.extend(tournaments::steps(
            survey,
            setup,
            options.max_fee.as_deref(),
        )?);
    }
    if survey.pays_in_tic() {
        steps.extend(fill_treasury(game, token, survey.stats));
    }
    // Nothing is paid and the oracle is not asked without it, so it waits for the guards.
    if !survey.game.may_send_inline() {
        let call = calls::add_code_permission(game);
        steps.push(Step::new(
            format!("add eosio.code to {game}@active"),
            call,
            ram::PERMISSION_ENTRY,
        ));
    }
    if let Some(amount) = deposit_due(survey, options) {
        steps.push(deposit::step(survey.payer, game, amount));
    }
    Ok(steps)
}

/// Keeps every other setting.
pub fn set_token(survey: &Survey<'_>) -> Step {
    let (old, token_account) = (survey.config, survey.token_name);
    Step {
        purpose: format!("set the token account to {token_account}"),
        ..config::set_config(
            survey.game.name,
            &old,
            &Config {
                token_account,
                ..old
            },
        )
    }
}

/// A game that is already running gets only the guards that are asked for.
fn guards_step(survey: &Survey<'_>, options: &Options) -> Option<Step> {
    let stored = survey.guards.map(|guards| guards.settings);
    let mut wanted = stored.unwrap_or(if is_new(survey, options) {
        guards::STANDARD
    } else {
        guards::UNSET
    });
    wanted.min_stake = options.min_stake.unwrap_or(wanted.min_stake);
    wanted.guest_percent = options.guest_percent.unwrap_or(wanted.guest_percent);
    wanted.relay = options.parties.relay.unwrap_or(wanted.relay);
    let is_set = match stored {
        Some(stored) => stored == wanted,
        // A choice of no guards is stored too, or a second run would take it for none made.
        None => wanted == guards::UNSET && !is_new(survey, options),
    };
    (!is_set).then(|| Step {
        purpose: format!("set the guards: {}", guards::describe(&wanted)),
        ..config::set_guards(survey.game.name, stored, &wanted)
    })
}

/// Also true of a deployment that was interrupted: `eosio.code` comes last.
fn is_new(survey: &Survey<'_>, options: &Options) -> bool {
    let is_unused = !survey.game.may_send_inline() && survey.ledger.next_id == FIRST_ID;
    !survey.initialised || (is_unused && !options.upgrade)
}

/// The accounts that are to hold this build's contracts.
pub fn contracts<'a>(survey: &'a Survey<'_>) -> Vec<(&'a Installed, &'a Release)> {
    let mut contracts = vec![(&survey.game, &survey.build.game)];
    // Which token is the game's cannot be told while its settings cannot be read.
    if survey.game.unread_table.is_none() && survey.pays_in_tic() {
        contracts.extend(
            survey
                .token
                .as_ref()
                .map(|token| (token, &survey.build.token)),
        );
    }
    let relay = survey.relay.as_ref();
    contracts.extend(relay.map(|relay| (&relay.installed, &relay.release)));
    let tournaments = survey.tournaments.as_ref();
    contracts.extend(tournaments.map(|setup| (&setup.installed, &setup.release)));
    contracts
}

/// An account whose rows the node will not serve for want of an ABI. Nothing can be planned past it.
pub fn blind_spot<'a>(survey: &'a Survey<'_>) -> Option<(&'a Installed, &'a Release)> {
    contracts(survey)
        .into_iter()
        .find(|(installed, _)| installed.unread_table.is_some())
}

/// A deposit cannot be withdrawn, so one is made only while the oracle is seen to hold none.
pub fn deposit_due(survey: &Survey<'_>, options: &Options) -> Option<Asset> {
    options.deposit.filter(|_| holds_no_deposit(survey))
}

fn holds_no_deposit(survey: &Survey<'_>) -> bool {
    matches!(&survey.oracle, Oracle::Credit(credit) if credit.deposit.amount == 0)
}

fn install(survey: &Survey<'_>, installed: &Installed, release: &Release) -> Result<Step> {
    let (account, stem) = (installed.name, release.role.stem);
    Ok(Step::new(
        format!("put {stem}.wasm and {stem}.abi on {account}"),
        calls::set_contract(account, release)?,
        release.ram_to_install(&survey.chain.node, account)?,
    ))
}

fn fill_treasury(game: Name, token: Name, stats: Option<Stats>) -> Vec<Step> {
    let issue = |supply| {
        let call = calls::issue(token, game, supply);
        Step::new(
            format!("issue {} to {game}", show(supply)),
            call,
            ram::BALANCE_ROW,
        )
    };
    match stats {
        None => {
            let call = calls::create_token(token, game, SUPPLY);
            vec![
                Step::new(
                    format!("create TIC on {token}"),
                    call,
                    ram::lone_row::<Stats>(),
                ),
                issue(SUPPLY),
            ]
        }
        Some(stats) if stats.issuer == game && stats.supply.amount == 0 => {
            vec![issue(stats.max_supply)]
        }
        Some(_) => Vec::new(),
    }
}

//! The steps that a deployment still lacks.

use anyhow::Result;
use tic_core::{Asset, Name};
use tic_token::supply::Stats;

use super::Args;
use crate::operator::{
    amount::{TIC, show},
    calls,
    installed::{Installed, Release, Standing},
    oracle::Oracle,
    ram,
    step::Step,
    survey::Survey,
};

const SUPPLY: Asset = Asset::new(1_000_000 * 10_000, TIC);

pub fn plan(survey: &Survey<'_>, args: &Args) -> Result<Vec<Step>> {
    if let Some((installed, release)) = blind_spot(survey) {
        return Ok(vec![install(survey, installed, release)?]);
    }
    let (game, token) = (survey.site.game, survey.token_name);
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
        let call = calls::change_settings(survey, |config| config.token_account = token)?;
        steps.push(Step::new(
            format!("set the token account to {token}"),
            call,
            0,
        ));
    }
    if survey.pays_in_tic() {
        steps.extend(fill_treasury(game, token, survey.stats));
    }
    // No round can start without it, so nobody plays on a half-made deployment.
    if !survey.game.may_send_inline() {
        let call = calls::add_code_permission(game);
        steps.push(Step::new(
            format!("add eosio.code to {game}@active"),
            call,
            ram::PERMISSION_ENTRY,
        ));
    }
    if let Some(amount) = deposit_due(survey, args) {
        // Spending moves the cost of a balance row to its owner.
        let call = calls::deposit(survey.payer, game, amount);
        steps.push(Step::new(
            format!("deposit {} with the oracle", show(amount)),
            call,
            ram::BALANCE_ROW,
        ));
    }
    Ok(steps)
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
    contracts
}

/// An account whose rows the node will not serve for want of an ABI. Nothing can be planned past it.
pub fn blind_spot<'a>(survey: &'a Survey<'_>) -> Option<(&'a Installed, &'a Release)> {
    contracts(survey)
        .into_iter()
        .find(|(installed, _)| installed.unread_table.is_some())
}

/// A deposit cannot be withdrawn, so one is made only while the oracle is seen to hold none.
pub fn deposit_due(survey: &Survey<'_>, args: &Args) -> Option<Asset> {
    args.deposit.filter(|_| holds_no_deposit(survey))
}

pub fn holds_no_deposit(survey: &Survey<'_>) -> bool {
    matches!(&survey.oracle, Oracle::Credit(credit) if credit.deposit.amount == 0)
}

fn install(survey: &Survey<'_>, installed: &Installed, release: &Release) -> Result<Step> {
    let (account, stem) = (installed.name, release.stem);
    Ok(Step::new(
        format!("put {stem}.wasm and {stem}.abi on {account}"),
        calls::set_contract(account, release),
        ram::to_install(&survey.site.node, account, release)?,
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

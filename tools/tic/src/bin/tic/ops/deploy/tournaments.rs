//! Setting the tournaments contract up.

use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use tic_core::{Asset, Name};
use tic_tournaments::rows::{Config, Ledger};
use tic_view::rows::Pairer;

use crate::{
    chain::{Call, Step},
    deployment::{calls, oracle, ram, survey::Survey, tournaments::Setup},
    text::{amount, terminal::count},
};

/// What must hold before anything is sent.
pub fn check(survey: &Survey<'_>, setup: &Setup<'_>) -> Result<()> {
    let (account, game) = (setup.contract.account, survey.game.name);
    let relay = survey.relay.as_ref().map(|relay| relay.name());
    ensure!(
        ![game, survey.token_name, oracle::ACCOUNT].contains(&account) && relay != Some(account),
        "the tournaments need an account of their own, since it holds the players' money"
    );
    if let Some((Config { game: served, .. }, _)) = setup.books {
        ensure!(
            served == game,
            "{account} holds the tournaments of {served}: use another account"
        );
    }
    if survey.initialised
        && survey.pairer != account
        && let Some(old) = survey.deployment.tournaments()?
    {
        let unsettled = old.unsettled()?.len();
        ensure!(
            unsettled == 0,
            "{} has {} still to finish, which another pairer would cut short",
            old.account,
            count(unsettled, "tournament")
        );
    }
    Ok(())
}

/// All that is lacking but the code. `max_fee` is as it was typed, since the chain has its symbol.
pub fn steps(survey: &Survey<'_>, setup: &Setup<'_>, max_fee: Option<&str>) -> Result<Vec<Step>> {
    let (account, game) = (setup.contract.account, survey.game.name);
    let stored = setup.books.map(|(config, _)| config);
    let mut wanted = stored.unwrap_or(Config {
        game,
        token_account: survey.token_name,
        max_fee: Asset::new(0, survey.config.reward.symbol),
    });
    if let Some(text) = max_fee {
        let parsed = amount::parse(text, wanted.max_fee.symbol);
        wanted.max_fee = parsed.map_err(|problem| anyhow!("--max-fee: {problem}"))?;
    }

    let mut steps = Vec::new();
    if stored != Some(wanted) {
        let (token, max_fee) = (wanted.token_account, amount::show(wanted.max_fee));
        let arguments = json!([game.to_string(), token.to_string(), max_fee]);
        let rows = ram::lone_row::<Config>() + ram::lone_row::<Ledger>();
        steps.push(Step::new(
            format!("set {account} up for {game} and {token}, with fees of up to {max_fee}"),
            Call::action(account, "setconfig", account, arguments),
            rows * i64::from(stored.is_none()),
        ));
    }
    if !setup.installed.may_send_inline() {
        steps.push(Step::new(
            format!("add eosio.code to {account}@active"),
            calls::add_code_permission(account),
            ram::PERMISSION_ENTRY,
        ));
    }
    if survey.pairer != account {
        steps.push(Step::new(
            format!("make {account} the pairer of {game}"),
            Call::action(game, "setpairer", game, json!([account.to_string()])),
            ram::lone_row::<Pairer>() * i64::from(survey.pairer == Name::EMPTY),
        ));
    }
    Ok(steps)
}

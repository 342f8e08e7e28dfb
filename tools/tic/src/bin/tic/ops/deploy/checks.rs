//! What must hold before anything is sent, and what the operator should know afterwards.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tic::{Error, is_loopback};

use super::{Options, plan, relay, tournaments};
use crate::{
    chain::{Chain, Step},
    deployment::{
        icon,
        installed::{Installed, Standing},
        oracle::{self, Oracle},
        ram,
        survey::Survey,
    },
    ops::deposit,
    text::{
        amount::show,
        terminal::{Advice, note},
    },
};

/// The protocol features behind the host functions that the game imports.
const FEATURES: [&str; 2] = ["GET_SENDER", "ACTION_RETURN_VALUE"];

pub fn chain(chain: &Chain, options: &Options) -> Result<()> {
    if let Some(wanted) = &options.chain_id {
        ensure!(
            *wanted == chain.id,
            "the node is on chain {}, not on {wanted}",
            chain.id
        );
    }
    let active = match active_features(chain) {
        // Public nodes often serve only part of the API. The chain refuses unusable code anyway.
        Err(error @ (Error::Refused(_) | Error::BadReply { .. })) => {
            note(&format!(
                "warning: cannot check the chain's protocol features: {error}"
            ));
            return Ok(());
        }
        active => active?,
    };
    for feature in FEATURES {
        ensure!(
            active.iter().any(|name| name == feature),
            "the game needs the protocol feature {feature}, which this chain has not activated"
        );
    }
    if options.parties.relay.is_some() {
        relay::warn_of_delays(chain, &active);
    }
    Ok(())
}

fn active_features(chain: &Chain) -> Result<Vec<Value>, Error> {
    #[derive(Deserialize)]
    struct Page {
        activated_protocol_features: Vec<Value>,
        more: Option<u32>,
    }

    let (mut names, mut from) = (Vec::new(), 0);
    loop {
        let request = json!({"lower_bound": from, "limit": 100});
        let page: Page = chain
            .node
            .call("chain/get_activated_protocol_features", &request)?;
        let features = page.activated_protocol_features.iter();
        names.extend(features.map(|feature| feature["specification"][0]["value"].clone()));
        match page.more {
            Some(next) if next > from => from = next,
            _ => return Ok(names),
        }
    }
}

pub fn deployment(survey: &Survey<'_>, steps: &[Step], options: &Options) -> Result<()> {
    let contracts = plan::contracts(survey);
    may_replace(&survey.game, options)?;
    if survey.game.unread_table.is_none() {
        token_account(survey)?;
    }
    if let Some(relay) = &survey.relay {
        relay::check(survey, relay)?;
    }
    match &survey.tournaments {
        Some(setup) => tournaments::check(survey, setup)?,
        None => ensure!(
            options.max_fee.is_none(),
            "--max-fee is for tournaments: name their account with --tournaments"
        ),
    }
    for (installed, _) in &contracts[1..] {
        may_replace(installed, options)?;
    }
    may_deposit(survey, options)?;

    let (mut problems, mut purchases) = (Vec::new(), Vec::new());
    for (installed, _) in contracts {
        let needed = ram_for(steps, installed);
        if let Some(free) = ram::free(&installed.account).filter(|free| *free < needed) {
            problems.push(format!(
                "{} needs {needed} bytes of RAM and has {free} free",
                installed.name
            ));
            purchases.extend(ram_purchase(survey, steps, installed));
        }
    }
    if !problems.is_empty() {
        bail!(Advice::new(
            format!("{}. Buy more, then run this again:", problems.join("; ")),
            purchases
        ));
    }
    Ok(())
}

fn token_account(survey: &Survey<'_>) -> Result<()> {
    let Survey { chain, config, .. } = survey;
    let (game, old, new) = (survey.game.name, config.token_account, survey.token_name);
    ensure!(game != new, "the game and the token need an account each");
    ensure!(
        game != oracle::ACCOUNT && new != oracle::ACCOUNT,
        "{} is the oracle's account",
        oracle::ACCOUNT
    );
    ensure!(
        survey.token.is_some(),
        "there is no account {new} on this chain: name the token's account with --token"
    );
    if !survey.initialised || old == new {
        return Ok(());
    }
    // A slip in --token must not strand the TIC that players hold.
    let in_use = !survey.pays_in_tic()
        || survey.ledger.paid.amount > 0
        || chain
            .token_stats(old, config.reward.symbol)?
            .is_some_and(|stats| stats.issuer == game);
    if in_use {
        let call = plan::set_token(survey).call;
        let problem = format!(
            "{game} already pays from {old}, not from {new}. To leave that token behind, first run:"
        );
        bail!(Advice::new(problem, [chain.line(&call)]));
    }
    Ok(())
}

fn may_replace(installed: &Installed, options: &Options) -> Result<()> {
    let (name, found) = (installed.name, installed.describe());
    match (installed.standing, installed.unread_table) {
        (Standing::OtherRelease, _) if !options.upgrade && !options.overwrite.contains(&name) => {
            bail!("{found}: add --upgrade to replace the code and keep the rows")
        }
        (Standing::LaterRelease, _) if !options.overwrite.contains(&name) => {
            bail!(
                "{found}: use that release's tic. To go back to this one, which may misread its rows, add --overwrite {name}"
            )
        }
        (Standing::Cleared, _) if !options.upgrade => {
            bail!("{found}: if a release of this contract did, add --upgrade to take them over")
        }
        (Standing::Foreign, Some(_)) if installed.runs_instead.is_some() => {
            bail!("{found}: check the account's name")
        }
        (Standing::Foreign, Some(table)) => bail!(
            "{found}, with rows in its table {table} that this one would misread: remove them, or use another account"
        ),
        (Standing::Foreign, None) if !options.overwrite.contains(&name) => {
            bail!("{found}: add --overwrite {name} to replace it")
        }
        _ => Ok(()),
    }
}

fn may_deposit(survey: &Survey<'_>, options: &Options) -> Result<()> {
    match &survey.oracle {
        _ if options.deposit.is_none() => {}
        Oracle::Absent => bail!(
            "cannot deposit: this chain has no oracle at {}",
            oracle::ACCOUNT
        ),
        Oracle::UnknownLayout(cause) => {
            bail!(
                "cannot tell whether the oracle holds a deposit already: {cause}. Leave --deposit out"
            )
        }
        Oracle::Credit(_) => {}
    }
    if let Some(amount) = plan::deposit_due(survey, options) {
        deposit::check_funds(survey.chain, survey.payer, amount)?;
    }
    Ok(())
}

fn ram_for(steps: &[Step], installed: &Installed) -> i64 {
    let own = steps
        .iter()
        .filter(|step| step.call.signer.actor == installed.name);
    own.map(|step| step.ram).sum()
}

/// The command that buys what is lacking for the steps and, on the game's account, for play.
fn ram_purchase(survey: &Survey<'_>, steps: &[Step], installed: &Installed) -> Option<String> {
    let mut lacking = ram_for(steps, installed) - ram::free(&installed.account)?;
    if installed.name == survey.game.name {
        lacking += ram::HEADROOM;
    }
    let call = ram::buy(survey.payer, installed.name, lacking);
    (lacking > 0).then(|| survey.chain.line(&call))
}

pub fn warn(survey: &Survey<'_>, steps: &[Step], options: &Options) {
    let game = survey.game.name;
    if let Some(purchase) = ram_purchase(survey, steps, &survey.game) {
        let problem = format!("{game} has too little RAM left for the oracle's open requests:");
        Advice::new(problem, [purchase]).warn();
    }
    if let Some(stats) = survey.stats.filter(|stats| stats.issuer != game) {
        let issuer = stats.issuer;
        note(&format!(
            "warning: the token is issued by {issuer}, so the treasury is filled by transfers to {game}"
        ));
    }
    if survey.build.page == icon::LOCAL_PAGE && !is_loopback(survey.chain.node.url()) {
        note(
            "warning: wallets will look for the game's icon on the player's own machine: see --page-url",
        );
    }
    match (&survey.oracle, options.deposit) {
        (Oracle::Absent, _) => note(&format!(
            "warning: this chain has no oracle at {}, so games that need a toss or the classic bot cannot start",
            oracle::ACCOUNT
        )),
        (Oracle::UnknownLayout(cause), _) => note(&format!(
            "warning: cannot read the game's credit with the oracle: {cause}"
        )),
        (Oracle::Credit(credit), None) if credit.deposit.amount == 0 && credit.fee.amount > 0 => {
            note(&format!(
                "warning: nothing is deposited with the oracle; {}: see --deposit",
                credit.describe_free_rate()
            ))
        }
        (Oracle::Credit(credit), _) if credit.deposit.amount > 0 => {
            note(&format!(
                "The oracle holds {} for {game}; --deposit adds nothing until that is spent.",
                show(credit.deposit)
            ));
        }
        (Oracle::Credit(_), _) => {}
    }
}

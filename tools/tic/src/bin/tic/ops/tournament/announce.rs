//! Announcing a tournament, with the RAM that its games need.

use anyhow::{Result, anyhow};
use serde_json::{Value, json};
use tic_core::{Text, Unaligned, name};
use tic_tournaments::{ram as needs, terms::Announcement};

use crate::{
    chain::{Call, Step},
    deployment::{
        ram,
        tournaments::{Tournament, Tournaments},
    },
    signing::Signing,
    text::{
        amount::show,
        terminal::{note, say, timestamp},
    },
};

/// `wanted` has no state yet.
pub fn announce(contract: Tournaments<'_>, wanted: &Tournament, signing: &Signing) -> Result<()> {
    let (chain, account) = (&contract.deployment.chain, contract.account);
    let (config, ledger) = contract.require_books()?;
    let organiser = wanted.organiser;
    let announcement = Announcement {
        organiser,
        title: Text(wanted.title.as_bytes()),
        terms: &mut { wanted.terms },
        prizes: &mut Vec::from_iter(wanted.prizes.iter().copied().map(Unaligned)),
    };
    let checked = announcement.check(chain.now()?, config.max_fee);
    checked.map_err(|refusal| anyhow!(refusal.message()))?;

    let mut actions = vec![(account, "announce", arguments(wanted))];
    let needed = i64::from(needs::for_contract(&wanted.terms));
    let lacking = ram::free(&chain.account(account)?).map_or(0, |free| needed - free);
    if lacking > 0 {
        let bytes = ram::with_fee(lacking);
        note(&format!(
            "{account} is short of RAM for the games, so {organiser} also buys it {bytes} bytes. That part is not returned."
        ));
        let (payer, receiver) = (organiser.to_string(), account.to_string());
        let purchase = json!({"payer": payer, "receiver": receiver, "bytes": bytes});
        actions.insert(0, (name!("eosio"), "buyrambytes", purchase));
    }

    let announced = || -> Result<Option<u64>> {
        let is_wanted = |it: &Tournament| arguments(it) == arguments(wanted);
        let found = contract.since(ledger.next_id)?.into_iter().find(is_wanted);
        Ok(found.map(|tournament| tournament.state.id))
    };
    signing.carry_out(chain, "it has just been announced", || {
        let step = Step::new(
            format!("announce {}", wanted.title),
            Call::transaction(organiser, actions.clone()),
            needs::for_organiser(&announcement).into(),
        );
        Ok(Vec::from_iter(announced()?.is_none().then_some(step)))
    })?;
    if let Some(id) = announced()? {
        let starts = timestamp(wanted.terms.starts.0.into());
        say(&format!("Tournament {id} starts at {starts}."));
    }
    Ok(())
}

/// The arguments of the `announce` that makes this tournament.
pub(super) fn arguments(tournament: &Tournament) -> Value {
    let (terms, game) = (tournament.terms, tournament.terms.game);
    json!({
        "organiser": tournament.organiser.to_string(),
        "title": tournament.title,
        "format": terms.format.to_string(),
        "rounds": terms.rounds,
        "games": terms.games,
        "max_players": terms.max_players,
        "admission": terms.admission.to_string(),
        "starts": timestamp(terms.starts.0.into()).trim_end_matches('Z'),
        "break_seconds": ({ terms.break_seconds }),
        "size": game.size,
        "win_length": game.win_length,
        "rule": game.rule.to_string(),
        "opening": game.opening.to_string(),
        "clock_seconds": ({ game.clock_seconds }),
        "increment_seconds": ({ game.increment_seconds }),
        "move_seconds": ({ game.move_seconds }),
        "rated": game.rated.is_set(),
        "fee": show(terms.fee),
        "prizes": tournament.prizes,
    })
}

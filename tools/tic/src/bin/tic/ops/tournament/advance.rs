//! Doing a tournament's work that is due.

use anyhow::{Context, Result};
use serde_json::json;

use crate::{
    chain::{Call, Level},
    deployment::tournaments::{Tournament, Tournaments},
    signing::Wallet,
    text::terminal::say,
};

/// Sends `advance` while it is due and `may_go_on`, with a line for each. Returns how many it sent.
pub fn advance(
    contract: Tournaments<'_>,
    tournament: &Tournament,
    Level { actor, permission }: Level,
    may_go_on: impl Fn() -> bool,
) -> Result<usize> {
    let (chain, id) = (&contract.deployment.chain, tournament.state.id);
    let arguments = json!([id, actor.to_string()]);
    let call = Call::action(contract.account, "advance", actor, arguments).under(permission);
    let (mut progress, mut sent) = (contract.progress(tournament)?, 0);
    while may_go_on() && progress.was_due(chain.now()?) {
        let before = progress.mark();
        let moved_on = || {
            let now = contract.progress(&contract.find(id)?)?;
            Ok((now.mark() != before).then_some(now))
        };
        progress = match Wallet::find(chain)?.send(&call, moved_on) {
            Ok((receipt, now)) => {
                sent += 1;
                say(&format!("advanced tournament {id} ({receipt})"));
                now
            }
            // An entrant's page may have been first.
            Err(error) => (moved_on()?.ok_or(error))
                .with_context(|| format!("cannot advance tournament {id}"))?,
        };
    }
    Ok(sent)
}

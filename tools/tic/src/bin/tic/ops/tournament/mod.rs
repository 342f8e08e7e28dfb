//! Announcing, showing and advancing tournaments.

mod advance;
mod announce;
mod report;

use anyhow::{Context, Result, ensure};
use tic_core::Name;

use crate::deployment::{Deployment, role::Role, tournaments::Tournaments};
pub use advance::advance;
pub use announce::announce;
pub use report::{list, show};

/// The contract on the `named` account, or else the game's pairer.
pub fn locate(deployment: &Deployment, named: Option<Name>) -> Result<Tournaments<'_>> {
    let account = named.map_or_else(|| deployment.pairer(), Ok)?;
    let account = Some(account)
        .filter(|&it| it != Name::EMPTY)
        .with_context(|| {
            let game = deployment.game;
            format!("{game} has no tournaments: see `tic deploy --tournaments`")
        })?;
    Role::TOURNAMENTS.require(&deployment.chain, account)?;
    let contract = Tournaments {
        deployment,
        account,
    };
    if let Some((config, _)) = contract.books()? {
        let (served, game) = (config.game, deployment.game);
        ensure!(
            served == game,
            "{account} holds the tournaments of {served}, not of {game}"
        );
    }
    Ok(contract)
}

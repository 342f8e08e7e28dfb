//! A game on a chain, and the contracts around it.

pub mod build;
pub mod calls;
pub mod config;
pub mod games;
pub mod guards;
pub mod icon;
pub mod installed;
pub mod oracle;
pub mod page;
pub mod ram;
pub mod relay;
pub mod role;
pub mod survey;
pub mod tournaments;

use anyhow::{Context, Result, bail, ensure};
use bytemuck::Pod;
use tic_core::{Asset, Name, name, stake::Delegation};
use tic_view::rows::{
    BLOCKED, Blocked, CONFIG, Config, GUARDS, Guards, LEDGER, Ledger, PAIRER, PLAYERS, Pairer,
    Player,
};

use crate::chain::Chain;
use role::Role;

#[derive(Clone)]
pub struct Deployment {
    pub chain: Chain,
    pub game: Name,
}

impl Deployment {
    /// Fails unless the account holds the game, and that has been initialised.
    pub fn require_running(&self) -> Result<()> {
        let game = self.game;
        if let Some(found) = Role::GAME.found_instead(&self.chain, game)? {
            bail!("no game runs on {game}, which holds {found}: check --game, or see `tic deploy`");
        }
        self.config().map(drop)
    }

    /// Such as `mygame on WAX testnet`.
    pub fn title(&self) -> String {
        match self.chain.network() {
            Some(network) => format!("{} on WAX {network}", self.game),
            None => format!("{} on chain {}", self.game, self.chain.id),
        }
    }

    pub fn has_action(&self, action: &str) -> Result<bool> {
        self.chain.has_action(self.game, action)
    }

    /// For what an earlier release cannot do.
    pub fn require_action(&self, action: &str) -> Result<()> {
        ensure!(
            self.has_action(action)?,
            "{} runs a release without `{action}`: see `tic deploy --upgrade`",
            self.game
        );
        Ok(())
    }

    pub fn config(&self) -> Result<Config> {
        let absent = || format!("no game runs on {}: see `tic deploy`", self.game);
        self.singleton(CONFIG)?.with_context(absent)
    }

    pub fn ledger(&self) -> Result<Ledger> {
        self.singleton(LEDGER)?.context("the game has no ledger")
    }

    /// `None` before `setguards`.
    pub fn guards(&self) -> Result<Option<Guards>> {
        self.singleton(GUARDS)
    }

    /// The relay that the game trusts, which is checked to be one.
    pub fn relay(&self) -> Result<Option<Name>> {
        let Some(relay) = self.guards()?.and_then(relay::named_in) else {
            return Ok(None);
        };
        Role::RELAY.require(&self.chain, relay)?;
        Ok(Some(relay))
    }

    /// The contract that may pair players; empty if there is none.
    pub fn pairer(&self) -> Result<Name> {
        Ok(self
            .singleton(PAIRER)?
            .map_or(Name::EMPTY, |row: Pairer| row.account))
    }

    pub fn blocked(&self) -> Result<Vec<Name>> {
        let rows: Vec<Blocked> = self.chain.rows(self.game, BLOCKED, |all| all)?;
        Ok(rows.iter().map(|row| row.account).collect())
    }

    pub fn players(&self) -> Result<Vec<Player>> {
        self.chain.rows(self.game, PLAYERS, |all| all)
    }

    pub fn is_member(&self, account: Name, min_stake: Asset) -> Result<bool> {
        let (system, key) = (name!("eosio"), account.raw());
        let own = self.chain.row(system, key, name!("delband"), key)?;
        Ok(own.is_some_and(|own: Delegation| own.reaches(&min_stake)))
    }

    /// The one row of a table.
    pub fn singleton<T: Pod>(&self, table: Name) -> Result<Option<T>> {
        self.chain
            .row(self.game, self.game.raw(), table, table.raw())
    }
}

//! The chain of a run. Every transaction passes through here, and so into the tally.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use rs_abieos::AbiHandle;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tic::{
    Action, Artifacts, ChainOptions, Clock, GameAccounts, LocalChain, Query, RawRow, StandIn, Trace,
};

use crate::rows::{Config, Game, Ledger};
use crate::tally::Tally;

pub const GAME: &str = "soak.game";
pub const TOKEN: &str = "soak.token";

pub struct Stage {
    pub chain: LocalChain,
    pub oracle: StandIn,
    pub config: Config,
    pub players: Vec<String>,
    pub tally: Tally,
    abi: String,
}

impl Stage {
    /// `changes` names the settings that are not the standard ones.
    pub fn build(players: Vec<String>, changes: Value) -> Result<Self> {
        let artifacts = Artifacts::built()?;
        let chain = LocalChain::boot_with(ChainOptions {
            clock: Clock::Skippable,
            ..Default::default()
        })?;
        let oracle = StandIn::deploy(&chain, &artifacts)?;
        chain.deploy_game(&artifacts, &GameAccounts::new(GAME, TOKEN))?;
        oracle.deposit(GAME, "10000.00000000 WAX")?;
        // A large transaction overruns its CPU limit on a busy machine.
        for few in players.chunks(4) {
            chain.create_accounts(few)?;
        }
        Ok(Self {
            config: Config::deserialize(configure(&chain, GAME, changes)?)?,
            chain,
            oracle,
            players,
            tally: Tally::default(),
            abi: artifacts.game()?.abi,
        })
    }

    /// One action of the game's, in a transaction of its own.
    pub fn push(&mut self, action: &str, actor: &str, arguments: Value) -> Result<Trace> {
        let refused = format!("{action} {arguments} by {actor} failed");
        self.tally.add("Players' actions", action, 1);
        self.send(Action::new(GAME, action, actor, arguments))
            .context(refused)
    }

    /// An action whose arguments are the game and the player.
    pub fn act(&mut self, action: &str, id: u64, by: &str) -> Result<Trace> {
        self.push(action, by, json!([id, by]))
    }

    pub fn send(&mut self, action: Action) -> Result<Trace> {
        let trace = self.chain.transact(&[action])?;
        self.tally.observe(&trace)?;
        Ok(trace)
    }

    pub fn now(&self) -> Result<u64> {
        Ok(self.chain.node().info()?.head_block_time)
    }

    pub fn games(&self) -> Result<BTreeMap<u64, Game>> {
        // Decoded here: the node would read its clock, which skipping makes slow, for every cell.
        let mut abi = AbiHandle::from_json(&self.abi)?;
        let rows = self.chain.node().raw_rows(&Query::new(GAME, "games"))?;
        let decode = |row: RawRow| {
            let game: Game = serde_json::from_str(&abi.bin_to_json("game", &row.data)?)?;
            Ok((game.id, game))
        };
        rows.into_iter().map(decode).collect()
    }

    pub fn ledger(&self) -> Result<Ledger> {
        let mut rows = self.rows(&Query::new(GAME, "ledger"))?;
        rows.pop().context("the game has no ledger")
    }

    pub fn rows<Row: DeserializeOwned>(&self, query: &Query) -> Result<Vec<Row>> {
        Ok(self.chain.node().rows(query)?)
    }
}

/// Sends `setconfig` with these fields changed, and returns all the settings.
pub fn configure(chain: &LocalChain, contract: &str, changes: Value) -> Result<Value> {
    let settings = chain.node().row(&Query::new(contract, "config"))?;
    let mut settings: Value = settings.with_context(|| format!("{contract} has no settings"))?;
    for (name, value) in changes.as_object().context("settings go by name")? {
        settings[name] = value.clone();
    }
    chain.push(contract, "setconfig", contract, settings.clone())?;
    Ok(settings)
}

pub fn game_id(started: &Trace) -> Result<u64> {
    tic::json::as_u64(started.return_value()).context("the action returned no game id")
}

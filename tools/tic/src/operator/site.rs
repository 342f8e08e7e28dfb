//! A game's account on a chain. Rows are read raw and decoded by the contracts' own types, so the
//! commands cannot disagree with the contract about what a row means.

use std::{
    env,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, anyhow, ensure};
use bytemuck::Pod;
use tic::{Account, Error, Node, Query, Transport, abi_entry, poll};
use tic_core::{Asset, Name, Seconds, Symbol, decode_prefix, token};
use tic_token::supply::{STAT, Stats};
use tictactoe::rows::{CONFIG, Config, GAMES, Game, LEDGER, Ledger};

use super::options::Location;

/// Each one's name and chain id.
pub const WAX_NETWORKS: [(&str, &str); 2] = [
    (
        "mainnet",
        "1064487b3cd1a897ce03ae5b6a865651747e2e152090f99c1d19d44e01aea5a4",
    ),
    (
        "testnet",
        "f16b1833c747c43682f4386fca9cbb327929334a762755ebec17f6f23c9b8a12",
    ),
];
/// Generous, because this machine's clock may be off too.
const MOST_LAG: Duration = Duration::from_secs(600);
pub const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// The node's code for a table that the account's ABI does not list.
const UNKNOWN_TABLE: u64 = 3_060_003;

#[derive(Clone)]
pub struct Site {
    pub node: Node,
    pub game: Name,
    pub chain_id: String,
    pub location: Location,
}

/// A row of `games`, known to decode.
pub struct StoredGame(Vec<u8>);

impl StoredGame {
    pub fn view(&mut self) -> Game<'_> {
        decode_prefix(&mut self.0).expect("the row decoded when it was read")
    }
}

impl Site {
    pub fn connect(location: &Location) -> Result<Self> {
        Self::connect_over(location, location.patience.transport(&location.url))
    }

    /// For a command that runs until it is stopped, and so has no deadline.
    pub fn connect_over(location: &Location, transport: Transport) -> Result<Self> {
        let (url, node) = (&location.url, Node::over(transport));
        let info = node.info().map_err(|error| match error {
            Error::Unreachable { .. } => anyhow!(error),
            _ => anyhow!(error).context(format!("{url} does not answer as a node's chain API")),
        })?;
        let head_time = UNIX_EPOCH + Duration::from_secs(info.head_block_time);
        let lag = SystemTime::now()
            .duration_since(head_time)
            .unwrap_or_default();
        ensure!(
            lag < MOST_LAG,
            "the node at {url} is {} minutes behind this machine's clock: use one that is in sync",
            lag.as_secs() / 60
        );
        Ok(Self {
            node,
            game: location.game,
            chain_id: info.chain_id,
            location: location.clone(),
        })
    }

    /// Such as `mygame on WAX testnet`.
    pub fn title(&self) -> String {
        match WAX_NETWORKS.iter().find(|(_, id)| *id == self.chain_id) {
            Some((network, _)) => format!("{} on WAX {network}", self.game),
            None => format!("{} on chain {}", self.game, self.chain_id),
        }
    }

    /// A `tic` command for this game, as it can be pasted into the shell that ran this one.
    pub fn tic_line(&self, command: &str, options: &[&str]) -> String {
        let program = env::args_os().next().unwrap_or_else(|| "tic".into());
        let (program, game) = (program.to_string_lossy(), self.game.to_string());
        let mut words = vec![
            &program,
            command,
            "--url",
            &self.location.url,
            "--game",
            &game,
        ];
        if let Some(wallet) = &self.location.wallet_url {
            words.extend(["--wallet-url", wallet]);
        }
        shell_words::join(words.iter().chain(options))
    }

    /// The chain's time.
    pub fn now(&self) -> Result<Seconds> {
        let seconds = self.node.info()?.head_block_time.try_into();
        Ok(Seconds(seconds.context("the node's time is out of range")?))
    }

    pub fn account(&self, name: Name) -> Result<Account> {
        let account = self.node.account(&name.to_string())?;
        account.with_context(|| format!("there is no account {name} on this chain"))
    }

    pub fn has_action(&self, contract: Name, action: &str) -> Result<bool> {
        let contract = contract.to_string();
        if self.node.account(&contract)?.is_none() {
            return Ok(false);
        }
        let abi = self.node.abi(&contract)?.unwrap_or_default();
        Ok(abi_entry(&abi, "actions", action).is_some())
    }

    /// `None` before `init`.
    pub fn config(&self) -> Result<Option<Config>> {
        self.row(self.game, self.game.raw(), CONFIG, CONFIG.raw())
    }

    /// For commands that have nothing to do unless the game runs.
    pub fn running_config(&self) -> Result<Config> {
        self.account(self.game)?;
        let absent = || format!("no game runs on {}: see `tic deploy`", self.game);
        self.config()?.with_context(absent)
    }

    pub fn ledger(&self) -> Result<Option<Ledger>> {
        self.row(self.game, self.game.raw(), LEDGER, LEDGER.raw())
    }

    pub fn games(&self) -> Result<Vec<StoredGame>> {
        self.games_in(0, u64::MAX)
    }

    /// Both ids are included.
    pub fn games_in(&self, first: u64, last: u64) -> Result<Vec<StoredGame>> {
        let query = Query::new(&self.game.to_string(), &GAMES.to_string()).range(first, last);
        let check = |mut bytes: Vec<u8>| {
            let decodes = decode_prefix::<Game<'_>>(&mut bytes).is_ok();
            ensure!(
                decodes,
                "{}'s table {GAMES} is another contract's",
                self.game
            );
            Ok(StoredGame(bytes))
        };
        let rows = self.node.raw_rows(&query)?;
        rows.into_iter().map(|row| check(row.data)).collect()
    }

    /// `None` unless the account `token` exists and has the symbol.
    pub fn token_stats(&self, token: Name, symbol: Symbol) -> Result<Option<Stats>> {
        if self.node.account(&token.to_string())?.is_none() {
            return Ok(None);
        }
        self.row(token, symbol.code(), STAT, symbol.code())
    }

    /// Zero where there is no balance row.
    pub fn balance(&self, token: Name, owner: Name, symbol: Symbol) -> Result<Asset> {
        let row = self.row::<token::Account>(token, owner.raw(), token::ACCOUNTS, symbol.code())?;
        let balance = row.map(|row| row.balance);
        Ok(balance
            .filter(|balance| balance.symbol == symbol)
            .unwrap_or(Asset::new(0, symbol)))
    }

    /// A public node shows a transaction's effects only once it has the block, so every command
    /// waits for them before it goes on. `what` completes "waiting for ...".
    pub fn wait_for<T>(&self, what: &str, check: impl FnMut() -> Result<Option<T>>) -> Result<T> {
        poll(what, self.location.patience.timeout, POLL_INTERVAL, check)
    }

    fn row<T: Pod>(&self, contract: Name, scope: u64, table: Name, key: u64) -> Result<Option<T>> {
        let query = Query::new(&contract.to_string(), &table.to_string());
        let rows = match self.node.raw_rows(&query.scope(scope).key(key)) {
            Err(Error::Refused(refusal)) if refusal.code == UNKNOWN_TABLE => return Ok(None),
            rows => rows?,
        };
        let Some(row) = rows.first() else {
            return Ok(None);
        };
        // A later release may have appended fields.
        let known = row.data.get(..size_of::<T>());
        let known =
            known.with_context(|| format!("{contract}'s table {table} is another contract's"))?;
        Ok(Some(bytemuck::pod_read_unaligned(known)))
    }
}

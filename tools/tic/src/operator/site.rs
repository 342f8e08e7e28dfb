//! A game's account on a chain. Rows are read raw and decoded by the contracts' own types, so the
//! commands cannot disagree with the contract about what a row means.

use std::{
    env,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, anyhow, ensure};
use bytemuck::Pod;
use serde_json::Value;
use tic::{Account, Error, Node, Query, RawRow, Transport, abi_entry, poll};
use tic_core::{Asset, Name, Seconds, Symbol, decode_prefix, name, stake::Delegation, token};
use tic_token::supply::{STAT, Stats};
use tictactoe::rows::{
    BLOCKED, Blocked, CONFIG, Config, GAMES, GUARDS, Game, GameRow, Guards, LEDGER, Ledger,
    PLAYERS, Player,
};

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
    /// The fields that every kind of game has.
    pub fn view(&mut self) -> Game<'_> {
        self.row().game
    }

    pub fn row(&mut self) -> GameRow<'_> {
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

    /// Null where there is no such account, or it has no ABI.
    pub fn abi(&self, contract: Name) -> Result<Value> {
        let contract = contract.to_string();
        if self.node.account(&contract)?.is_none() {
            return Ok(Value::Null);
        }
        Ok(self.node.abi(&contract)?.unwrap_or_default())
    }

    pub fn has_action(&self, contract: Name, action: &str) -> Result<bool> {
        Ok(abi_entry(&self.abi(contract)?, "actions", action).is_some())
    }

    /// For what the game's first release cannot do.
    pub fn require_action(&self, action: &str) -> Result<()> {
        ensure!(
            self.has_action(self.game, action)?,
            "{} runs a release without `{action}`: see `tic deploy --upgrade`",
            self.game
        );
        Ok(())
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

    /// `None` before `setguards`.
    pub fn guards(&self) -> Result<Option<Guards>> {
        self.row(self.game, self.game.raw(), GUARDS, GUARDS.raw())
    }

    pub fn blocked(&self) -> Result<Vec<Name>> {
        let rows: Vec<Blocked> = self.rows(self.game, BLOCKED, |all| all)?;
        Ok(rows.iter().map(|row| row.account).collect())
    }

    pub fn players(&self) -> Result<Vec<Player>> {
        self.rows(self.game, PLAYERS, |all| all)
    }

    pub fn is_member(&self, account: Name, min_stake: Asset) -> Result<bool> {
        let own = self.row(
            name!("eosio"),
            account.raw(),
            name!("delband"),
            account.raw(),
        )?;
        Ok(own.is_some_and(|own: Delegation| own.reaches(&min_stake)))
    }

    pub fn games(&self) -> Result<Vec<StoredGame>> {
        self.games_in(0, u64::MAX)
    }

    /// Both ids are included.
    pub fn games_in(&self, first: u64, last: u64) -> Result<Vec<StoredGame>> {
        let query = Query::new(&self.game.to_string(), &GAMES.to_string()).range(first, last);
        let check = |mut bytes: Vec<u8>| {
            let decodes = decode_prefix::<GameRow<'_>>(&mut bytes).is_ok();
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

    pub fn row<T: Pod>(
        &self,
        contract: Name,
        scope: u64,
        table: Name,
        key: u64,
    ) -> Result<Option<T>> {
        Ok(self
            .rows(contract, table, |all| all.scope(scope).key(key))?
            .pop())
    }

    /// A table that the contract's ABI lacks has none.
    fn rows<T: Pod>(
        &self,
        contract: Name,
        table: Name,
        narrow: impl FnOnce(Query) -> Query,
    ) -> Result<Vec<T>> {
        let query = narrow(Query::new(&contract.to_string(), &table.to_string()));
        let rows = match self.node.raw_rows(&query) {
            Err(Error::Refused(refusal)) if refusal.code == UNKNOWN_TABLE => return Ok(Vec::new()),
            rows => rows?,
        };
        // A later release may have appended fields.
        let known = |row: &RawRow| {
            row.data
                .get(..size_of::<T>())
                .map(bytemuck::pod_read_unaligned)
        };
        let rows: Option<_> = rows.iter().map(known).collect();
        rows.with_context(|| format!("{contract}'s table {table} is another contract's"))
    }
}

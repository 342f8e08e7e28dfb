//! A chain, as one node shows it. Rows are read raw and decoded by the contracts' own types, so
//! the commands cannot disagree with a contract about what a row means.

mod call;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, ensure};
use bytemuck::Pod;
use serde_json::Value;
use tic::{
    Account, Cleos, Error, Node, Program, Query, RawRow, Refusal, Transport, abi_entry, poll,
};
use tic_core::{Asset, Name, Seconds, Symbol, token};
use tic_token::supply::{STAT, Stats};

pub use call::{Call, Level, Step};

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
pub const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// Generous, because this machine's clock may be off too.
const MOST_LAG: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub struct Chain {
    pub node: Node,
    pub id: String,
    /// Where keosd is, if not where cleos looks by itself.
    pub wallet_url: Option<String>,
    /// How long the node may take to show a change.
    pub patience: Duration,
}

impl Chain {
    /// Fails unless a node answers, and is in sync.
    pub fn connect(
        transport: Transport,
        wallet_url: Option<String>,
        patience: Duration,
    ) -> Result<Self> {
        let node = Node::over(transport);
        let url = node.url();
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
            id: info.chain_id,
            wallet_url,
            patience,
        })
    }

    /// `mainnet` or `testnet`, if it is one of WAX's.
    pub fn network(&self) -> Option<&'static str> {
        let found = WAX_NETWORKS.iter().find(|(_, id)| *id == self.id);
        found.map(|(network, _)| *network)
    }

    pub fn now(&self) -> Result<Seconds> {
        let seconds = self.node.info()?.head_block_time.try_into();
        Ok(Seconds(seconds.context("the node's time is out of range")?))
    }

    pub fn account(&self, name: Name) -> Result<Account> {
        let account = self.node.account(&name.to_string())?;
        account.with_context(|| format!("there is no account {name} on this chain"))
    }

    pub fn require_permission(&self, Level { actor, permission }: Level) -> Result<()> {
        let exists = self
            .account(actor)?
            .authority(&permission.to_string())
            .is_some();
        ensure!(exists, "{actor} has no permission {permission}");
        Ok(())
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
        let balance = row
            .map(|row| row.balance)
            .filter(|balance| balance.symbol == symbol);
        Ok(balance.unwrap_or(Asset::new(0, symbol)))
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
    pub fn rows<T: Pod>(
        &self,
        contract: Name,
        table: Name,
        narrow: impl FnOnce(Query) -> Query,
    ) -> Result<Vec<T>> {
        let query = narrow(Query::new(&contract.to_string(), &table.to_string()));
        let rows = match self.node.raw_rows(&query) {
            Err(error) if error.has_code(&[Refusal::UNKNOWN_TABLE]) => return Ok(Vec::new()),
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

    /// `what` completes "waiting for ...".
    pub fn wait_for<T>(&self, what: &str, check: impl FnMut() -> Result<Option<T>>) -> Result<T> {
        poll(what, self.patience, POLL_INTERVAL, check)
    }

    pub fn cleos(&self, program: Program) -> Cleos {
        let cleos = Cleos::new(program, self.node.url());
        match &self.wallet_url {
            Some(url) => cleos.wallet_url(url),
            None => cleos,
        }
    }

    /// The call as it can be pasted into a shell.
    pub fn line(&self, call: &Call) -> String {
        self.reading_line(&call.arguments())
    }

    /// The same, for a cleos command that signs nothing.
    pub fn reading_line(&self, arguments: &[impl AsRef<str>]) -> String {
        self.cleos(Program::at("cleos")).line(arguments)
    }
}

/// A list in a node's reply; empty if it is anything else.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

//! Telling the project's contracts apart, so that none is taken for another.

use anyhow::{Result, bail};
use serde_json::Value;
use tic::abi_entry;
use tic_core::{Name, token::ACCOUNTS};
use tic_relay::rows as relay;
use tic_token::supply::STAT;
use tic_tournaments::rows as tournaments;
use tictactoe::rows as game;

use crate::chain::Chain;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Role {
    pub title: &'static str,
    /// Its built files' name, without `.wasm` or `.abi`.
    pub stem: &'static str,
    /// The tables that every release has, by which one knows another.
    pub tables: &'static [Name],
}

impl Role {
    pub const GAME: Self = Self {
        title: "the game",
        stem: "tictactoe",
        tables: &[
            game::GAMES,
            game::PLAYERS,
            game::CHAT,
            game::CONFIG,
            game::LEDGER,
            game::RESERVE,
        ],
    };
    pub const TOKEN: Self = Self {
        title: "the token",
        stem: "token",
        tables: &[ACCOUNTS, STAT],
    };
    pub const RELAY: Self = Self {
        title: "the relay",
        stem: "relay",
        tables: &[
            relay::CONFIG,
            relay::LEDGER,
            relay::KEYS,
            relay::DROPPED,
            relay::RESERVE,
        ],
    };
    pub const TOURNAMENTS: Self = Self {
        title: "the tournaments contract",
        stem: "tournaments",
        tables: &[
            tournaments::CONFIG,
            tournaments::LEDGER,
            tournaments::TOURNAMENTS,
            tournaments::ENTRIES,
            tournaments::ROUNDS,
            tournaments::DEBTS,
        ],
    };
    const ALL: &[Self] = &[Self::GAME, Self::TOKEN, Self::RELAY, Self::TOURNAMENTS];

    pub fn of(abi: &Value) -> Option<Self> {
        Self::ALL.iter().copied().find(|role| role.fits(abi))
    }

    pub fn fits(self, abi: &Value) -> bool {
        let has = |table: &Name| abi_entry(abi, "tables", &table.to_string()).is_some();
        self.tables.iter().all(has)
    }

    /// What `account` holds, such as `the relay`, unless it runs this contract.
    pub fn found_instead(self, chain: &Chain, account: Name) -> Result<Option<&'static str>> {
        chain.account(account)?;
        let (node, name) = (&chain.node, account.to_string());
        // Without code, an account takes every action and does nothing.
        if !node.hashes(&name)?.has_code() {
            return Ok(Some("no contract"));
        }
        Ok(match Role::of(&node.abi(&name)?.unwrap_or_default()) {
            Some(role) => (role != self).then_some(role.title),
            None => Some("a different contract"),
        })
    }

    pub fn require(self, chain: &Chain, account: Name) -> Result<()> {
        match self.found_instead(chain, account)? {
            Some(found) => bail!("{account} holds {found}, not {}", self.title),
            None => Ok(()),
        }
    }
}

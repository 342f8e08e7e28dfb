//! Accounts and contracts on a local chain. The development key controls them all.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::LocalChain;
use crate::{Account, Action, Contract, DEV_PUBLIC_KEY, Error, abi_to_binary};

/// Room for a player with a few dozen games.
pub const PLAYER_RAM_BYTES: u32 = 65_536;
const STAKE: &str = "10.00000000 WAX";
const POCKET_MONEY: &str = "1000.00000000 WAX";
const ACCOUNTS_PER_TRANSACTION: usize = 20;

impl LocalChain {
    /// Creates accounts with [`PLAYER_RAM_BYTES`] of RAM, staked CPU and NET, and 1,000 WAX.
    pub fn create_accounts(&self, names: &[impl AsRef<str>]) -> Result<()> {
        for batch in names.chunks(ACCOUNTS_PER_TRANSACTION) {
            let actions = batch
                .iter()
                .flat_map(|name| funded_account(name.as_ref(), PLAYER_RAM_BYTES));
            self.transact(&actions.collect::<Vec<_>>())
                .context("cannot create accounts")?;
        }
        Ok(())
    }

    /// Buys the RAM as `cleos system newaccount --buy-ram-bytes` does.
    pub fn create_account(&self, name: &str, ram_bytes: u32) -> Result<()> {
        self.transact(&funded_account(name, ram_bytes))
            .with_context(|| format!("cannot create the account {name}"))?;
        Ok(())
    }

    /// Gives each account `stake` of `eosio`'s WAX, staked to itself.
    pub fn make_members(&self, names: &[&str], stake: &str) -> Result<()> {
        let gift = |name: &&str| {
            let arguments = json!(["eosio", name, "0.00000000 WAX", stake, true]);
            Action::new("eosio", "delegatebw", "eosio", arguments)
        };
        self.transact(&names.iter().map(gift).collect::<Vec<_>>())
            .context("cannot stake for the members")?;
        Ok(())
    }

    /// Creates an account and puts a contract on it, with `eosio.code` on its `active` permission.
    pub fn deploy(&self, account: &str, contract: &Contract, ram_bytes: u32) -> Result<()> {
        self.create_account(account, ram_bytes)?;
        self.set_contract(account, contract)?;
        let mut active = authority();
        active["accounts"] =
            json!([{"permission": {"actor": account, "permission": "eosio.code"}, "weight": 1}]);
        self.push(
            "eosio",
            "updateauth",
            account,
            json!([account, "active", "owner", active]),
        )?;
        Ok(())
    }

    /// Sets or replaces the code and ABI of an existing account.
    pub fn set_contract(&self, account: &str, contract: &Contract) -> Result<()> {
        self.transact(&set_contract(account, contract)?)
            .with_context(|| format!("cannot set {account}'s contract"))?;
        Ok(())
    }

    pub fn ram_usage(&self, account: &str) -> Result<i64> {
        let found: Account = self
            .node()
            .account(account)?
            .with_context(|| format!("there is no account {account}"))?;
        Ok(found.ram_usage)
    }

    /// Fixes the account's quota at exactly `bytes` more than it uses now.
    pub fn set_free_ram(&self, account: &str, bytes: i64) -> Result<()> {
        // The first use of `setacctram` may itself add a row at the account's cost.
        for margin in [1024, 0] {
            self.push(
                "eosio",
                "setacctram",
                "eosio",
                json!([account, self.ram_usage(account)? + bytes + margin]),
            )?;
        }
        Ok(())
    }
}

pub(super) fn new_account(name: &str) -> Action {
    Action::new(
        "eosio",
        "newaccount",
        "eosio",
        json!(["eosio", name, authority(), authority()]),
    )
}

pub(super) fn set_contract(account: &str, contract: &Contract) -> Result<[Action; 2], Error> {
    Ok([
        Action::new(
            "eosio",
            "setcode",
            account,
            json!([account, 0, 0, hex::encode(&contract.wasm)]),
        ),
        Action::new(
            "eosio",
            "setabi",
            account,
            json!([account, hex::encode(abi_to_binary(&contract.abi)?)]),
        ),
    ])
}

fn funded_account(name: &str, ram_bytes: u32) -> [Action; 4] {
    [
        new_account(name),
        Action::new(
            "eosio",
            "buyrambytes",
            "eosio",
            json!(["eosio", name, ram_bytes]),
        ),
        Action::new(
            "eosio",
            "delegatebw",
            "eosio",
            json!(["eosio", name, STAKE, STAKE, false]),
        ),
        Action::new(
            "eosio.token",
            "transfer",
            "eosio",
            json!(["eosio", name, POCKET_MONEY, ""]),
        ),
    ]
}

fn authority() -> Value {
    json!({"threshold": 1, "keys": [{"key": DEV_PUBLIC_KEY, "weight": 1}], "accounts": [], "waits": []})
}

//! What things cost in RAM, in bytes.

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::json;
use tic::{Account, Node, abi_to_binary};
use tic_core::{Name, token};
use tictactoe::rows::{Config, Ledger};

use super::{calls, installed::Release, site::Site, terminal::Advice, wallet};

const PER_BYTE_OF_CODE: i64 = 10;
/// A row and a table's header each cost this much besides their data.
const OVERHEAD: i64 = 112;

pub const BALANCE_ROW: i64 = lone_row::<token::Account>();
/// One more entry in a permission.
pub const PERMISSION_ENTRY: i64 = 32;
/// The oracle bills the game's account this much while a request is open.
const OPEN_REQUEST: i64 = 212;
/// The oracle's table may need its header too.
pub const FIRST_REQUEST: i64 = OPEN_REQUEST + OVERHEAD;
pub const OPEN_REQUESTS: i64 = 100;
/// What the game's account should keep free. Oracle requests are all that play adds to it.
pub const HEADROOM: i64 = OPEN_REQUESTS * OPEN_REQUEST;
/// The settings, the ledger and the reserve.
pub const INIT: i64 =
    lone_row::<Config>() + lone_row::<Ledger>() + reserve(Config::STANDARD.funded_rows);

pub const fn row<Row>() -> i64 {
    size_of::<Row>() as i64 + OVERHEAD
}

/// A row that has a table to itself.
pub const fn lone_row<Row>() -> i64 {
    row::<Row>() + OVERHEAD
}

/// `None` for an account without a limit.
pub fn free(account: &Account) -> Option<i64> {
    (account.ram_quota >= 0).then(|| account.ram_quota.saturating_sub(account.ram_usage))
}

/// Fails with the purchase that would make room. `purpose` follows "needs N bytes of RAM".
pub fn require(site: &Site, name: Name, needed: i64, purpose: &str) -> Result<()> {
    let Some(free) = free(&site.account(name)?).filter(|free| needed > 0 && *free < needed) else {
        return Ok(());
    };
    let purchase = calls::buy_ram(name, name, needed - free);
    bail!(Advice::new(
        format!(
            "{name} needs {needed} bytes of RAM {purpose} and has {free} free. Buy more, then run this again:"
        ),
        [wallet::line(&site.location, &purchase)],
    ))
}

/// What the contract sets aside at once when it is told to fund this many balance rows.
pub const fn reserve(rows: u32) -> i64 {
    rows as i64 * BALANCE_ROW + OVERHEAD
}

/// What it takes to put `release` in the place of whatever `account` holds.
pub fn to_install(node: &Node, account: Name, release: &Release) -> Result<i64> {
    #[derive(Deserialize)]
    struct Base64 {
        wasm: String,
        abi: String,
    }

    let held: Base64 = node.call(
        "chain/get_raw_code_and_abi",
        &json!({"account_name": account.to_string()}),
    )?;
    let decoded_length = |text: &str| text.trim_end_matches('=').len() * 3 / 4;
    let cost = |code: usize, abi: usize| code as i64 * PER_BYTE_OF_CODE + abi as i64;
    let contract = &release.contract;
    // The system contract keeps each ABI's hash at the account's cost.
    let abi_hash = if held.abi.is_empty() {
        lone_row::<(Name, [u8; 32])>()
    } else {
        0
    };
    Ok(
        cost(contract.wasm.len(), abi_to_binary(&contract.abi)?.len()) + abi_hash
            - cost(decoded_length(&held.wasm), decoded_length(&held.abi)),
    )
}

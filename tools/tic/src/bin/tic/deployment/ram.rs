//! What things cost in RAM, in bytes.

use anyhow::{Result, bail};
use tic::Account;
use tic_core::{Name, token};
use tic_view::rows::{Config, Ledger};

use crate::{
    chain::{Call, Chain},
    text::terminal::Advice,
};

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
/// More than the game lets guests keep open.
pub const OPEN_REQUESTS: i64 = 25;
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
pub fn require(chain: &Chain, name: Name, needed: i64, purpose: &str) -> Result<()> {
    let Some(free) = free(&chain.account(name)?).filter(|free| needed > 0 && *free < needed) else {
        return Ok(());
    };
    let purchase = buy(name, name, needed - free);
    bail!(Advice::new(
        format!(
            "{name} needs {needed} bytes of RAM {purpose} and has {free} free. Buy more, then run this again:"
        ),
        [chain.line(&purchase)],
    ))
}

/// What the contract sets aside at once when it is told to fund this many balance rows.
pub const fn reserve(rows: u32) -> i64 {
    rows as i64 * BALANCE_ROW + OVERHEAD
}

/// What code and an ABI of these lengths take.
pub fn contract(code: usize, abi: usize) -> i64 {
    code as i64 * PER_BYTE_OF_CODE + abi as i64
}

/// What to ask for, since the market's fee comes out of what is bought.
pub fn with_fee(bytes: i64) -> i64 {
    bytes + bytes / 50 + 16
}

/// Asks for a little more: paying for the first time moves the cost of a balance row to the payer.
pub fn buy(payer: Name, receiver: Name, bytes: i64) -> Call {
    let kibibytes = (with_fee(bytes) + BALANCE_ROW) / 1024 + 1;
    Call::new(
        payer,
        &[
            &"system",
            &"buyram",
            &payer,
            &receiver,
            &kibibytes,
            &"--kbytes",
        ],
    )
}

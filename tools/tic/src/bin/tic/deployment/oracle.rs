//! The game's standing with WAX's oracle. Its layouts change, so its tables are read through its
//! ABI, and only for the fields that matter here.

use anyhow::Result;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tic::{Error, Query, RefusalKind, abi_entry, json};
use tic_core::{Asset, Name, Seconds, name};
pub use tictactoe::oracle::ACCOUNT;
use tictactoe::oracle::REQUEST;

use super::Deployment;
use crate::text::amount::{WAX, parse_wax, show};

/// The token in which the oracle is paid.
pub const WAX_TOKEN: Name = name!("eosio.token");
/// The oracle's protocol before this table had no credit and no key version.
const CREDITS: &str = "acctstate";
/// The table of undelivered values serves every dapp.
const MOST_PARKED_ROWS: usize = 10_000;

pub enum Oracle {
    Absent,
    /// Why the game's credit cannot be read.
    UnknownLayout(String),
    Credit(Credit),
}

pub struct Credit {
    pub free_calls: u64,
    /// Without a stake, and only while the game is idle for long enough to earn a whole call.
    pub free_calls_per_hour: u64,
    pub deposit: Asset,
    /// What each call past the free ones costs.
    pub fee: Asset,
}

/// Why the oracle takes no request of the game's, whatever its credit.
#[derive(Clone, Copy)]
pub enum Refusal {
    Paused,
    RequestsPaused,
    Banned,
    NoKey,
}

/// A table is missing or has other fields.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLayout(String);

#[derive(Deserialize)]
struct CreditRow {
    #[serde(deserialize_with = "json::integer")]
    credits: u32,
    fee_balance: String,
    #[serde(deserialize_with = "json::seconds")]
    last_update: u64,
}

#[derive(Deserialize)]
struct FreeTier {
    per_dapp_min_calls_per_hr: u32,
    /// In hundredths.
    burst_window_hours: u32,
}

#[derive(Deserialize)]
struct Setting {
    #[serde(deserialize_with = "json::integer")]
    value: i64,
}

struct Tables<'a> {
    deployment: &'a Deployment,
    abi: Value,
}

impl Oracle {
    pub fn read(deployment: &Deployment, now: Seconds) -> Result<Self> {
        let Some(tables) = Tables::open(deployment)? else {
            return Ok(Self::Absent);
        };
        match tables.credit(now) {
            Ok(credit) => Ok(Self::Credit(credit)),
            Err(error) => Ok(Self::UnknownLayout(error.downcast::<UnknownLayout>()?.0)),
        }
    }
}

impl Credit {
    /// `u32::MAX` while calls cost nothing.
    pub fn paid_calls(&self) -> u64 {
        let calls = self.deposit.amount.checked_div(self.fee.amount);
        calls.map_or(u32::MAX.into(), i64::unsigned_abs)
    }

    pub fn describe(&self) -> String {
        let (free, deposit) = (self.free_calls, show(self.deposit));
        if self.fee.amount == 0 {
            return format!(
                "{free} free calls and {deposit} deposited, and further calls cost nothing"
            );
        }
        let (paid, fee) = (self.paid_calls(), show(self.fee));
        format!("{free} free calls, and {deposit} deposited for {paid} more at {fee} each")
    }

    pub fn describe_free_rate(&self) -> String {
        let rate = self.free_calls_per_hour;
        format!("at most {rate} free calls come back an hour, and none while the game is busy")
    }
}

impl Refusal {
    pub fn describe(self, game: Name) -> String {
        match self {
            Self::Paused => format!("{ACCOUNT} is paused"),
            Self::RequestsPaused => format!("{ACCOUNT} has paused new requests"),
            Self::Banned => format!("{ACCOUNT} has banned {game}"),
            Self::NoKey => format!("{ACCOUNT} has no signing key"),
        }
    }
}

/// The error may be an [`UnknownLayout`].
pub fn refusal(deployment: &Deployment) -> Result<Option<Refusal>> {
    let Some(tables) = Tables::open(deployment)? else {
        return Ok(None);
    };
    let ban = || tables.row::<Value>("banlist.a", deployment.game);
    Ok(if tables.setting(name!("paused"))? != 0 {
        Some(Refusal::Paused)
    } else if tables.setting(name!("pauserequest"))? != 0 {
        Some(Refusal::RequestsPaused)
    } else if tables.has("banlist.a") && ban()?.is_some() {
        Some(Refusal::Banned)
    } else if tables.has(CREDITS) && tables.setting(name!("activever"))? == 0 {
        Some(Refusal::NoKey)
    } else {
        None
    })
}

impl<'a> Tables<'a> {
    /// `None` where the chain has no oracle.
    fn open(deployment: &'a Deployment) -> Result<Option<Self>> {
        let abi = deployment.chain.abi(ACCOUNT)?;
        let is_oracle = abi_entry(&abi, "actions", &REQUEST.to_string()).is_some();
        Ok(is_oracle.then_some(Self { deployment, abi }))
    }

    fn credit(&self, now: Seconds) -> Result<Credit> {
        let row = self.row::<CreditRow>(CREDITS, self.deployment.game)?;
        let tier = self
            .row("adaptcfg", name!("adaptcfg"))?
            .unwrap_or(FreeTier {
                per_dapp_min_calls_per_hr: 10,
                burst_window_hours: 100,
            });
        let rate = u64::from(tier.per_dapp_min_calls_per_hr);
        let most_saved = rate * u64::from(tier.burst_window_hours) / 100;
        let mut credit = Credit {
            free_calls: most_saved,
            free_calls_per_hour: rate,
            deposit: Asset::new(0, WAX),
            fee: Asset::new(self.setting(name!("feepercall"))?.max(0), WAX),
        };
        if let Some(row) = row {
            let (saved, idle) = (
                u64::from(row.credits),
                u64::from(now.0).saturating_sub(row.last_update),
            );
            // A stake earns more than this, at a rate that only the oracle knows.
            credit.free_calls = (saved + idle * rate / 3600).min(most_saved).max(saved);
            credit.deposit = parse_wax(&row.fee_balance)
                .map_err(|cause| unknown_layout(CREDITS, &format!("fee_balance: {cause}")))?;
        }
        Ok(credit)
    }

    /// 0 if it is not set.
    fn setting(&self, key: Name) -> Result<i64> {
        Ok(self
            .row("config.a", key)?
            .map_or(0, |row: Setting| row.value))
    }

    fn has(&self, table: &str) -> bool {
        abi_entry(&self.abi, "tables", table).is_some()
    }

    fn row<T: DeserializeOwned>(&self, table: &str, key: Name) -> Result<Option<T>> {
        if !self.has(table) {
            return Err(UnknownLayout(format!("it has no table {table}")).into());
        }
        let query = Query::new(&ACCOUNT.to_string(), table).key(key.raw());
        let row = match self.deployment.chain.node.row::<Value>(&query) {
            Err(Error::Refused(refusal)) if is_undecodable(&refusal) => {
                return Err(unknown_layout(table, &refusal.message).into());
            }
            row => row?,
        };
        let row = row.map(T::deserialize).transpose();
        Ok(row.map_err(|cause| unknown_layout(table, &cause.to_string()))?)
    }
}

/// The ABI lacks the table, or does not fit its rows.
fn is_undecodable(refusal: &tic::Refusal) -> bool {
    const ABI_EXCEPTIONS: std::ops::Range<u64> = 3_015_000..3_016_000;
    refusal.kind() == RefusalKind::Absent || ABI_EXCEPTIONS.contains(&refusal.code)
}

fn unknown_layout(table: &str, cause: &str) -> UnknownLayout {
    UnknownLayout(format!("its table {table} has an unknown layout ({cause})"))
}

/// A value that the oracle could not deliver, and that anyone may have it send again.
#[derive(Deserialize)]
pub struct Parked {
    #[serde(deserialize_with = "json::integer")]
    pub request_id: u64,
    #[serde(deserialize_with = "json::integer")]
    pub assoc_id: u64,
    dapp: String,
}

/// None where the oracle has no such table or lays it out otherwise: asking anew works anyway.
pub fn parked(deployment: &Deployment) -> Result<Vec<Parked>> {
    let query = Query::new(&ACCOUNT.to_string(), "undelivered1").limit(MOST_PARKED_ROWS);
    let mut rows: Vec<Parked> = match deployment.chain.node.rows(&query) {
        Err(Error::Refused(refusal)) if is_undecodable(&refusal) => Vec::new(),
        Err(Error::BadReply { .. }) => Vec::new(),
        rows => rows?,
    };
    let game = deployment.game.to_string();
    rows.retain(|row| row.dapp == game);
    Ok(rows)
}

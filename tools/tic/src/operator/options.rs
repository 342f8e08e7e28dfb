//! The options that the commands share, and the checks on what is typed.

use std::{fmt, time::Duration};

use serde_json::{Value, json};
use tic::{Deadline, Transport};
use tic_core::{Name, name};
use ureq::http::Uri;

const LONGEST_WAIT: Duration = Duration::from_secs(86_400);
/// Longer than `tic smoke` can spend waiting for the oracle.
const USUAL_DEADLINE: Duration = Duration::from_secs(15 * 60);

/// Where the game is, and how to sign there.
#[derive(Clone, clap::Args)]
pub struct Location {
    /// The node's API, such as https://testnet.waxsweden.org
    #[arg(long, short, value_parser = node_url)]
    pub url: String,
    /// The game's account
    #[arg(long, value_name = "ACCOUNT", value_parser = account)]
    pub game: Name,
    /// Where keosd is, if not where cleos looks by itself
    #[arg(long, value_name = "URL")]
    pub wallet_url: Option<String>,
    #[command(flatten)]
    pub patience: Patience,
}

#[derive(Clone, clap::Args)]
pub struct Patience {
    /// How long to wait for each answer from a server or cleos
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = duration)]
    pub timeout: Duration,
    /// How long the whole command may take [default: 15m]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub deadline: Option<Duration>,
}

impl Patience {
    /// The deadline counts from now.
    pub fn transport(&self, url: &str) -> Transport {
        let deadline = Deadline::after(self.deadline.unwrap_or(USUAL_DEADLINE));
        Transport::new(url, self.timeout).retrying(Some(deadline))
    }
}

/// An account's permission, such as `alice@active`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level {
    pub actor: Name,
    pub permission: Name,
}

impl Level {
    pub fn active(actor: Name) -> Self {
        let permission = name!("active");
        Self { actor, permission }
    }

    pub fn from_json(level: &Value) -> Option<Self> {
        let part = |key: &str| account(level[key].as_str()?).ok();
        Some(Self {
            actor: part("actor")?,
            permission: part("permission")?,
        })
    }

    pub fn to_json(self) -> Value {
        json!({"actor": self.actor.to_string(), "permission": self.permission.to_string()})
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}@{}", self.actor, self.permission)
    }
}

/// The accounts besides the game's that deploying and fixing involve.
#[derive(clap::Args)]
pub struct Parties {
    /// The token's account [default: the one in the game's settings, at first tic.token]
    #[arg(long, value_name = "ACCOUNT", value_parser = account)]
    pub token: Option<Name>,
    /// Who pays for deposits and in the printed commands [default: the game's account]
    #[arg(long, value_name = "ACCOUNT", value_parser = account)]
    pub payer: Option<Name>,
}

pub fn account(text: &str) -> Result<Name, String> {
    let raw = tic::name_to_u64(text).ok();
    raw.filter(|_| (1..=12).contains(&text.len()))
        .map(Name::new)
        .ok_or_else(|| "an account's name is 1 to 12 of a-z, 1-5 and inner dots".into())
}

pub fn level(text: &str) -> Result<Level, String> {
    let (actor, permission) = text.split_once('@').unwrap_or((text, "active"));
    Ok(Level {
        actor: account(actor)?,
        permission: self::permission(permission)?,
    })
}

pub fn permission(text: &str) -> Result<Name, String> {
    account(text).map_err(|_| "a permission's name is 1 to 12 of a-z, 1-5 and inner dots".into())
}

pub fn percent(text: &str) -> Result<u8, String> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number
        .filter(|percent| *percent <= 100)
        .ok_or_else(|| "expected a whole percentage from 0 to 100, such as 30".into())
}

pub fn duration(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).ok();
    time.filter(|time| !time.is_zero() && *time <= LONGEST_WAIT)
        .ok_or_else(|| "expected a time of up to a day, such as 30s or 2m".into())
}

pub fn node_url(text: &str) -> Result<String, String> {
    let is_usable = |url: Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.host().is_some_and(|host| !host.is_empty())
            && url.query().is_none()
    };
    if text.parse().is_ok_and(is_usable) {
        Ok(text.trim_end_matches('/').to_owned())
    } else {
        Err("expected a server's address, starting with http:// or https://".into())
    }
}

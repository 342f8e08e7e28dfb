//! The game's rows, as a client reads them through the ABI.

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Map, Value};
use tic::json;
use tic_rules::{Mark, Rule};

#[derive(Debug, PartialEq, Deserialize)]
pub struct Game {
    #[serde(deserialize_with = "json::integer")]
    pub id: u64,
    pub host: String,
    pub challenger: String,
    pub turn: String,
    winner: String,
    #[serde(with = "hex")]
    pub board: Vec<u8>,
    pub size: u8,
    pub win_length: u8,
    pub bot_level: String,
    pub round: u32,
    pub starter: u8,
    pub move_count: u16,
    pub draw_offer: u8,
    #[serde(deserialize_with = "json::seconds")]
    pub since: u64,
    #[serde(deserialize_with = "json::seconds")]
    deadline: u64,
    reason: String,
    given_up: u64,
    /// This and the next four are a match's only.
    stage: Option<String>,
    rule: Option<String>,
    opening: Option<String>,
    first_choice: Option<String>,
    pub barred: Option<String>,
    /// So that two rows are equal only if they are in every field.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// An open seat, or a match that is not accepted yet.
    Offered,
    AwaitingOracle,
    Placing,
    Choosing,
    Over,
}

impl Game {
    pub fn phase(&self) -> Phase {
        match self.stage.as_deref() {
            _ if self.winner != "none" => Phase::Over,
            _ if self.challenger.is_empty() => Phase::Offered,
            Some("offered") => Phase::Offered,
            Some("choosing") => Phase::Choosing,
            _ if self.deadline == 0 => Phase::AwaitingOracle,
            _ => Phase::Placing,
        }
    }

    pub fn is_match(&self) -> bool {
        self.stage.is_some()
    }

    /// The rounds that will have been logged once the row is gone, if nobody starts another.
    pub fn rounds_begun(&self) -> u32 {
        let unaccepted = self.is_match() && self.phase() == Phase::Offered
            || ["withdrawn", "declined"].contains(&self.reason.as_str());
        self.round - u32::from(unaccepted)
    }

    pub fn is_under_way(&self) -> bool {
        match self.opening.as_deref() {
            Some("swap2") => self.first_choice.as_deref() != Some(""),
            _ => self.move_count >= 2,
        }
    }

    pub fn has_result(&self) -> bool {
        self.phase() == Phase::Over && self.is_under_way() && self.reason != "expired"
    }

    pub fn is_overdue(&self, now: u64) -> bool {
        self.deadline != 0 && now > self.deadline
    }

    pub fn dead_from(&self, keep_seconds: u64) -> u64 {
        self.since.max(self.deadline) + keep_seconds
    }

    pub fn assoc_id(&self) -> u64 {
        self.id | self.given_up << 48
    }

    /// On `board`, the host's stones are X.
    pub fn mark_on_turn(&self) -> Mark {
        match self.turn == self.host {
            true => Mark::X,
            false => Mark::O,
        }
    }

    pub fn rule(&self) -> Rule {
        rule_named(self.rule.as_deref().unwrap_or_default())
    }
}

pub fn rule_named(name: &str) -> Rule {
    match name {
        "exact" => Rule::Exact,
        _ => Rule::Freestyle,
    }
}

#[derive(Deserialize)]
pub struct Config {
    pub funded_rows: u32,
    pub games_per_host: usize,
    pub keep_seconds: u64,
    pub oracle_wait_seconds: u64,
}

#[derive(Deserialize)]
pub struct Ledger {
    #[serde(deserialize_with = "json::integer")]
    pub next_id: u64,
    pub games: u32,
    #[serde(deserialize_with = "amount")]
    pub owed: i64,
    #[serde(deserialize_with = "amount")]
    pub paid: i64,
    pub rows_funded: u32,
    pub requests: u64,
}

#[derive(Clone, Default, Deserialize)]
pub struct Player {
    pub owner: String,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    #[serde(deserialize_with = "amount")]
    pub owed: i64,
}

/// A row of the token's.
#[derive(Deserialize)]
pub struct Account {
    #[serde(deserialize_with = "amount")]
    pub balance: i64,
}

/// A sum of TIC, in its smallest unit.
pub fn amount<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    let text = String::deserialize(input)?;
    let number = text.strip_suffix(" TIC");
    let number = number.ok_or_else(|| D::Error::custom(format!("{text} is not in TIC")))?;
    number.replace('.', "").parse().map_err(D::Error::custom)
}

//! A round as `loggame` records it. Every field is a number, a name, a time or an amount, checked
//! as it is read, so nothing that a service sends can act in a terminal, a spreadsheet or SGF.

use std::fmt;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use tic::json;
use tic_core::{Asset, Name, Symbol};
use tic_rules::Shape;

use super::period::Time;
use crate::operator::amount;

/// `starter` when the challenger owns the first stone.
const CHALLENGER: u8 = 2;

#[derive(Serialize)]
pub struct Round {
    pub time: Time,
    #[serde(flatten)]
    pub log: Log,
    pub block_num: u32,
    #[serde(with = "hex")]
    pub trx_id: [u8; 32],
}

#[derive(Deserialize, Serialize)]
pub struct Log {
    #[serde(deserialize_with = "json::integer")]
    pub game_id: u64,
    pub round: u32,
    pub host: Word,
    pub challenger: Word,
    is_match: bool,
    pub size: u8,
    pub win_length: u8,
    pub rule: Word,
    pub opening: Word,
    first: Word,
    pub clock_seconds: u32,
    pub increment_seconds: u32,
    move_seconds: u32,
    bot_level: Word,
    rated: bool,
    opener: u8,
    starter: u8,
    pub first_choice: Word,
    pub second_choice: Word,
    pub outcome: Word,
    pub winner: Word,
    pub reason: Word,
    reward: Amount,
    payout: Word,
    rating_change: i16,
    ladder_change: i16,
    host_entered: bool,
    challenger_entered: bool,
    pub moves: Vec<u16>,
}

impl Log {
    pub fn check(&self) -> Result<()> {
        let shape = Shape::new(self.size, self.win_length);
        let on_board = |shape: Shape| {
            let cells = 0..shape.cells();
            self.moves
                .iter()
                .all(|cell| cells.contains(&(*cell).into()))
        };
        ensure!(shape.is_ok_and(on_board), "its stones do not fit its board");
        Ok(())
    }

    pub fn is_played_by(&self, account: Name) -> bool {
        self.host.0 == account || self.challenger.0 == account
    }

    pub fn is_aborted(&self) -> bool {
        self.outcome.is("aborted")
    }

    /// The owner of the first stone, then the other player.
    pub fn in_playing_order(&self) -> [Word; 2] {
        match self.starter {
            CHALLENGER => [self.challenger, self.host],
            _ => [self.host, self.challenger],
        }
    }

    pub fn is_bot(&self, player: Word) -> bool {
        player == self.challenger && !self.bot_level.is("")
    }

    /// An account, or such as `Hard bot`.
    pub fn label(&self, player: Word) -> String {
        if self.is_bot(player) {
            let level = self.bot_level.to_string();
            format!("{}{} bot", level[..1].to_uppercase(), &level[1..])
        } else {
            player.to_string()
        }
    }

    /// What the winner was paid or is owed.
    pub fn earned(&self) -> Option<Asset> {
        (self.payout.is("paid") || self.payout.is("owed")).then_some(self.reward.0)
    }
}

/// An Antelope name, which may be empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(pub Name);

impl Word {
    pub fn is(self, text: &str) -> bool {
        text.parse().is_ok_and(|name: Name| name == self.0)
    }
}

impl TryFrom<String> for Word {
    type Error = tic::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        tic::name_to_u64(&text).map(|raw| Self(Name::new(raw)))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Amount(pub Asset);

impl TryFrom<String> for Amount {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parse = || {
            let (number, code) = text.split_once(' ').filter(|(_, code)| code.len() <= 7)?;
            let decimals = number.split_once('.').map_or(0, |(_, digits)| digits.len());
            amount::parse(number, Symbol::new(decimals.try_into().ok()?, code)).ok()
        };
        parse()
            .map(Self)
            .ok_or_else(|| format!("{text:?} is not an amount"))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&amount::show(self.0))
    }
}

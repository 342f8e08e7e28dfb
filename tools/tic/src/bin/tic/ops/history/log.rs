//! A round as `loggame` records it. Every field is a number, a name, a time or an amount, checked
//! as it is read, so nothing that a service sends can act in a terminal, a spreadsheet or SGF.

use std::fmt;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize, Serializer};
use tic::json;
use tic_core::{Asset, Name, Symbol};
use tic_rules::{Board, Mark, Placed, Rule, Shape};
use tic_view::{
    Reason,
    rows::words::{DRAW, Word as _, outcome},
    visitor,
};

use super::period::Time;
use crate::text::amount;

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
    #[serde(flatten)]
    pub pairing: Pairing,
}

/// What the log of a paired match appends. In any other, all is empty.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Pairing {
    #[serde(deserialize_with = "json::integer")]
    tag: u64,
    pairer: Word,
    forfeit: Word,
}

impl Pairing {
    pub fn tournament(&self) -> Option<u64> {
        (!self.pairer.is("")).then_some(self.tag)
    }

    pub fn forfeiter(&self) -> Option<Word> {
        Some(self.forfeit).filter(|player| !player.is(""))
    }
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
    /// Replays the round, and fails unless the game could have ended it so.
    pub fn check(&self, pairing: &Pairing) -> Result<()> {
        let (placed, players) = (self.replay()?, self.in_playing_order());
        let reason = Reason::from_name(self.reason.0)
            .with_context(|| format!("{} is no reason for an ending", self.reason))?;
        let (outcome, on_board) = match reason {
            Reason::Line => (outcome::WIN, Placed::Line),
            Reason::Resigned | Reason::Timeout => (outcome::WIN, Placed::Open),
            Reason::Full => (outcome::DRAW, Placed::Full),
            Reason::Agreed => (outcome::DRAW, Placed::Open),
            _ => (outcome::ABORTED, Placed::Open),
        };
        ensure!(
            self.outcome.0 == outcome,
            "the outcome {} does not go with the reason {}",
            self.outcome,
            self.reason
        );
        ensure!(
            placed == on_board,
            "its stones do not end in the way that it says"
        );
        let could_win = match reason {
            Reason::Line => self.winner == players[(self.moves.len() - 1) % 2],
            _ if outcome == outcome::WIN => players.contains(&self.winner),
            _ => self.winner.0 == DRAW,
        };
        ensure!(could_win, "{} cannot be its winner", self.winner);
        ensure!(
            pairing
                .forfeiter()
                .is_none_or(|player| self.is_aborted() && players.contains(&player)),
            "its forfeit is no player's, or came after it was under way"
        );
        Ok(())
    }

    fn replay(&self) -> Result<Placed> {
        let shape = Shape::new(self.size, self.win_length)
            .ok()
            .context("it has no such board as the game's")?;
        let rule =
            Rule::from_name(self.rule.0).with_context(|| format!("{} is no rule", self.rule))?;
        let mut cells = vec![0; shape.cells()];
        let mut board = Board::new(shape, &mut cells)
            .expect("the cells fit the shape")
            .with_rule(rule);
        let mut placed = Placed::Open;
        for (cell, mark) in self
            .moves
            .iter()
            .zip([Mark::X, Mark::O].into_iter().cycle())
        {
            ensure!(placed == Placed::Open, "play goes on after its end");
            placed = board
                .place(*cell, mark)
                .ok()
                .with_context(|| format!("cell {cell} is taken, or off its board"))?;
        }
        Ok(placed)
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

    /// An account, or such as `Hard bot` or `alice's visitor`.
    pub fn label(&self, player: Word) -> String {
        if self.is_bot(player) {
            let level = self.bot_level.to_string();
            format!("{}{} bot", level[..1].to_uppercase(), &level[1..])
        } else if let Some(host) = visitor::host_of(player.0) {
            format!("{host}'s visitor")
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
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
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

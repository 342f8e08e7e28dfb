//! A row of `games`, as the bot's account sees it.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gomocup::Point;
use serde::Deserialize;
use tic::{Query, json};
use tic_core::Name;
use tic_rules::Shape;

use crate::operator::site::Site;

const BY_HOST: u8 = 2;
const BY_CHALLENGER: u8 = 3;
/// `turn` before the toss, and `winner` in play.
const NOBODY: &str = "none";
const LIVELY_SECONDS: u64 = 60;

#[derive(Deserialize)]
struct Row {
    #[serde(deserialize_with = "json::integer")]
    id: u64,
    host: String,
    challenger: String,
    turn: String,
    winner: String,
    size: u8,
    win_length: u8,
    round: u32,
    move_count: usize,
    #[serde(deserialize_with = "json::seconds")]
    since: u64,
    #[serde(deserialize_with = "json::seconds")]
    deadline: u64,
    reason: String,
    moves: Vec<u16>,
    #[serde(flatten)]
    terms: MatchFields,
}

/// All empty in a game of `create` or `newgame`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct MatchFields {
    rule: String,
    opening: String,
    stage: String,
    first_choice: String,
    second_choice: String,
    clock_seconds: u32,
    increment_seconds: u32,
}

/// What an engine must be able to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub size: u8,
    pub win_length: u8,
    pub exact: bool,
    pub swap2: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    /// A match awaits the bot's yes or no.
    Challenged,
    ToPlace,
    ToChoose,
    OpponentIsLate,
    /// For the opponent or the oracle.
    Waiting,
    /// How it ended, such as `alice won (line)`.
    Over(String),
}

/// Grows with every step of a game, so a lagging node's row can be told from a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub round: u32,
    accepted: bool,
    stones: usize,
    choices: usize,
}

pub struct Game {
    pub id: u64,
    pub opponent: String,
    pub is_match: bool,
    pub rules: Rules,
    pub status: Status,
    pub progress: Progress,
    pub stones: Vec<Point>,
    /// Both have placed a stone or chosen, so leaving is a loss.
    pub is_under_way: bool,
    /// The bot is on turn, or somebody has just moved.
    pub is_lively: bool,
    /// When the present turn's time is up, by this machine's clock.
    pub deadline: Instant,
    /// What each turn adds, if there is a total clock.
    pub increment: Option<Duration>,
}

/// Every stored game that `account` hosts or is challenged to.
pub fn read_all(site: &Site, account: Name) -> Result<Vec<Game>> {
    let (now, name) = (site.now()?.0.into(), account.to_string());
    let mut games = Vec::new();
    for index in [BY_HOST, BY_CHALLENGER] {
        let query = Query::new(&site.game.to_string(), "games").index(index);
        for row in site.node.rows::<Row>(&query.key(account.raw()))? {
            // An open seat's key is its id, which could also be read as a name.
            if row.host == name || row.challenger == name {
                games.push(Game::of(row, &name, now)?);
            }
        }
    }
    Ok(games)
}

impl Game {
    fn of(mut row: Row, me: &str, now: u64) -> Result<Self> {
        row.moves.truncate(row.move_count);
        let on_board = |shape: Shape| row.moves.iter().all(|&at| usize::from(at) < shape.cells());
        ensure!(
            Shape::new(row.size, row.win_length).is_ok_and(on_board),
            "the node's row of game {} is not a game",
            row.id
        );
        let (terms, size) = (&row.terms, u16::from(row.size));
        let point = |cell: &u16| Point {
            x: (cell % size) as u8,
            y: (cell / size) as u8,
        };
        let choices = [&terms.first_choice, &terms.second_choice];
        let choices = choices.iter().filter(|choice| !choice.is_empty()).count();
        let (status, swap2) = (row.status(me, now), terms.opening == "swap2");
        Ok(Self {
            id: row.id,
            is_match: !terms.stage.is_empty(),
            rules: Rules {
                size: row.size,
                win_length: row.win_length,
                exact: terms.rule == "exact",
                swap2,
            },
            progress: Progress {
                round: row.round,
                accepted: terms.stage != "offered",
                stones: row.moves.len(),
                choices,
            },
            stones: row.moves.iter().map(point).collect(),
            is_under_way: if swap2 {
                choices > 0
            } else {
                row.moves.len() >= 2
            },
            is_lively: match status {
                Status::ToPlace | Status::ToChoose => true,
                Status::Waiting => now < row.since + LIVELY_SECONDS,
                _ => false,
            },
            deadline: Instant::now() + Duration::from_secs(row.deadline.saturating_sub(now)),
            increment: (terms.clock_seconds > 0)
                .then(|| Duration::from_secs(terms.increment_seconds.into())),
            status,
            opponent: if row.host == me {
                row.challenger
            } else {
                row.host
            },
        })
    }

    /// How each line about this game starts.
    pub fn title(&self) -> String {
        format!("game {} against {}", self.id, self.opponent)
    }
}

impl Row {
    fn status(&self, me: &str, now: u64) -> Status {
        let is_late = self.deadline != 0 && now > self.deadline;
        match (self.winner.as_str(), self.terms.stage.as_str()) {
            (NOBODY, "offered") if self.challenger == me => Status::Challenged,
            (NOBODY, _) if self.turn != me && is_late => Status::OpponentIsLate,
            (NOBODY, _) if self.turn != me || is_late || self.deadline == 0 => Status::Waiting,
            (NOBODY, "choosing") => Status::ToChoose,
            (NOBODY, _) => Status::ToPlace,
            ("draw", _) => Status::Over(format!("nobody won ({})", self.reason)),
            (winner, _) => Status::Over(format!("{winner} won ({})", self.reason)),
        }
    }
}

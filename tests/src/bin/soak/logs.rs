//! A round's two logs, and the check that `loggame` alone is enough to replay it.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tic::json;
use tic_rules::{Board, Mark, Placed, Shape};

use crate::rows::{amount, rule_named};

#[derive(Deserialize)]
pub struct LoggedResult {
    #[serde(deserialize_with = "json::integer")]
    pub game_id: u64,
    pub round: u32,
    pub host: String,
    pub challenger: String,
    pub outcome: String,
    pub winner: String,
    pub reason: String,
    #[serde(deserialize_with = "amount")]
    pub reward: i64,
    pub payout: String,
    #[serde(with = "hex")]
    board: Vec<u8>,
}

#[derive(Deserialize)]
pub struct LoggedGame {
    #[serde(deserialize_with = "json::integer")]
    pub game_id: u64,
    size: u8,
    win_length: u8,
    rule: String,
    starter: u8,
    moves: Vec<u16>,
}

impl LoggedGame {
    pub fn check_replays_to(&self, result: &LoggedResult) -> Result<()> {
        let shape = Shape::new(self.size, self.win_length).ok();
        let shape = shape.context("a logged board does not exist")?;
        let mut cells = vec![0; shape.cells()];
        let board = Board::new(shape, &mut cells).context("the cells fit the board")?;
        let mut board = board.with_rule(rule_named(&self.rule));
        let marks = Mark::from_byte(self.starter).map(|first| [first, first.other()]);
        let mut last = Placed::Open;
        for (&cell, mark) in self.moves.iter().zip(marks.into_iter().flatten().cycle()) {
            ensure!(last == Placed::Open, "a logged game goes on past its end");
            let placed = board.place(cell, mark).ok();
            last = placed.context("a logged stone is on a taken cell")?;
        }
        let ending = match result.reason.as_str() {
            "line" => Placed::Line,
            "full" => Placed::Full,
            _ => Placed::Open,
        };
        ensure!(
            last == ending && cells == result.board,
            "the log of game {} does not replay to its result",
            self.game_id
        );
        Ok(())
    }
}

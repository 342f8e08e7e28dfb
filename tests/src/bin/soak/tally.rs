//! What the traces showed: the audit's second source beside the tables, and the run's report.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use serde::Deserialize;
use tic::{StandIn, Trace};

use crate::logs::{LoggedGame, LoggedResult};
use crate::stage::GAME;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// In TIC's smallest unit.
    pub earned: i64,
}

#[derive(Default)]
pub struct Tally {
    pub scores: BTreeMap<String, Score>,
    /// Each is a game's id and the round's number.
    pub settled: BTreeSet<(u64, u32)>,
    pub requests: u64,
    counts: BTreeMap<&'static str, BTreeMap<String, usize>>,
}

impl Tally {
    pub fn observe(&mut self, trace: &Trace) -> Result<()> {
        self.add("In all", "transactions", 1);
        self.requests += trace.calls(StandIn::ACCOUNT, "requestrand").len() as u64;
        let games = trace.calls(GAME, "loggame").into_iter();
        let games = games.map(|log| LoggedGame::deserialize(&log.data));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let mut games = games.iter().peekable();
        for log in trace.calls(GAME, "logresult") {
            let result = LoggedResult::deserialize(&log.data)?;
            match games.next_if(|game| game.game_id == result.game_id) {
                Some(game) => game.check_replays_to(&result)?,
                // Only a seat that nobody took was never started.
                None => ensure!(result.challenger.is_empty(), "a round has no loggame"),
            }
            self.settle(result)?;
        }
        ensure!(games.next().is_none(), "a loggame has no logresult");
        Ok(())
    }

    pub fn add(&mut self, topic: &'static str, item: &str, number: usize) {
        *self
            .counts
            .entry(topic)
            .or_default()
            .entry(item.to_owned())
            .or_default() += number;
    }

    pub fn print(&self) {
        for (topic, items) in &self.counts {
            let items: Vec<_> = items
                .iter()
                .map(|(item, number)| format!("{item} {number}"))
                .collect();
            println!("{topic}: {}", items.join(", "));
        }
    }

    fn settle(&mut self, result: LoggedResult) -> Result<()> {
        let (id, round) = (result.game_id, result.round);
        ensure!(
            self.settled.insert((id, round)),
            "round {round} of game {id} was settled twice"
        );
        self.add("In all", "rounds", 1);
        self.add("Rounds ended by", &result.reason, 1);
        if !result.payout.is_empty() {
            self.add("Payouts", &result.payout, 1);
        }
        for player in [result.host, result.challenger] {
            let won = player == result.winner;
            let score = self.scores.entry(player).or_default();
            match result.outcome.as_str() {
                "win" if won => {
                    score.wins += 1;
                    score.earned += result.reward;
                }
                "win" => score.losses += 1,
                "draw" => score.draws += 1,
                _ => {}
            }
        }
        Ok(())
    }
}

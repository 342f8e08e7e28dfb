//! Totals for each day in UTC that had a game.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use tic_core::Name;

use super::log::{Amount, Log, Round};

#[derive(Serialize)]
pub struct Day {
    pub day: String,
    /// Rounds that were won or drawn.
    pub games: usize,
    pub aborted: usize,
    /// The people in `games`.
    pub players: usize,
    /// Paid or owed: one sum for each token.
    pub rewards: Vec<Amount>,
}

/// With a `player`, only what they earned counts as rewards.
pub fn totals(rounds: &[Round], player: Option<Name>) -> Vec<Day> {
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for round in rounds {
        days.entry(round.time.day()).or_default().push(&round.log);
    }
    let total = |(day, logs): (String, Vec<&Log>)| {
        let (aborted, games): (Vec<_>, Vec<_>) = logs.into_iter().partition(|log| log.is_aborted());
        let mut people = HashSet::new();
        let mut rewards: Vec<Amount> = Vec::new();
        for log in &games {
            let players = log.in_playing_order().into_iter();
            people.extend(players.filter(|player| !log.is_bot(*player)));
            let counts = player.is_none_or(|player| log.winner.0 == player);
            let Some(earned) = log.earned().filter(|_| counts) else {
                continue;
            };
            match rewards.iter_mut().find(|sum| sum.0.symbol == earned.symbol) {
                Some(Amount(sum)) => sum.amount = sum.amount.saturating_add(earned.amount),
                None => rewards.push(Amount(earned)),
            }
        }
        Day {
            day,
            games: games.len(),
            aborted: aborted.len(),
            players: people.len(),
            rewards,
        }
    };
    days.into_iter().map(total).collect()
}

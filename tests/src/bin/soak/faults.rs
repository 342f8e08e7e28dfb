//! The stand-in oracle at its worst, and the check that only awaited answers land.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde_json::json;
use tic::{Action, Request, StandIn};

use crate::{rows::Phase, stage::Stage};

struct Delivery {
    due: u32,
    assoc_id: u64,
    action: Action,
}

pub struct Faults {
    dice: Rng,
    seen: BTreeSet<u64>,
    queue: Vec<Delivery>,
}

impl Faults {
    pub fn new(dice: Rng) -> Self {
        Self {
            dice,
            seen: BTreeSet::new(),
            queue: Vec::new(),
        }
    }

    pub fn requests_seen(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn act(&mut self, stage: &mut Stage, tick: u32) -> Result<()> {
        for request in stage.oracle.requests()? {
            if self.seen.insert(request.id) {
                self.decide(stage, &request, tick)?;
            }
        }
        let mut due: Vec<_> = self
            .queue
            .extract_if(.., |delivery| delivery.due <= tick)
            .collect();
        self.dice.shuffle(&mut due);
        deliver(stage, due)
    }

    fn decide(&mut self, stage: &mut Stage, request: &Request, tick: u32) -> Result<()> {
        let mut value = [0; 32];
        self.dice.fill(&mut value);
        let answer = request.answer_action(value);
        let (fate, delay, action) = match self.dice.u8(..100) {
            0..5 => {
                stage.oracle.lose(request)?;
                stage.tally.add("Oracle requests", "lost", 1);
                return Ok(());
            }
            5..8 => {
                stage.oracle.park(request, value)?;
                let retry = Action::new(
                    StandIn::ACCOUNT,
                    "retrydeliver",
                    "eosio",
                    json!([request.id]),
                );
                ("parked first", self.dice.u32(1..10), retry)
            }
            // Long enough for the players to have asked again.
            8..13 => ("long delayed", self.dice.u32(6..20), answer),
            13..30 => ("delayed", self.dice.u32(1..4), answer),
            _ => ("prompt", 0, answer),
        };
        self.queue.push(Delivery {
            due: tick + delay,
            assoc_id: request.assoc_id,
            action,
        });
        stage.tally.add("Oracle requests", fate, 1);
        Ok(())
    }
}

fn deliver(stage: &mut Stage, deliveries: Vec<Delivery>) -> Result<()> {
    let before = stage.games()?;
    let mut answered = BTreeSet::new();
    for Delivery {
        assoc_id, action, ..
    } in deliveries
    {
        stage
            .send(action)
            .with_context(|| format!("the answer for {assoc_id} was refused"))?;
        ensure!(
            answered.insert(assoc_id),
            "two open requests had the assoc_id {assoc_id}"
        );
    }

    let mut after = stage.games()?;
    let mut landed = 0;
    for (id, old) in before {
        let new = after
            .remove(&id)
            .with_context(|| format!("an answer removed game {id}"))?;
        if old.phase() == Phase::AwaitingOracle && answered.contains(&old.assoc_id()) {
            ensure!(
                new.phase() != Phase::AwaitingOracle,
                "game {id} still waits after its answer"
            );
            landed += 1;
        } else {
            ensure!(
                new == old,
                "game {id} was changed by an answer that it did not await"
            );
        }
    }
    stage.tally.add("Oracle answers", "landed", landed);
    stage.tally.add(
        "Oracle answers",
        "no longer awaited",
        answered.len() - landed,
    );
    Ok(())
}

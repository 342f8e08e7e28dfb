//! The upkeep that anyone may sign for, in batches. The work grows in line with the rows: after the
//! first reading, a transaction is checked against its own rows alone.

use std::{collections::VecDeque, ops::ControlFlow};

use anyhow::Result;
use serde_json::json;
use tic_core::{Name, Seconds};
use tic_view::{Round, visitor};

use crate::{
    chain::{Call, Level},
    deployment::{Deployment, games::millis, relay},
    signing::{self, Receipt, SendError, Wallet},
    text::terminal::{count, note},
};

/// Games in one `sweep`.
pub const USUAL_BATCH: u8 = 50;
/// Dropping a key runs the system contract too, and ending a game may pay a reward.
const SMALL_BATCH: usize = 20;

#[derive(Clone)]
pub enum Chore {
    SweepGames {
        keep_seconds: u32,
        pairer: Name,
        batch: u8,
    },
    EndLateGames,
    /// Those that have expired, and those of the `blocked` and their visitors.
    DropKeys {
        relay: Name,
        blocked: Vec<Name>,
    },
}

pub struct Sweeper<'a> {
    deployment: &'a Deployment,
    signer: Level,
    /// One time for the whole run, so that it ends however much falls due meanwhile.
    now: Seconds,
}

#[derive(Default)]
pub struct Tally {
    pub done: usize,
    /// Why each row that had to be passed over was refused.
    pub refusals: Vec<String>,
}

impl Chore {
    pub fn sweep_games(deployment: &Deployment, batch: u8) -> Result<Self> {
        let (keep_seconds, pairer) = (deployment.config()?.keep_seconds, deployment.pairer()?);
        Ok(Self::SweepGames {
            keep_seconds,
            pairer,
            batch,
        })
    }

    /// `None` for a game with no relay.
    pub fn drop_keys(deployment: &Deployment) -> Result<Option<Self>> {
        let Some(relay) = deployment.relay()? else {
            return Ok(None);
        };
        // Before the release that has `seek`, a blocked account's key had to expire.
        let blocked = if deployment.has_action("seek")? {
            deployment.blocked()?
        } else {
            Vec::new()
        };
        Ok(Some(Self::DropKeys { relay, blocked }))
    }

    /// Such as `swept game 7`.
    pub fn describe_done(&self, key: u64) -> String {
        let (_, done, _) = self.words();
        format!("{done} {}", self.label(key))
    }

    /// Such as `3 games left to sweep`.
    pub fn describe_left(&self, rows: usize) -> String {
        format!("{} left to {}", self.count(rows), self.verb())
    }

    pub fn count(&self, rows: usize) -> String {
        count(rows, self.words().2)
    }

    pub fn verb(&self) -> &str {
        self.words().0
    }

    /// The verb, its past, and its object.
    fn words(&self) -> (&str, &str, &str) {
        match self {
            Self::SweepGames { .. } => ("sweep", "swept", "game"),
            Self::EndLateGames => ("end", "ended", "late game"),
            Self::DropKeys { .. } => ("drop", "dropped", "play key"),
        }
    }

    fn label(&self, key: u64) -> String {
        match self {
            Self::DropKeys { .. } => format!("the play key of {}", Name::new(key)),
            _ => format!("{} {key}", self.words().2),
        }
    }

    pub fn batch(&self) -> usize {
        match self {
            Self::SweepGames { batch, .. } => (*batch).into(),
            _ => SMALL_BATCH,
        }
    }
}

impl<'a> Sweeper<'a> {
    pub fn new(deployment: &'a Deployment, signer: Level) -> Result<Self> {
        let now = deployment.chain.now()?;
        Ok(Self {
            deployment,
            signer,
            now,
        })
    }

    pub fn all_due(&self, chore: &Chore) -> Result<Vec<u64>> {
        self.due(chore, 0, u64::MAX)
    }

    /// The keys of the rows that need the chore, in order, from `first` to `last`.
    pub fn due(&self, chore: &Chore, first: u64, last: u64) -> Result<Vec<u64>> {
        let games = |is_due: &dyn Fn(&Round) -> bool| {
            let games = self.deployment.games_in(first, last)?.into_iter();
            Ok(games
                .filter(|game| is_due(&game.round))
                .map(|game| game.id())
                .collect())
        };
        let now = millis(self.now);
        match chore {
            Chore::SweepGames {
                keep_seconds,
                pairer,
                ..
            } => games(&|round| round.is_sweepable(now, *keep_seconds, *pairer)),
            Chore::EndLateGames => games(&|round| round.clock.is_overdue(now)),
            Chore::DropKeys { relay, blocked } => {
                let mut keys = relay::keys(&self.deployment.chain, *relay, first, last)?;
                let is_blocked = |owner| {
                    blocked
                        .binary_search(&visitor::account_behind(owner))
                        .is_ok()
                };
                keys.retain(|key| {
                    key.has_expired(self.now) || (key.has_permission() && is_blocked(key.owner))
                });
                Ok(keys.iter().map(|key| key.owner.raw()).collect())
            }
        }
    }

    /// `on_done` hears of each batch once the tables show it, and may end the work. An error says
    /// how much is left, followed by `also_left`.
    pub fn work(
        &self,
        chore: &Chore,
        due: &[u64],
        also_left: &str,
        mut on_done: impl FnMut(&[u64], &Receipt) -> ControlFlow<()>,
    ) -> Result<Tally> {
        let (mut left, mut tally) = (VecDeque::from(due.to_vec()), Tally::default());
        // `most` is what the node has CPU time for. `size` closes in on a row that is refused.
        let (mut most, mut size) = (chore.batch(), chore.batch());
        while !left.is_empty() {
            let rows = left.len();
            let stopped = |error| {
                let what = chore.describe_left(rows) + also_left;
                signing::stopped(&self.deployment.chain, error, &what)
            };
            let batch: Vec<_> = left.drain(..size.min(rows)).collect();
            let error = match self.send(chore, &batch) {
                Ok(receipt) => {
                    (tally.done, size) = (tally.done + batch.len(), most.min(2 * size));
                    match on_done(&batch, &receipt) {
                        ControlFlow::Continue(()) => continue,
                        ControlFlow::Break(()) => break,
                    }
                }
                Err(error) => error,
            };
            // One row that somebody else has just seen to fails the whole batch.
            let Ok(mut still) = self.still_due(chore, &batch) else {
                return Err(stopped(error.into()));
            };
            if still.len() < batch.len() {
                // The rest are tried again.
            } else if batch.len() > 1 && error.is_overrun() {
                (most, size) = (batch.len() / 2, batch.len() / 2);
                note(&format!(
                    "{} took too much CPU; trying {most}",
                    chore.count(batch.len())
                ));
            } else if !error.is_by_contract() {
                return Err(stopped(error.into()));
            } else if batch.len() > 1 {
                size = batch.len() / 2;
            } else {
                let row = chore.label(still.remove(0));
                tally
                    .refusals
                    .push(format!("cannot {} {row}: {error}", chore.verb()));
            }
            still.into_iter().rev().for_each(|key| left.push_front(key));
        }
        Ok(tally)
    }

    pub fn call(&self, chore: &Chore, keys: &[u64]) -> Call {
        let (game, Level { actor, permission }) = (self.deployment.game, self.signer);
        let timeout = |id| ("timeout", json!({"game_id": id, "by": actor.to_string()}));
        let drop_key = |owner: &u64| ("dropkey", json!({"owner": Name::new(*owner).to_string()}));
        match chore {
            Chore::SweepGames { .. } => Call::action(game, "sweep", actor, json!([keys])),
            Chore::EndLateGames => Call::actions(game, actor, keys.iter().map(timeout)),
            Chore::DropKeys { relay, .. } => {
                Call::actions(*relay, actor, keys.iter().map(drop_key))
            }
        }
        .under(permission)
    }

    fn send(&self, chore: &Chore, batch: &[u64]) -> Result<Receipt, SendError> {
        let is_done = |keys| Ok::<_, anyhow::Error>(self.still_due(chore, keys)?.is_empty());
        // Until the block comes, one row is enough to watch.
        let shows = || Ok((is_done(&batch[..1])? && is_done(batch)?).then_some(()));
        let wallet = Wallet::find(&self.deployment.chain).map_err(SendError::Unsigned)?;
        Ok(wallet.send(&self.call(chore, batch), shows)?.0)
    }

    fn still_due(&self, chore: &Chore, batch: &[u64]) -> Result<Vec<u64>> {
        let mut due = self.due(chore, batch[0], batch[batch.len() - 1])?;
        due.retain(|key| batch.contains(key));
        Ok(due)
    }
}

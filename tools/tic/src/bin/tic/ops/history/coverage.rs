//! How much of the chain a history service holds. One that has pruned or lost blocks answers a
//! search as if it had not.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;
use tic::{Transport, json::as_u64};
use tic_core::Name;

use super::{period::Time, service};
use crate::chain::list;

/// A service that is further behind than this lacks games.
const MOST_LAG: Duration = Duration::from_secs(300);
const BLOCK_MILLISECONDS: u64 = 500;
/// No service has a chain's first block, and nothing happens in it.
const WHOLE_FROM: u64 = 2;

pub struct Coverage {
    /// What `/v2/health` says of its store; null if it says nothing.
    store: Value,
    indexed_until: Option<Time>,
}

impl Coverage {
    /// Fails unless the service answers a search for `game`'s logs.
    pub fn read(transport: &Transport, game: Name) -> Result<Self> {
        Ok(Self::ask(
            transport,
            service::indexed_until(transport, game)?,
        ))
    }

    /// `indexed_until` is what a search has just said.
    pub fn ask(transport: &Transport, indexed_until: Option<Time>) -> Self {
        let reply = transport.get("/v2/health", &[]).ok();
        let health: Value = reply
            .and_then(|reply| serde_json::from_str(&reply.text).ok())
            .unwrap_or_default();
        let store = list(&health["health"])
            .iter()
            .find(|part| part["service"] == "Elasticsearch");
        let store = store
            .map(|store| store["service_data"].clone())
            .unwrap_or_default();
        Self {
            store,
            indexed_until,
        }
    }

    pub fn first_block(&self) -> Option<u64> {
        as_u64(&self.store["first_indexed_block"])
    }

    pub fn missing_blocks(&self) -> Option<u64> {
        as_u64(&self.store["missing_blocks"])
    }

    /// Each reason why games that ended from `since` to `until` may be lacking.
    pub fn gaps(&self, since: Option<Time>, until: Time) -> Vec<String> {
        let mut gaps = Vec::new();
        if let Some(first) = self.first_block().filter(|first| *first > WHOLE_FROM)
            && self
                .latest_start(first)
                .zip(since)
                .is_none_or(|(start, since)| since < start)
        {
            gaps.push(format!("the service holds the chain only from block {first}, so earlier games may be missing"));
        }
        if let Some(missing @ 1..) = self.missing_blocks() {
            gaps.push(format!(
                "the service has lost {missing} of its blocks, so games may be missing"
            ));
        }
        if let Some(time) = self.indexed_until.filter(|time| *time < until) {
            gaps.push(format!(
                "the service has read the chain only up to {time}, so later games are missing"
            ));
        }
        gaps
    }

    /// How far a sound service has read the chain at `now`.
    pub fn expected_at(now: Time) -> Time {
        now.before(MOST_LAG)
    }

    /// The service gives no time for its first block. Missed turns can only have made it earlier.
    fn latest_start(&self, first: u64) -> Option<Time> {
        let blocks = as_u64(&self.store["last_indexed_block"])?.saturating_sub(first);
        Some(self.indexed_until?.before(Duration::from_millis(
            blocks.saturating_mul(BLOCK_MILLISECONDS),
        )))
    }
}

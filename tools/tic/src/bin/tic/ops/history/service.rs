//! Reads a game's logs from Hyperion's `get_actions`.
//!
//! Pages go down by global sequence, which each action has to itself. `skip` ends at 10,000 and
//! shifts as games finish, and a time cannot tell one block's actions apart.

use std::{cmp::Reverse, collections::HashSet, thread, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use tic::{Transport, json};
use tic_core::Name;

use super::{
    log::{Log, Pairing, Round},
    period::{Period, Time},
};
use crate::text::terminal::note;

const ROUTE: &str = "/v2/history/get_actions";
const ACTION: &str = "loggame";
/// Hyperion's standard limit. A service that has set a lower one says so.
const PAGE_SIZE: usize = 1000;
/// Keeps well under the standard limit of 1,000 requests a minute.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Found {
    /// Oldest first.
    pub rounds: Vec<Round>,
    pub unreadable: usize,
    /// The time of the last block that the service has read, if it says.
    pub indexed_until: Option<Time>,
}

#[derive(Deserialize)]
struct Page {
    actions: Vec<Entry>,
    #[serde(default)]
    last_indexed_block_time: Value,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "@timestamp")]
    time: Time,
    block_num: u32,
    #[serde(with = "hex")]
    trx_id: [u8; 32],
    #[serde(deserialize_with = "json::integer")]
    global_sequence: u64,
    act: Act,
}

#[derive(Deserialize)]
struct Act {
    account: String,
    name: String,
    #[serde(default)]
    authorization: Vec<Value>,
    #[serde(default)]
    data: Value,
}

pub fn read(
    transport: &Transport,
    game: Name,
    period: Period,
    wanted: impl Fn(&Log) -> bool,
) -> Result<Found> {
    let mut pages = Pages {
        transport,
        game: game.to_string(),
        period,
        size: PAGE_SIZE,
        below: None,
    };
    let mut found = Found::default();
    // After a fork a service may hold one transaction twice, under two sequences.
    let mut seen = HashSet::new();
    loop {
        let page = pages.next()?;
        let indexed_until = Time::deserialize(&page.last_indexed_block_time).ok();
        found.indexed_until = found.indexed_until.or(indexed_until);
        // A short page proves nothing, as a service may cut its pages without a word.
        if page.actions.is_empty() {
            found.rounds.reverse();
            return Ok(found);
        }
        for entry in page.actions {
            if !entry.act.is_log_of(&pages.game) || !period.contains(entry.time) {
                continue;
            }
            match entry.round() {
                Ok(round) => {
                    let identity = (round.trx_id, round.log.game_id, round.log.round);
                    if wanted(&round.log) && seen.insert(identity) {
                        found.rounds.push(round);
                    }
                }
                Err(cause) => {
                    let id = hex::encode(entry.trx_id);
                    note(&format!("warning: cannot read a log in {id}: {cause}"));
                    found.unreadable += 1;
                }
            }
        }
        thread::sleep(PAUSE);
    }
}

/// Makes the smallest search. Gives the time of the last block that the service has read, if it says.
pub fn indexed_until(transport: &Transport, game: Name) -> Result<Option<Time>> {
    let period = Period::new(None, None)?;
    let mut pages = Pages {
        transport,
        game: game.to_string(),
        period,
        size: 1,
        below: None,
    };
    Ok(Time::deserialize(&pages.fetch()?.last_indexed_block_time).ok())
}

impl Act {
    /// The game's logs have no signer. One that has was sent while the account had no contract.
    fn is_log_of(&self, game: &str) -> bool {
        self.account == game && self.name == ACTION && self.authorization.is_empty()
    }
}

impl Entry {
    fn round(&self) -> Result<Round> {
        ensure!(self.act.data.is_object(), "the service has not decoded it");
        let log = Log::deserialize(&self.act.data)?;
        let pairing = Pairing::deserialize(&self.act.data)?;
        log.check(&pairing)?;
        Ok(Round {
            time: self.time,
            log,
            block_num: self.block_num,
            trx_id: self.trx_id,
            pairing,
        })
    }
}

struct Pages<'a> {
    transport: &'a Transport,
    game: String,
    period: Period,
    size: usize,
    /// The lowest global sequence so far.
    below: Option<u64>,
}

impl Pages<'_> {
    /// Newest first, with nothing that an earlier page had.
    fn next(&mut self) -> Result<Page> {
        let mut page = self.fetch()?;
        let listed = page.actions.len();
        let is_new = |entry: &Entry| self.below.is_none_or(|below| entry.global_sequence < below);
        page.actions.retain(is_new);
        ensure!(
            listed == 0 || !page.actions.is_empty(),
            "{} cannot page by global_sequence, as Hyperion does: use another service",
            self.transport.url()
        );
        page.actions
            .sort_by_key(|entry| Reverse(entry.global_sequence));
        self.below = page.actions.last().map(|entry| entry.global_sequence);
        Ok(page)
    }

    fn fetch(&mut self) -> Result<Page> {
        let url = self.transport.url();
        loop {
            let query = self.query();
            let query: Vec<_> = query.iter().map(|(key, text)| (*key, &**text)).collect();
            let reply = (self.transport.get(ROUTE, &query))
                .with_context(|| format!("no answer from the history service at {url}"))?;
            if reply.status.is_success() {
                return serde_json::from_str(&reply.text)
                    .with_context(|| format!("{url} does not answer as Hyperion does"));
            }
            let refusal = serde_json::from_str::<Value>(&reply.text).unwrap_or_default();
            let (status, message) = (reply.status, refusal["message"].as_str());
            match message.and_then(largest_page) {
                Some(size) if (1..self.size).contains(&size) => self.size = size,
                _ if status == 404 => bail!("{url} has no {ROUTE}: it is not a Hyperion service"),
                _ => bail!(
                    "the history service at {url} answered {status}: {}",
                    message.unwrap_or("it gave no reason")
                ),
            }
        }
    }

    fn query(&self) -> Vec<(&'static str, String)> {
        let Period { since, until } = self.period;
        let mut query = vec![
            ("account", self.game.clone()),
            ("filter", format!("{}:{ACTION}", self.game)),
            ("sort", "desc".into()),
            ("limit", self.size.to_string()),
        ];
        query.extend(since.map(|time| ("after", time.to_string())));
        query.extend(until.map(|time| ("before", time.to_string())));
        let highest = self.below.map(|below| below.saturating_sub(1));
        query.extend(highest.map(|highest| ("global_sequence", format!("0-{highest}"))));
        query
    }
}

fn largest_page(refusal: &str) -> Option<usize> {
    refusal
        .strip_prefix("limit too big, maximum: ")?
        .parse()
        .ok()
}

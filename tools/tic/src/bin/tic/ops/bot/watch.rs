//! Reading the bot's games. An index lists them, but nodes cannot page through the rows that share
//! a key, so a flood of challenges can hide the rest. Then the games being played are read by id,
//! and the others are found by going round the whole table, a page at a time.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use tic_core::{Name, Seconds};
use tic_view::{Round, Seat};

use super::game::{self, is_taken_up};
use crate::deployment::{Deployment, games::Game};

const PAGE_ROWS: usize = 200;
/// Any more of the games being played wait for their page.
const MOST_READ_BY_ID: usize = 16;

pub struct Watch<'a> {
    deployment: &'a Deployment,
    me: Name,
    /// As last read.
    games: BTreeMap<u64, Game>,
    /// In a flood, the id at which the next page starts.
    cursor: Option<u64>,
    changed: Vec<u64>,
}

impl<'a> Watch<'a> {
    pub fn new(deployment: &'a Deployment, me: Name) -> Self {
        Self {
            deployment,
            me,
            games: BTreeMap::new(),
            cursor: None,
            changed: Vec::new(),
        }
    }

    /// Has the game read again at once, flood or not.
    pub fn expect_change(&mut self, id: u64) {
        self.changed.push(id);
    }

    /// With the chain's time.
    pub fn read(&mut self) -> Result<(Vec<game::Game>, Seconds)> {
        let now = self.deployment.chain.now()?;
        let listed = self.deployment.games_of(self.me, PAGE_ROWS)?;
        match self.cursor {
            _ if !listed.has_more => {
                self.replace(0, u64::MAX, listed.games);
                self.cursor = None;
            }
            Some(cursor) => self.read_past_flood(cursor)?,
            None => {
                self.replace(0, u64::MAX, self.deployment.games()?);
                self.cursor = Some(0);
            }
        }
        self.changed.clear();
        let games = self
            .games
            .values()
            .filter_map(|game| game::Game::of(game, self.me, now));
        Ok((games.collect(), now))
    }

    fn read_past_flood(&mut self, cursor: u64) -> Result<()> {
        let page = self.deployment.games_from(cursor, PAGE_ROWS)?;
        let last = match page.games.last() {
            _ if !page.has_more => u64::MAX,
            Some(game) => game.id(),
            None => cursor.saturating_sub(1),
        };
        self.replace(cursor, last, page.games);
        self.cursor = Some(last.wrapping_add(1));

        let rounds = self.games.values().map(|game| game.round);
        let is_live = |round: &Round| {
            is_taken_up(round, self.me)
                || (!round.is_over() && round.players[Seat::Host] == self.me)
        };
        let mut live: Vec<_> = rounds.filter(is_live).collect();
        live.sort_by_key(|round| Reverse(round.clock.since.0));
        let ids = live.iter().take(MOST_READ_BY_ID).map(|round| round.game_id);
        for id in ids.chain(self.changed.clone()) {
            self.replace(id, id, self.deployment.games_in(id, id)?);
        }
        Ok(())
    }

    /// `found` has all of the bot's games from `first` to `last`, and maybe others'.
    fn replace(&mut self, first: u64, last: u64, found: Vec<Game>) {
        self.games.retain(|id, _| !(first..=last).contains(id));
        let own = found
            .into_iter()
            .filter(|game| game.round.seat_of(self.me).is_ok());
        self.games.extend(own.map(|game| (game.id(), game)));
    }
}

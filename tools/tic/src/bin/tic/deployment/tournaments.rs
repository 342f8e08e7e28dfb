//! The tournaments contract and its rows.

use anyhow::{Context, Result};
use tic::{Query, RawRow};
use tic_core::{Name, Seconds, decode_prefix};
use tic_tournaments::{
    rows::{
        self, CONFIG, Config, ENTRIES, Entry, Group, LEDGER, Ledger, ROUNDS, RoundRow, State,
        TOURNAMENTS, part_key,
    },
    terms::Terms,
};
use tic_view::Round;

use super::{
    Deployment,
    build::{Build, Release},
    games::millis,
    installed::Installed,
    role::Role,
};

/// The position by which a node knows the index of [`Group`]s.
const BY_GROUP: u8 = 2;

/// The contract on one account.
#[derive(Clone, Copy)]
pub struct Tournaments<'a> {
    pub deployment: &'a Deployment,
    pub account: Name,
}

/// One reading of that account, whatever it holds.
pub struct Setup<'a> {
    pub contract: Tournaments<'a>,
    pub release: Release,
    pub installed: Installed,
    /// `None` until `setconfig` has run.
    pub books: Option<(Config, Ledger)>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Tournament {
    pub state: State,
    pub organiser: Name,
    pub title: String,
    pub terms: Terms,
    pub prizes: Vec<u8>,
}

/// A tournament with the games of its present set.
pub struct Progress {
    pub state: State,
    /// The ids of those that have no result yet.
    in_play: Vec<u64>,
    /// Those that the game still holds.
    stored: Vec<Round>,
}

impl Deployment {
    /// The game's pairer, if that is this project's contract.
    pub fn tournaments(&self) -> Result<Option<Tournaments<'_>>> {
        let account = self.pairer()?;
        let is_ours = account != Name::EMPTY && Role::TOURNAMENTS.fits(&self.chain.abi(account)?);
        Ok(is_ours.then_some(Tournaments {
            deployment: self,
            account,
        }))
    }
}

impl<'a> Setup<'a> {
    pub fn read(contract: Tournaments<'a>, build: &Build) -> Result<Self> {
        let (account, node) = (contract.account, &contract.deployment.chain.node);
        let release = Release::load(Role::TOURNAMENTS, &build.page)?;
        let installed = Installed::read(node, account, &release)?.with_context(|| {
            format!("there is no account {account} on this chain for the tournaments")
        })?;
        let books = installed.readable.then(|| contract.books());
        Ok(Self {
            books: books.transpose()?.flatten(),
            contract,
            release,
            installed,
        })
    }
}

impl Tournaments<'_> {
    pub fn books(self) -> Result<Option<(Config, Ledger)>> {
        let (chain, account) = (&self.deployment.chain, self.account);
        let config = chain.row(account, account.raw(), CONFIG, CONFIG.raw())?;
        Ok(config.zip(chain.row(account, account.raw(), LEDGER, LEDGER.raw())?))
    }

    pub fn require_books(self) -> Result<(Config, Ledger)> {
        let unset = || format!("{} has no settings: see `tic deploy`", self.account);
        self.books()?.with_context(unset)
    }

    pub fn since(self, first_id: u64) -> Result<Vec<Tournament>> {
        self.read(self.query(TOURNAMENTS).range(first_id, u64::MAX))
    }

    /// Those that `advance` has not finished with.
    pub fn unsettled(self) -> Result<Vec<Tournament>> {
        let by_group = self.query(TOURNAMENTS).index(BY_GROUP);
        self.read(by_group.range(0, Group::Settled.first_key() - 1))
    }

    pub fn find(self, id: u64) -> Result<Tournament> {
        let found = self.read(self.query(TOURNAMENTS).key(id))?.pop();
        found.with_context(|| format!("{} has no tournament {id}", self.account))
    }

    /// By seed.
    pub fn entries(self, id: u64) -> Result<Vec<Entry>> {
        let own = |all: Query| all.range(part_key(id, 1), part_key(id, u8::MAX));
        let mut entries: Vec<Entry> = self.deployment.chain.rows(self.account, ENTRIES, own)?;
        entries.retain(|entry| entry.player != Name::EMPTY);
        Ok(entries)
    }

    pub fn progress(self, Tournament { state, terms, .. }: &Tournament) -> Result<Progress> {
        let mut progress = Progress {
            state: *state,
            in_play: Vec::new(),
            stored: Vec::new(),
        };
        let Some((round, game)) = state.present_set(terms.games) else {
            return Ok(progress);
        };
        let query = self.query(ROUNDS).scope(state.id).key(round as u64 + 1);
        let mut rows = self.deployment.chain.node.raw_rows(&query)?;
        let row = rows
            .first_mut()
            .and_then(|it| decode_prefix(&mut it.data).ok());
        let row: RoundRow<'_> = row.with_context(|| self.unreadable())?;
        progress.in_play = row.games_in_play(game).collect();

        let ids = row.boards().map(|it| row.game_ids[row.slot(it, game)].0);
        let ids: Vec<_> = ids.filter(|&id| id != 0).collect();
        if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
            let games = self.deployment.games_in(first, last)?.into_iter();
            let own = games.filter(|game| ids.contains(&game.id()));
            progress.stored = own.map(|game| game.round).collect();
        }
        Ok(progress)
    }

    fn read(self, query: Query) -> Result<Vec<Tournament>> {
        let decode = |mut row: RawRow| {
            let row: rows::Tournament<'_> = decode_prefix(&mut row.data).ok()?;
            let announced = row.announcement;
            Some(Tournament {
                state: *row.state,
                organiser: announced.organiser,
                title: String::from_utf8_lossy(announced.title.0).into_owned(),
                terms: *announced.terms,
                prizes: announced.prizes.iter().map(|percent| percent.0).collect(),
            })
        };
        let rows = self.deployment.chain.node.raw_rows(&query)?;
        let decoded: Option<_> = rows.into_iter().map(decode).collect();
        decoded.with_context(|| self.unreadable())
    }

    fn query(self, table: Name) -> Query {
        Query::new(&self.account.to_string(), &table.to_string())
    }

    fn unreadable(self) -> String {
        format!(
            "{} holds a tournament that this tic cannot read",
            self.account
        )
    }
}

impl Progress {
    /// Whether `advance` had work at `time`, which is not in the future.
    pub fn was_due(&self, time: Seconds) -> bool {
        let row = |id: &u64| self.stored.iter().find(|it| it.game_id == *id).copied();
        let ended_later = |row: Round| row.ended_at().is_some_and(|ended| ended.0 > time.0);
        let in_play = self.in_play.iter().map(row);
        let in_play = in_play.filter(|row| !row.is_some_and(ended_later));
        self.state.is_due(millis(time), in_play)
    }

    /// Every `advance` changes this.
    pub fn mark(&self) -> (State, [usize; 3]) {
        let over = self.stored.iter().filter(|row| row.is_over()).count();
        (self.state, [self.in_play.len(), self.stored.len(), over])
    }
}

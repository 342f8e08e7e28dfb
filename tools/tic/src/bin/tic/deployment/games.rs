//! The rows of `games`, as the game's own view of them.

use anyhow::{Context, Result};
use tic::{Query, RawRow};
use tic_core::{Millis, Name, Seconds, decode_prefix};
use tic_view::{
    Round,
    rows::{GAMES, GameRow, State},
};

use super::Deployment;

/// The positions by which a node knows the table's indexes.
const BY_HOST: u8 = 2;
const BY_CHALLENGER: u8 = 3;
const BY_STAGE: u8 = 4;
/// In that last index, the open seats come first.
const LAST_OPEN_SEAT: u64 = (1 << 48) - 1;

#[derive(Clone)]
pub struct Game {
    pub round: Round,
    pub state: State,
    pub board: Vec<u8>,
    /// The cells played, in order.
    pub moves: Vec<u16>,
}

/// What one request brought.
pub struct Page {
    pub games: Vec<Game>,
    pub has_more: bool,
}

impl Game {
    fn decode(bytes: &mut [u8]) -> Option<Self> {
        let row: GameRow<'_> = decode_prefix(bytes).ok()?;
        let round = Round::read(&row)?;
        let moves = row.moves.get(..round.stones.into())?;
        let moves: Vec<_> = moves.iter().map(|cell| cell.0).collect();
        let is_on_board = |cell: &u16| usize::from(*cell) < round.shape.cells();
        moves.iter().all(is_on_board).then(|| Self {
            round,
            state: *row.state,
            board: row.board.to_vec(),
            moves,
        })
    }

    pub fn id(&self) -> u64 {
        self.round.game_id
    }
}

impl Deployment {
    pub fn games(&self) -> Result<Vec<Game>> {
        self.games_in(0, u64::MAX)
    }

    /// Both ids are included.
    pub fn games_in(&self, first: u64, last: u64) -> Result<Vec<Game>> {
        self.decode(self.chain.node.raw_rows(&self.query().range(first, last))?)
    }

    pub fn find_game(&self, id: u64) -> Result<Option<Game>> {
        Ok(self.games_in(id, id)?.pop())
    }

    /// The matches that anybody may accept, oldest first.
    pub fn open_seats(&self) -> Result<Vec<Game>> {
        let query = self.query().index(BY_STAGE).range(0, LAST_OPEN_SEAT);
        self.decode(self.chain.node.raw_rows(&query)?)
    }

    pub fn games_from(&self, first: u64, most: usize) -> Result<Page> {
        self.page(&self.query().range(first, u64::MAX).limit(most))
    }

    /// Up to `most` of those that `player` hosts, and as many that they are challenged to.
    pub fn games_of(&self, player: Name, most: usize) -> Result<Page> {
        let by = |index| self.page(&self.query().index(index).key(player.raw()).limit(most));
        let (mut page, other) = (by(BY_HOST)?, by(BY_CHALLENGER)?);
        page.games.extend(other.games);
        page.has_more |= other.has_more;
        // An open seat's key is its id, which could also be read as a name.
        page.games.retain(|game| game.round.seat_of(player).is_ok());
        Ok(page)
    }

    fn query(&self) -> Query {
        Query::new(&self.game.to_string(), &GAMES.to_string())
    }

    fn page(&self, query: &Query) -> Result<Page> {
        let (rows, has_more) = self.chain.node.first_raw_rows(query)?;
        Ok(Page {
            games: self.decode(rows)?,
            has_more,
        })
    }

    fn decode(&self, rows: Vec<RawRow>) -> Result<Vec<Game>> {
        let games: Option<_> = rows
            .into_iter()
            .map(|mut row| Game::decode(&mut row.data))
            .collect();
        games.with_context(|| {
            format!(
                "{} holds a game that this tic cannot read: is it a later release?",
                self.game
            )
        })
    }
}

/// The chain's time, as a [`Round`] takes it.
pub fn millis(now: Seconds) -> Millis {
    Millis(u64::from(now.0) * 1_000)
}

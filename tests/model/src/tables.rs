//! A [`World`]'s rows as bytes, to be read and not written.

use crate::World;
use bytemuck::bytes_of;
use tic_core::store::{Address, Store};
use tic_core::{Name, encode};
use tictactoe::rows::{
    BLOCKED, CHAT, CONFIG, GAMES, GUARDS, LEDGER, PAIRER, PLAYERS, REQUESTS, RESERVE, Reserve,
};

const READ_ONLY: &str = "only the game writes to its tables";

#[derive(Clone, Copy)]
pub(crate) struct Tables<'a>(pub &'a World);

impl Store for Tables<'_> {
    type Cursor = ();

    fn account(self) -> Name {
        self.0.contract
    }

    fn find(self, at: &Address) -> Option<((), Vec<u8>)> {
        let (world, account) = (self.0, Name::new(at.key));
        let bytes = match at.table {
            CONFIG => bytes_of(&world.config).to_vec(),
            LEDGER => bytes_of(&world.ledger).to_vec(),
            GUARDS => bytes_of(world.guards.as_ref()?).to_vec(),
            PAIRER if world.pairer == Name::EMPTY => return None,
            PAIRER => bytes_of(&world.pairer).to_vec(),
            REQUESTS => bytes_of(world.requests.as_ref()?).to_vec(),
            GAMES => world.games.get(&at.key)?.clone(),
            PLAYERS => world.player_row(account)?,
            BLOCKED => bytes_of(world.blocked.get(&account)?).to_vec(),
            RESERVE => encode(&Reserve { padding: &mut [] }),
            other => panic!("no operation looks in {other}"),
        };
        Some(((), bytes))
    }

    fn last_key(self, table: Name, _: u64) -> Option<u64> {
        match table {
            RESERVE => self.0.reserve_rows.checked_sub(1),
            GUARDS => self.0.guards.map(|_| GUARDS.raw()),
            CHAT => None,
            other => panic!("no operation counts {other}"),
        }
    }

    fn count_entries(self, table: Name, _: u64, index: u8, value: u64, limit: u32) -> u32 {
        let range = (table, index, 0)..=(table, index, u64::MAX);
        let entries = self.0.entries.range(range);
        limit.min(entries.filter(|(_, other)| **other == value).count() as u32)
    }

    fn insert(self, _: &Address, _: Name, _: &[u8]) {
        panic!("{READ_ONLY}");
    }

    fn update(self, (): (), _: Name, _: &[u8]) {
        panic!("{READ_ONLY}");
    }

    fn remove(self, (): ()) {
        panic!("{READ_ONLY}");
    }

    fn insert_entry(self, _: &Address, _: u8, _: Name, _: u64) {
        panic!("{READ_ONLY}");
    }

    fn update_entry(self, _: &Address, _: u8, _: Option<u64>) {
        panic!("{READ_ONLY}");
    }
}

//! Each table's row type and index keys.

use super::{CHAT, Message, REQUESTS, RESERVE, Requests, Reserve};
use core::num::NonZeroU64;
use tic_core::Name;
use tic_core::store::{IndexKeys, Schema, Store};
use tic_view::GameTables;
use tic_view::rows::{
    BLOCKED, Blocked, CONFIG, Config, GAMES, GUARDS, GameRow, Guards, LEDGER, Ledger, PAIRER,
    PLAYERS, Pairer, PlayerRow,
};

pub struct Games;

impl Games {
    pub const BY_HOST: u8 = 0;
    pub const LOBBY: u8 = 2;
}

impl Schema for Games {
    const NAME: Name = GAMES;
    type Row<'a> = GameRow<'a>;

    fn index_keys(row: &GameRow<'_>, _: impl Store) -> IndexKeys {
        [
            NonZeroU64::new(row.head.host.raw()),
            NonZeroU64::new(row.challenger_key()),
            row.lobby_key().and_then(NonZeroU64::new),
        ]
    }
}

pub struct Players;

impl Schema for Players {
    const NAME: Name = PLAYERS;
    type Row<'a> = PlayerRow<'a>;

    /// Both leaderboards put a blocked player among the unrated.
    fn index_keys(PlayerRow { player, standing }: &PlayerRow<'_>, store: impl Store) -> IndexKeys {
        let shown = player.rated_games != 0 && !GameTables(store).is_blocked(player.owner);
        let on_ladder = standing.0.as_ref().map(|standing| {
            player.key_among_ranked(standing.ladder_rating, shown && standing.is_listed())
        });
        [
            NonZeroU64::new(player.key_among_ranked(player.rating, shown)),
            on_ladder.and_then(NonZeroU64::new),
            None,
        ]
    }
}

tic_core::unindexed_tables! {
    ConfigTable<'a>: CONFIG => &'a mut Config,
    LedgerTable<'a>: LEDGER => &'a mut Ledger,
    GuardsTable<'a>: GUARDS => &'a mut Guards,
    BlockedTable<'a>: BLOCKED => &'a mut Blocked,
    PairerTable<'a>: PAIRER => &'a mut Pairer,
    RequestsTable<'a>: REQUESTS => &'a mut Requests,
    Chat<'a>: CHAT => Message<'a>,
    Reserves<'a>: RESERVE => Reserve<'a>,
}

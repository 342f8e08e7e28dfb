//! Each table's row type and index keys.

use super::{
    BLOCKED, Blocked, CHAT, CONFIG, Config, GAMES, GUARDS, GameRow, Guards, LEDGER, Ledger,
    Message, PLAYERS, PlayerRow, RESERVE, Reserve,
};
use core::num::NonZeroU64;
use tic_core::Name;
use tic_core::store::{IndexKeys, Schema, Store};

pub struct Games;

impl Games {
    pub const BY_HOST: u8 = 0;
}

impl Schema for Games {
    const NAME: Name = GAMES;
    type Row<'a> = GameRow<'a>;

    #[inline(always)]
    fn index_keys(row: &GameRow<'_>, _: impl Store) -> IndexKeys {
        [
            NonZeroU64::new(row.game.head.host.raw()),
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
        let shown = player.rated_games != 0 && !is_blocked(store, player.owner);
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

#[inline(never)]
pub fn is_blocked(store: impl Store, account: Name) -> bool {
    store.table::<BlockList>().find(account.raw()).is_some()
}

macro_rules! unindexed {
    ($($table:ident<$life:lifetime>: $name:ident => $row:ty,)*) => {$(
        pub struct $table;

        impl Schema for $table {
            const NAME: Name = $name;
            const IS_INDEXED: bool = false;
            type Row<$life> = $row;
        }
    )*};
}

unindexed! {
    Settings<'a>: CONFIG => &'a mut Config,
    Totals<'a>: LEDGER => &'a mut Ledger,
    Guarding<'a>: GUARDS => &'a mut Guards,
    BlockList<'a>: BLOCKED => &'a mut Blocked,
    Chat<'a>: CHAT => Message<'a>,
    Reserves<'a>: RESERVE => Reserve<'a>,
}

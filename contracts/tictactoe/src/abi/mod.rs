//! The game's ABI.

mod ricardian;

use crate::actions::Action;
use crate::rows::{CHAT, Message, REQUESTS, RESERVE, Requests, Reserve};
use alloc::vec;
use tic_core::abi::{Contract, Table};
use tic_view::rows::{
    BLOCKED, Blocked, CONFIG, Config, GAMES, GUARDS, GameRow, Guards, LEDGER, Ledger, PAIRER,
    PLAYERS, Pairer, PlayerRow,
};

pub fn contract() -> Contract {
    Contract {
        actions: Action::describe(),
        tables: vec![
            Table::of::<GameRow>(GAMES, "game"),
            Table::of::<PlayerRow>(PLAYERS, "player"),
            Table::of::<Message>(CHAT, "message"),
            Table::of::<Config>(CONFIG, "config"),
            Table::of::<Ledger>(LEDGER, "ledger"),
            Table::of::<Reserve>(RESERVE, "reserve"),
            Table::of::<Guards>(GUARDS, "guards"),
            Table::of::<Blocked>(BLOCKED, "blocked"),
            Table::of::<Pairer>(PAIRER, "pairer"),
            Table::of::<Requests>(REQUESTS, "requests"),
        ],
        ricardian: ricardian::TEXTS,
    }
}

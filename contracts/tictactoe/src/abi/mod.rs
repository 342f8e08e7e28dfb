//! The game's ABI.

mod ricardian;

use crate::actions::Action;
use crate::rows::{
    BLOCKED, Blocked, CHAT, CONFIG, Config, GAMES, GUARDS, GameRow, Guards, LEDGER, Ledger,
    Message, PLAYERS, PlayerRow, RESERVE, Reserve,
};
use alloc::vec;
use tic_core::abi::{Contract, Table};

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
        ],
        ricardian: ricardian::TEXTS,
    }
}

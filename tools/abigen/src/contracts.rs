//! The contracts of this repository.

use tic_core::abi::Contract;

use crate::{Icon, text};

/// Each contract, with the name of its ABI's file.
pub fn contracts() -> Vec<(&'static str, Contract)> {
    vec![
        ("tictactoe.abi", tictactoe::abi::contract()),
        ("token.abi", tic_token::abi::contract()),
        ("relay.abi", tic_relay::abi::contract()),
        ("tournaments.abi", tic_tournaments::abi::contract()),
    ]
}

/// Every contract's ABI file: name and content.
pub fn all_files() -> Vec<(&'static str, String)> {
    let file = |(name, contract)| (name, text(&contract, &Icon::local()));
    contracts().into_iter().map(file).collect()
}

/// The ABI files of the two contracts that every deployment has: the game and its token.
pub fn files() -> [(&'static str, String); 2] {
    let all = all_files();
    [all[0].clone(), all[1].clone()]
}

//! The built contracts on a real node. One binary, so that the tests share their chains.

mod bad_input;
mod boards;
mod bots;
mod chat;
mod classic;
mod cleos;
mod clocks;
mod deployment;
mod endings;
mod hostile;
mod indexes;
mod limits;
mod manual;
mod matches;
mod members;
mod players;
mod ram;
mod randomness;
mod relay;
mod replay;
mod rewards;
mod risks;
mod seats;
mod show;
mod stored_rows;
mod sweep;
mod token;
mod tournaments;
mod upgrade;

use std::{fs, path::Path};

fn sources_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files
            .map(|file| sources_under(&file.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The token's messages are checked against the stock token's instead.
#[test]
fn every_refusal_of_the_game_is_written_out_in_a_test() {
    let sources = sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/node"));
    // A `#` in a message stands for a number.
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == '#', "");
    let sources = shape(&sources);

    let game = tictactoe::error::Error::ALL
        .iter()
        .map(|error| error.message());
    let wire = tic_core::WireError::ALL.iter().map(|error| error.message());
    let untested = |message: &&str| !sources.contains(&format!("\"{}\"", shape(message)));
    assert_eq!(Vec::from_iter(game.chain(wire).filter(untested)), [""; 0]);
}

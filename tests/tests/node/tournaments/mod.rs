//! The tournaments contract. Its model has the long random histories.

mod announcing;
mod entering;
mod money;
mod prizes;
mod ram;
mod running;

use serde_json::{Value, json};
use tic_tests::*;

const WEEK: u64 = 7 * DAY;
/// How long after it is due a set may start, with the fixture's clock.
const WINDOW: u64 = 15 * 60;
const ONE: &str = "1.0000 TIC";
const TRIO: [&str; 3] = ["alice", "bob", "carol"];

/// Each game's opener and their opponent.
fn seats(games: &[Game<'_>]) -> Value {
    let seats = |game: &Game<'_>| json!([game.text("host"), game.text("challenger")]);
    games.iter().map(seats).collect()
}

fn balances<const N: usize>(club: &Club, owners: [&str; N]) -> [String; N] {
    owners.map(|owner| club.balance(owner).replace(".0000 TIC", ""))
}

#[test]
fn every_refusal_is_written_out_in_a_test() {
    let folders = [
        "tests/tests/node/tournaments",
        "tests/model/tests/tournaments",
    ];
    let sources = folders
        .map(|it| crate::sources_under(&tic::project_dir().join(it)))
        .concat();
    let errors = tic_tournaments::error::Error::ALL.iter();
    let mut messages: Vec<_> = errors.map(|error| error.message()).collect();
    messages.retain(|message| !sources.contains(&format!("\"{message}\"")));
    assert_eq!(messages, [""; 0]);
}

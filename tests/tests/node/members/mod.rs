//! Members and guests, blocked accounts and the ladder.

mod blocked;
mod crowds;
mod guards;
mod ladder;
mod shares;

use serde_json::Value;
use tic_tests::*;

const BY_RATING: u8 = 2;
const BY_LADDER: u8 = 3;

/// The owners whom a client lists, best first.
fn listed(arena: &Arena, index: u8) -> Vec<Value> {
    let players = arena.table("players").index(index);
    let rows = arena.rows(&players.range(0, (65_535 << 48) - 1).page_size(1));
    rows.iter().map(|row| row["owner"].clone()).collect()
}

/// The host wins a match on these terms, which open with Swap2. Returns its `loggame`.
fn win_swap2(arena: &Arena, terms: Terms<'_>) -> Value {
    let game = arena.accepted(terms);
    game.place_all(&crate::matches::OPENING);
    game.choose(terms.challenger, "o").unwrap();
    arena.logged(&game.act("resign", terms.challenger).unwrap())
}

fn ladder_terms<'a>(winner: &'a str, loser: &'a str) -> Terms<'a> {
    Terms::new(winner, loser).tournament().rated()
}

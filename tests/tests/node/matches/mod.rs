//! Matches: games that both players agreed to.

mod bots;
mod clocks;
mod logs;
mod offers;
mod paired;
mod races;
mod rematch;
mod rows;
mod rules;
mod seats;
mod seeking;
mod terms;

use tic_tests::*;

/// Swap2's first three stones, X, O and X, and the two that `add` brings.
pub const OPENING: [Cell; 3] = [(7, 7), (0, 0), (7, 8)];
const ADDED: [Cell; 2] = [(0, 2), (7, 9)];

/// A match of [`Terms::new`] after two stones. Alice is on turn.
fn under_way(arena: &Arena) -> Game<'_> {
    let game = arena.accepted(Terms::new("alice", "bob"));
    game.place_all(&STARTER_WINS[..2]);
    game
}

/// A match of [`Terms::new`] that alice has won.
fn won(arena: &Arena) -> Game<'_> {
    let game = under_way(arena);
    game.place_all(&STARTER_WINS[2..]);
    game
}

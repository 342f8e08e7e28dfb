//! Pairing, ranking and prizes, against brute force and published tables.

mod prizes;
mod ranking;
mod round_robin;
mod swiss;

use tic_tournaments::competition::{Meeting, POINT};

/// One game that was played, which `players[0]` opened and scored `halves` half points in.
fn game(players: [usize; 2], halves: u16) -> Meeting {
    Meeting {
        players,
        game_points: [halves * POINT / 2, (2 - halves) * POINT / 2],
        opened: [1, 0],
    }
}

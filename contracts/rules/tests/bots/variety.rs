//! A win against `master` is no recipe for the next.

use tic_rules::bot::mix;
use tic_rules::{Level, Mark, Placed};

use crate::players::{Player, play_out};
use crate::position::Position;

const RECORDED_WINS: usize = 10;
const REPLAYS: u64 = 20;

/// The first player's moves in a game that it won against `level`.
fn recorded_win(level: Level, seed: u64) -> Option<Vec<u16>> {
    let mut moves = Vec::new();
    let players = [Player::Bot(Level::Master), Player::Bot(level)];
    let winner = play_out(Position::new(15, 5), players, seed, |position| {
        if position.turn == Mark::X {
            moves.push(position.choice(Level::Master, mix(seed, 2 * moves.len() as u32)));
        }
    });
    (winner == Some(Mark::X)).then_some(moves)
}

fn wins_again(moves: &[u16], level: Level, seed: u64) -> bool {
    let mut position = Position::new(15, 5);
    for (salt, &cell) in (0..).zip(moves) {
        if !position.is_free(cell) {
            return false;
        }
        if position.play(cell) == Placed::Line {
            return true;
        }
        if position.play(position.choice(level, mix(seed, salt))) != Placed::Open {
            return false;
        }
    }
    false
}

#[test]
fn a_recorded_win_seldom_repeats() {
    let wins = (0..).filter_map(|seed| recorded_win(Level::Master, seed));
    let repeats = wins.take(RECORDED_WINS).map(|moves| {
        let seeds = 1000..1000 + REPLAYS;
        seeds
            .filter(|&seed| wins_again(&moves, Level::Master, seed))
            .count()
    });
    let repeats: Vec<usize> = repeats.collect();
    println!("wins in {REPLAYS} replays of each: {repeats:?}");
    assert!(repeats.iter().sum::<usize>() <= 10, "{repeats:?}");
}

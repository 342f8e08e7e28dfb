//! Seeded matches. `--nocapture` prints the results.

use std::collections::HashSet;

use tic_rules::{Level, Mark, Rule};

use crate::players::{Player, play_out};
use crate::position::Position;

const GAMES: u32 = 200;
const RANDOM: Player = Player::Bot(Level::Random);
const EASY: Player = Player::Bot(Level::Easy);
const MEDIUM: Player = Player::Bot(Level::Medium);
const HARD: Player = Player::Bot(Level::Hard);
const MASTER: Player = Player::Bot(Level::Master);

/// The percentage that `player` scores on an empty board, moving first in every other game.
fn score(size: u8, win_length: u8, player: Player, opponent: Player) -> f64 {
    score_under(Rule::Freestyle, size, win_length, player, opponent)
}

fn score_under(rule: Rule, size: u8, win_length: u8, player: Player, opponent: Player) -> f64 {
    let (mut wins, mut draws) = (0, 0);
    let mut endings = HashSet::new();
    for game in 0..GAMES {
        let (mark, players) = match game % 2 {
            0 => (Mark::X, [player, opponent]),
            _ => (Mark::O, [opponent, player]),
        };
        let mut ending = Vec::new();
        let start = Position::new(size, win_length).under(rule);
        match play_out(start, players, game.into(), |seen| {
            ending.clone_from(&seen.cells)
        }) {
            Some(winner) => wins += u32::from(winner == mark),
            None => draws += 1,
        }
        endings.insert(ending);
    }
    let score = f64::from(2 * wins + draws) * 50.0 / f64::from(GAMES);
    let (losses, distinct) = (GAMES - wins - draws, endings.len());
    println!(
        "{size}x{size}, {win_length} in a row, {rule:?}, {player:?} against {opponent:?}: \
         +{wins} ={draws} -{losses}, {score}%, {distinct} distinct games"
    );
    assert!(
        size < 15 || distinct >= 150,
        "too many games repeat for the score to count"
    );
    score
}

#[test]
fn easy_beats_random() {
    assert!(score(15, 5, EASY, RANDOM) >= 80.0);
}

#[test]
fn medium_beats_easy() {
    assert!(score(15, 5, MEDIUM, EASY) >= 80.0);
}

#[test]
fn hard_beats_medium() {
    assert!(score(15, 5, HARD, MEDIUM) >= 80.0);
}

#[test]
fn master_beats_hard() {
    assert!(score(15, 5, MASTER, HARD) >= 65.0);
    assert!(score(20, 5, MASTER, HARD) >= 60.0);
}

#[test]
fn the_levels_keep_their_order_under_the_exact_rule() {
    for (stronger, weaker) in [
        (EASY, RANDOM),
        (MEDIUM, EASY),
        (HARD, MEDIUM),
        (MASTER, HARD),
    ] {
        assert!(score_under(Rule::Exact, 15, 5, stronger, weaker) >= 70.0);
    }
}

#[test]
fn hard_beats_a_one_ply_player() {
    assert!(score(15, 5, HARD, Player::OnePly) >= 80.0);
}

#[test]
fn the_one_ply_player_is_no_pushover() {
    assert!(score(15, 5, Player::OnePly, Player::Child) >= 80.0);
}

#[test]
fn a_child_beats_easy() {
    assert!(score(15, 5, Player::Child, EASY) >= 60.0);
    assert!(score(3, 3, Player::Child, EASY) >= 60.0);
}

#[test]
fn the_levels_keep_their_order_on_other_shapes() {
    for (size, win_length) in [(3, 3), (7, 4), (10, 5), (20, 5)] {
        for (stronger, weaker) in [(EASY, RANDOM), (MEDIUM, EASY), (HARD, MEDIUM)] {
            assert!(score(size, win_length, stronger, weaker) > 50.0);
        }
    }
}

//! Wins, blocks, double threats and series of fours, in positions from seeded games.

use std::sync::LazyLock;

use tic_rules::{Level, Placed, Rule};

use crate::players::{Player, RULES, every_shape, play_out, positions_of};
use crate::position::Position;

const EASY: Player = Player::Bot(Level::Easy);
const MEDIUM: Player = Player::Bot(Level::Medium);
const HARD: Player = Player::Bot(Level::Hard);

/// Positions from loose play on every shape and under both rules, which leaves many threats standing.
static LOOSE: LazyLock<Vec<Position>> = LazyLock::new(|| {
    every_shape()
        .flat_map(|start| RULES.map(|rule| start.clone().under(rule)))
        .flat_map(|start| positions_of(&start, [Player::Child, EASY], 1))
        .collect()
});

/// Calm positions from tighter play, where threes pile up.
static CROWDED: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    for (size, win_length, games) in [
        (5, 4, 30),
        (7, 4, 30),
        (10, 5, 10),
        (15, 5, 20),
        (20, 5, 2),
        (12, 6, 2),
    ] {
        for players in [[MEDIUM, MEDIUM], [EASY, EASY], [HARD, MEDIUM]] {
            for rule in RULES {
                let start = Position::new(size, win_length).under(rule);
                positions.extend(positions_of(&start, players, games));
            }
        }
    }
    positions.retain(Position::is_calm);
    positions
});

/// Whether `hard` plays nothing but fours, each of them blocked, until it has won.
fn hard_wins_by_fours(position: &Position, seed: u64) -> bool {
    let (mut position, attacker) = (position.clone(), position.turn);
    while position.play(position.choice(Level::Hard, seed)) != Placed::Line {
        let defender_wins = !position.winning_cells(attacker.other()).is_empty();
        match position.winning_cells(attacker).first() {
            Some(&block) if !defender_wins => position.play(block),
            _ => return false,
        };
    }
    true
}

#[test]
fn every_level_but_random_takes_a_win() {
    let mut checked = 0;
    for (seed, position) in (0..).zip(&*LOOSE) {
        let wins = position.winning_cells(position.turn);
        if !wins.is_empty() {
            checked += 1;
            for level in [Level::Easy, Level::Medium, Level::Hard, Level::Master] {
                assert!(
                    wins.contains(&position.choice(level, seed)),
                    "{level:?}, {position}"
                );
            }
        }
    }
    assert!(checked >= 100, "only {checked} positions");
}

#[test]
fn medium_and_up_block_a_threat_and_easy_mostly_does() {
    let (mut checked, mut blocked_by_easy) = (0, 0);
    for (seed, position) in (0..).zip(&*LOOSE) {
        let threats = position.winning_cells(position.turn.other());
        if threats.len() == 1 && position.winning_cells(position.turn).is_empty() {
            checked += 1;
            for level in [Level::Medium, Level::Hard, Level::Master] {
                assert_eq!(
                    position.choice(level, seed),
                    threats[0],
                    "{level:?}, {position}"
                );
            }
            blocked_by_easy += usize::from(position.choice(Level::Easy, seed) == threats[0]);
        }
    }
    assert!(checked >= 100, "only {checked} positions");
    let percent = 100 * blocked_by_easy / checked;
    assert!((70..95).contains(&percent), "easy blocks {percent}%");
}

#[test]
fn medium_and_up_make_a_double_threat() {
    let mut checked = 0;
    for (seed, position) in (0..).zip(LOOSE.iter().chain(&*CROWDED)) {
        if position.is_calm() && position.wins_by_fours(1) {
            checked += 1;
            for level in [Level::Medium, Level::Hard, Level::Master] {
                let (next, _) = position.after(position.choice(level, seed));
                assert!(
                    next.winning_cells(position.turn).len() >= 2,
                    "{level:?}, {position}"
                );
            }
        }
    }
    assert!(checked >= 500, "only {checked} positions");
}

#[test]
fn medium_and_hard_prevent_a_double_threat_whenever_a_block_can() {
    let mut checked = 0;
    for (seed, position) in (0..).zip(LOOSE.iter().chain(&*CROWDED)) {
        let mut passed = position.clone();
        passed.turn = position.turn.other();
        if !position.is_calm() || !passed.wins_by_fours(1) {
            continue;
        }
        let prevents = |cell| !position.after(cell).0.wins_by_fours(1);
        // Only these cells spoil a four. A four of one's own may just put the loss off.
        let fours = position.gaps(position.turn, 2);
        let mut answers = position.gaps(passed.turn, 2).into_iter();
        if answers.any(|cell| !fours.contains(&cell) && prevents(cell)) {
            checked += 1;
            for level in [Level::Medium, Level::Hard] {
                assert!(
                    prevents(position.choice(level, seed)),
                    "{level:?}, seed {seed}, {position}"
                );
            }
        }
    }
    assert!(checked >= 500, "only {checked} positions");
}

#[test]
fn hard_finds_every_win_by_up_to_five_fours() {
    let (mut by_depth, mut excused) = ([0; 5], 0);
    for (seed, position) in (0..).zip(&*CROWDED) {
        if position.wins_by_fours(5) {
            let fours = (1..5)
                .find(|&fours| position.wins_by_fours(fours))
                .unwrap_or(5);
            by_depth[fours - 1] += 1;
            // A stone takes more steps under the exact rule, and the allowance comes before depth.
            let ran_out = position.rule == Rule::Exact
                && position.decision(Level::Hard, seed).steps > 500_000;
            excused += usize::from(ran_out);
            assert!(
                hard_wins_by_fours(position, seed) || ran_out,
                "{fours} fours win, {position}"
            );
        }
    }
    println!("wins by one to five fours: {by_depth:?}; out of steps in {excused}");
    assert!(excused <= 10, "out of steps in {excused}");
    assert!(by_depth.iter().all(|&count| count >= 10), "{by_depth:?}");
}

#[test]
fn master_turns_a_series_of_fours_into_a_win() {
    let is_won =
        |position: &&Position| position.shape.win_length() == 5 && position.wins_by_fours(3);
    let mut checked = 0;
    for (seed, position) in (0..).zip(CROWDED.iter().step_by(2).filter(is_won)) {
        let mut players = [HARD; 2];
        players[position.turn as usize - 1] = Player::Bot(Level::Master);
        let winner = play_out(position.clone(), players, seed, |_| {});
        assert_eq!(winner, Some(position.turn), "seed {seed}, {position}");
        checked += 1;
    }
    assert!(checked >= 200, "only {checked} positions");
}

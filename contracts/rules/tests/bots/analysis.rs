//! `forced_win` claims only what is so, and finds the wins that a review must show.

use tic_rules::{Level, Placed, Rule, bot::mix};

use crate::players::{Player, positions_of};
use crate::position::Position;
use crate::solver::Solver;

const STEPS: usize = 1_000_000;

/// The line, which has been played out to a win for the side to move.
fn checked_win(position: &Position, max_steps: usize) -> Option<Vec<u16>> {
    let line = position.forced_win(max_steps)?;
    let mut end = position.clone();
    let placed: Vec<Placed> = line.iter().map(|&cell| end.play(cell)).collect();
    let (last, earlier) = placed.split_last().unwrap();
    assert!(
        *last == Placed::Line && earlier.iter().all(|&placed| placed == Placed::Open),
        "{line:?}, {position}"
    );
    assert_ne!(end.turn, position.turn, "{line:?}, {position}");
    Some(line)
}

#[test]
fn on_small_boards_every_win_and_its_length_stand_against_all_defences() {
    let mut long_wins = 0;
    for (size, win_length, games) in [(3, 3, 300), (4, 3, 100), (5, 3, 30), (5, 4, 200)] {
        for rule in [Rule::Freestyle, Rule::Exact] {
            let start = Position::new(size, win_length).under(rule);
            let mut solver = Solver::default();
            for position in positions_of(&start, [Player::Bot(Level::Random); 2], games) {
                if position.free().len() > 10 {
                    continue;
                }
                match checked_win(&position, STEPS) {
                    Some(line) => {
                        assert!(
                            solver.wins_with(&position, line[0], line.len()),
                            "{position}"
                        );
                        long_wins += usize::from(line.len() > 1);
                    }
                    None => assert!(size > 3 || !solver.wins(&position, 9), "{position}"),
                }
            }
        }
    }
    assert!(long_wins > 300, "only {long_wins} wins");
}

#[test]
fn in_five_in_a_row_hard_cannot_escape_a_win_that_was_found() {
    let mut wins_with_threes = 0;
    for rule in [Rule::Freestyle, Rule::Exact] {
        let start = Position::new(15, 5).under(rule);
        for mut position in positions_of(&start, [Player::Child, Player::Bot(Level::Easy)], 40) {
            let Some(mut line) = checked_win(&position, STEPS) else {
                let is_missed = position.is_calm() && position.wins_by_fours(3);
                assert!(!is_missed, "{position}");
                continue;
            };
            wins_with_threes += usize::from(line.len() > 1 && !position.wins_by_fours(4));
            while position.play(line[0]) != Placed::Line {
                let defence = position.choice(Level::Hard, mix(0, line[0].into()));
                assert_eq!(position.play(defence), Placed::Open, "{position}");
                // The rest of a win can take longer to find, as any threat may now begin it.
                line = checked_win(&position, 50 * STEPS)
                    .unwrap_or_else(|| panic!("lost it: {position}"));
            }
        }
    }
    assert!(wins_with_threes > 20, "only {wins_with_threes} wins");
}

#[test]
fn the_line_shows_a_real_block() {
    let position = Position::after_moves(15, "h8 a15 i8 o1 i7 g8 i9 i6").under(Rule::Exact);
    let line = checked_win(&position, 20 * STEPS).unwrap();
    assert!(line.len() >= 9, "{line:?}");
}

//! Every level's part in Swap2.

use std::collections::HashSet;

use tic_rules::bot::{self, mix};
use tic_rules::swap2::{Choice, Swap2};
use tic_rules::{Level, Mark, Placed, Rule};

use crate::players::{LEVELS, Player, every_shape, play_out};
use crate::position::Position;

fn tournament_board() -> Position {
    Position::new(15, 5).under(Rule::Exact)
}

/// Adds stones of an opening, each from another seed, as in the contract.
fn open(mut position: Position, level: Level, stones: u32, seed: u64) -> Position {
    let is_odd = (position.cells.len() - position.free().len()) % 2 == 1;
    let first = if is_odd {
        position.turn.other()
    } else {
        position.turn
    };
    for salt in 0..stones {
        let cell =
            position.with_board(|board| bot::opening_stone(level, board, first, mix(seed, salt)));
        assert_eq!(position.play(cell.unwrap()), Placed::Open);
    }
    position
}

fn side(position: &Position, level: Level, seed: u64) -> Choice {
    position.with_board(|board| bot::choose_side(level, board, position.turn.other(), seed))
}

fn with_stones(mut position: Position, stones: &[(u16, u16)]) -> Position {
    for &(row, column) in stones {
        position.play(position.shape.cell(row, column).unwrap());
    }
    position
}

#[test]
fn every_level_opens_and_chooses_on_every_shape_that_fits() {
    for (seed, start) in (0..).zip(every_shape().filter(|start| Swap2::fits(start.shape))) {
        for level in LEVELS {
            let three = open(start.clone(), level, 3, seed);
            let five = open(three.clone(), level, 2, seed);
            assert!(
                [three, five]
                    .iter()
                    .all(|position| side(position, level, seed) != Choice::Add)
            );
        }
    }
}

#[test]
fn openings_stay_in_the_book_whichever_mark_is_first() {
    let from_one_seed = |seed| {
        let mut position = tournament_board();
        for _ in 0..3 {
            let cell = position
                .with_board(|board| bot::opening_stone(Level::Master, board, Mark::X, seed));
            position.play(cell.unwrap());
        }
        position.cells
    };
    let book: HashSet<_> = (0..1000).map(from_one_seed).collect();
    assert_eq!(book.len(), 32 * 8);
    let mut openings = HashSet::new();
    for seed in 0..1000 {
        let x_first = open(tournament_board(), Level::Master, 3, seed);
        let mut o_first = tournament_board();
        o_first.turn = Mark::O;
        assert_eq!(open(o_first, Level::Master, 3, seed).free(), x_first.free());
        openings.insert(x_first.cells);
    }
    assert!(
        openings.is_subset(&book) && openings.len() > 220,
        "{}",
        openings.len()
    );
}

#[test]
fn neither_side_of_the_books_openings_is_much_the_better() {
    const GAMES: u64 = 100;
    let mut half_points = 0;
    for seed in 0..GAMES {
        let start = open(tournament_board(), Level::Master, 3, seed);
        half_points += match play_out(start, [Player::Bot(Level::Master); 2], seed, |_| {}) {
            Some(Mark::X) => 2,
            Some(Mark::O) => 0,
            None => 1,
        };
    }
    let percent = 50 * half_points / GAMES;
    println!("X scores {percent}% from the book");
    assert!((35..=65).contains(&percent), "X scores {percent}%");
}

#[test]
fn the_levels_that_judge_take_the_better_side() {
    for (stones, better) in [
        (&[(7, 7), (0, 0), (7, 8)][..], Choice::X),
        (&[(7, 7), (2, 12), (8, 8)], Choice::X),
        (&[(0, 0), (7, 7), (14, 14)], Choice::O),
        (&[(0, 3), (6, 6), (13, 0)], Choice::O),
        (&[(7, 7), (0, 0), (7, 8), (14, 0), (8, 8)], Choice::X),
        (&[(0, 0), (7, 7), (14, 14), (7, 8), (0, 14)], Choice::O),
    ] {
        for first in [Mark::X, Mark::O] {
            let mut start = tournament_board();
            start.turn = first;
            let position = with_stones(start, stones);
            for level in [Level::Medium, Level::Hard, Level::Master] {
                assert_eq!(side(&position, level, 1), better, "{level:?}, {position}");
            }
        }
    }
}

/// A bot that takes O moves in the same transaction, after a search of about a third of the bound.
#[test]
fn the_first_move_after_a_choice_is_never_a_costly_one() {
    for seed in 0..200 {
        // Stones close together give a search the most to do.
        let mut position = Position::new(20, 5 + seed as u8 % 2).under(Rule::Exact);
        for salt in 0..5 {
            position.play(position.choice(Level::Easy, mix(seed, salt)));
        }
        for level in [Level::Hard, Level::Master] {
            let steps = position.decision(level, seed).steps;
            assert!(steps <= bot::MAX_STEPS / 2, "{steps} steps, {position}");
        }
    }
}

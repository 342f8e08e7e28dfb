//! Legal moves and bounded work on any board.

use tic_rules::bot::{self, MAX_STEPS, mix};
use tic_rules::{Board, Level, Mark, Rule, Shape};

use crate::players::{LEVELS, Player, RULES, every_shape, play_out};
use crate::position::Position;

fn assert_legal_and_bounded(position: &Position, level: Level, seed: u64) {
    let decision = position.decision(level, seed);
    assert!(position.is_free(decision.cell), "{level:?}, {position}");
    assert!(decision.steps <= MAX_STEPS, "{decision:?}, {position}");
}

#[test]
fn hard_stays_within_its_steps_through_a_game_on_every_shape() {
    for start in every_shape() {
        play_out(start, [Player::Bot(Level::Easy); 2], 1, |position| {
            assert_legal_and_bounded(position, Level::Hard, 1)
        });
    }
}

#[test]
fn master_stays_within_its_steps_until_the_board_is_full() {
    for (size, rule) in (5..=20).zip(RULES.into_iter().cycle()) {
        // Play goes on past every line, to reach crowded boards.
        let mut position = Position::new(size, 5).under(rule);
        for seed in 0..position.cells.len() as u64 {
            assert_legal_and_bounded(&position, Level::Master, seed);
            position.play(position.choice(Level::Medium, seed));
        }
    }
}

/// These boards were found by changing cells at random for as long as the cost rose.
#[test]
fn boards_that_exhaust_the_search_stay_within_its_steps() {
    let records = include_str!("../positions/constructed.txt").lines().skip(1);
    let steps = records.map(|record| {
        let words: Vec<&str> = record.split(' ').collect();
        let [level, rule, win_length, diagram] = words[..] else {
            panic!("{record}");
        };
        let level = [Level::Hard, Level::Master][usize::from(level == "master")];
        let mut position = Position::drawn(win_length.parse().unwrap(), diagram);
        position.rule = [Rule::Freestyle, Rule::Exact][usize::from(rule == "exact")];
        position.turn = Mark::O;
        position.decision(level, mix(0, 0)).steps
    });
    let most = steps.max().unwrap();
    assert!(
        (MAX_STEPS * 9 / 10..=MAX_STEPS).contains(&most),
        "{most} steps"
    );
}

/// Lopsided and already won boards too, which no game reaches.
#[test]
fn any_scattering_of_marks_gets_a_legal_move() {
    for (seed, mut position) in (0..).zip(every_shape()) {
        for (x_percent, o_percent) in [
            (5, 5),
            (15, 15),
            (30, 5),
            (5, 30),
            (45, 45),
            (80, 0),
            (0, 100),
        ] {
            for (salt, cell) in (0..).zip(&mut position.cells) {
                let roll = mix(seed, salt) % 100;
                *cell = u8::from(roll < x_percent + o_percent) + u8::from(roll < o_percent);
            }
            position.cells[1] = 0;
            for rule in RULES {
                position.rule = rule;
                for level in LEVELS {
                    assert_legal_and_bounded(&position, level, seed);
                }
            }
        }
    }
}

#[test]
fn a_full_board_gets_no_move() {
    let mut cells = [1, 2, 1, 1, 2, 2, 2, 1, 1];
    let board = Board::new(Shape::CLASSIC, &mut cells).unwrap();
    for level in LEVELS {
        assert_eq!(bot::choose(level, &board, Mark::O, 7), None);
    }
}

#[test]
fn an_empty_board_is_opened_near_the_middle_without_a_search() {
    for position in every_shape() {
        let last = u16::from(position.shape.size()) - 1;
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Master] {
            for seed in 0..9 {
                let decision = position.decision(level, seed);
                let (row, column) = position.shape.row_column(decision.cell);
                assert!((2 * row).abs_diff(last) <= 2 && (2 * column).abs_diff(last) <= 2);
                assert_eq!(decision.steps, 0);
            }
        }
    }
}

#[test]
fn random_takes_the_free_cell_that_the_seed_counts_to() {
    let position = Position::drawn(3, "X.O .X. O..");
    assert_eq!(position.every_choice(Level::Random), [1, 3, 5, 7, 8]);
    assert_eq!(position.choice(Level::Random, (5 << 40) + 2), 5);
    let empty = Position::new(20, 5);
    assert_eq!(empty.every_choice(Level::Random), empty.free());
}

#[test]
fn mix_is_splitmix64() {
    let from_zero = [
        0xe220_a839_7b1d_cdaf,
        0x6e78_9e6a_a1b9_65f4,
        0x06c4_5d18_8009_454f,
    ];
    assert_eq!([0, 1, 2].map(|salt| mix(0, salt)), from_zero);
}

//! Whole conversations with the engine.

use std::collections::HashSet;
use std::io::{self, Read};
use std::time::Duration;

use tic_rules::{Board, Level, Mark, Placed, Shape};

use crate::engine::Engine;
use crate::player::{Limits, Player};
use crate::{engine_for, session};

/// The opponent has four in column 2, open only at 2,7.
const FOUR: &str = "BOARD\n2,3,2\n2,4,2\n2,5,2\n2,6,2\n2,2,1\nDONE\n";

fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    answers_of(Player::Bot(Level::Hard), input)
}

fn answers_of(player: Player, input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    session::run(Engine::new(player, 1), input.as_ref(), &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

fn point(answer: &str) -> [u16; 2] {
    let (x, y) = answer.split_once(',').expect(answer);
    [x, y].map(|number| number.parse().expect(answer))
}

#[test]
fn it_introduces_itself_ignores_info_and_stops_at_end() {
    let about = format!(r#"name="tic", version="{}""#, env!("CARGO_PKG_VERSION"));
    let input = "ABOUT\nINFO timeout_turn 1000\nINFO rule 0\nINFO\nSTART 20\nEND\nABOUT\n";
    assert_eq!(answers(input), [about.as_str(), "OK"]);
    assert_eq!(answers("START 20\nBOARD\n1,1,1\nEND\nABOUT\n"), ["OK"]);
}

#[test]
fn x_is_the_column_and_1_is_its_own_stone() {
    assert_eq!(answers(format!("START 15\n{FOUR}")), ["OK", "2,7"]);
    let race = FOUR.replace("DONE", "0,9,1\n1,9,1\n2,9,1\n3,9,1\nDONE");
    assert_eq!(answers(format!("START 15\n{race}")), ["OK", "4,9"]);
}

#[test]
fn it_wins_a_whole_game_by_begin_and_turn() {
    let shape = Shape::new(20, 5).unwrap();
    let mut cells = [0; 400];
    let mut board = Board::new(shape, &mut cells).unwrap();
    let mut input = String::from("START 20\nBEGIN\n");
    // The opponent fills the top row with gaps, so it never gets five.
    for column in (0..20).step_by(2) {
        let [x, y] = point(answers(&input).last().unwrap());
        if board.place(shape.cell(y, x).unwrap(), Mark::X).unwrap() == Placed::Line {
            return;
        }
        board.place(column, Mark::O).unwrap();
        input += &format!("TURN {column},0\n");
    }
    panic!("no win in ten moves:\n{input}");
}

#[test]
fn case_spaces_and_line_ends_do_not_matter() {
    let plain = format!("START 15\nTURN 7,7\n{FOUR}");
    for variant in [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', " \n\n\t"),
        plain.replace(' ', " \t ").replace(',', " , "),
        plain.to_lowercase(),
        plain.trim_end().to_owned(),
        format!("\u{feff}{plain}"),
    ] {
        assert_eq!(answers(&variant), answers(&plain), "{variant:?}");
    }
}

#[test]
fn a_bad_command_is_explained_and_changes_nothing() {
    let (before, after) = ("START 15\nTURN 7,7\n", "TURN 0,0\nTURN 14,14\n");
    for (bad, explanation) in [
        ("START 4", "ERROR the size must be 5 to 20, not 4"),
        ("START 271", "ERROR the size must be 5 to 20, not 271"),
        ("START", "ERROR expected a size, got ``"),
        ("TURN 7,7", "ERROR 7,7 is taken"),
        ("TURN 15,0", "ERROR 15,0 is off the 15x15 board"),
        ("TURN -1,0", "ERROR expected x,y, got `-1,0`"),
        ("TURN 1,2,3", "ERROR expected x,y, got `1,2,3`"),
        ("BEGIN", "ERROR the game has begun: send RESTART first"),
        ("RESTART 20", "ERROR RESTART takes no arguments, got `20`"),
        ("TAKEBACK 0,0", "ERROR 0,0 is empty"),
        ("BOARD\n0,0,1\n0,0,2\nDONE", "ERROR 0,0 is taken"),
        (
            "BOARD\n0,0,3\nDONE",
            "ERROR the stone on 0,0 must be 1 or 2, not 3",
        ),
        (
            "BOARD\n0,0\n1,1,1\nDONE",
            "ERROR expected x,y,owner or DONE, got `0,0`",
        ),
        (
            "SWAP2BOARD\n1,1\nDONE",
            "ERROR Swap2 has 0, 3 or 5 stones, not 1",
        ),
        ("SWAP2BOARD\n1,1\n2,2\n1,1\nDONE", "ERROR 1,1 is taken"),
        (
            "SWAP2BOARD\n1,1,3\nDONE",
            "ERROR expected x,y or x,y,owner or DONE, got `1,1,3`",
        ),
        ("RECTSTART 30,20", "UNKNOWN command `RECTSTART`"),
    ] {
        let mut expected = answers(format!("{before}{after}"));
        expected.insert(2, explanation.into());
        assert_eq!(answers(format!("{before}{bad}\n{after}")), expected);
    }
}

#[test]
fn it_explains_what_it_cannot_play() {
    for command in [
        "BEGIN",
        "TURN 1,1",
        "RESTART",
        "TAKEBACK 1,1",
        "BOARD\nDONE",
    ] {
        assert_eq!(
            answers(command),
            ["ERROR there is no board: send START first"]
        );
    }
    assert_eq!(answers(b"\xff\n"), ["UNKNOWN command `\u{fffd}`"]);
    assert_eq!(
        answers("START 5\nBOARD\n1,1,1"),
        ["OK", "ERROR the input ended before DONE"]
    );
    let full: String = (0..25)
        .map(|cell| format!("{},{},1\n", cell % 5, cell / 5))
        .collect();
    assert_eq!(
        answers(format!("START 5\nBOARD\n{full}DONE")),
        ["OK", "ERROR the board is full"]
    );
}

#[test]
fn another_rule_is_refused_at_the_next_move() {
    assert_eq!(
        answers(format!(
            "INFO rule 4\nSTART 15\nBEGIN\nINFO rule x\nBEGIN\nINFO rule 0\n{FOUR}"
        )),
        [
            "OK",
            "ERROR the rule must be 0 (five or more) or 1 (exactly five), not 4",
            "ERROR the rule `x` is not a number",
            "2,7"
        ]
    );
}

#[test]
fn under_rule_1_it_makes_five_rather_than_six() {
    // Six at 3,0, and the opponent's five at 2,7.
    let six = FOUR.replace("DONE", "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\nDONE");
    assert_eq!(
        answers(format!("START 15\n{six}INFO rule 1\n{six}")),
        ["OK", "3,0", "2,7"]
    );
}

#[test]
fn it_opens_swap2_with_three_stones() {
    let answers = answers("START 15\nSWAP2BOARD\nDONE\nSTART 8\nSWAP2BOARD\nDONE\n");
    let stones: HashSet<_> = answers[1].split(' ').map(point).collect();
    assert_eq!(stones.len(), 3);
    assert_eq!(answers[3], "ERROR Swap2 needs a size of 9 or more");
}

#[test]
fn in_swap2_it_takes_the_better_side_and_plays_on_from_there() {
    // X's pair is worth taking. It then has three in row 7, and O's move lets it make four.
    let five = "SWAP2BOARD\n6,7\n0,0\n7,7\n14,0\n8,7\nDONE\n";
    let swapped = answers(format!("START 15\n{five}TURN 0,14\n"));
    assert_eq!(swapped[1], "SWAP");
    assert!(["5,7", "9,7"].contains(&swapped[2].as_str()), "{swapped:?}");

    let stayed = answers("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n");
    assert!(point(&stayed[1]).iter().all(|near| (3..=11).contains(near)));
}

#[test]
fn swap2_stones_may_come_with_their_owners() {
    assert_eq!(
        answers("START 15\nSWAP2BOARD\n0,0,2\n7,7,1\n14,14,2\nDONE\n"),
        answers("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n")
    );
}

#[test]
fn deep_blocks_and_takes_the_better_side_however_it_is_limited() {
    for limit in [
        "timeout_turn 0",
        "timeout_turn 20",
        "time_left 300",
        "MAX_NODE 5000",
    ] {
        let swap2 = "SWAP2BOARD\n6,7\n0,0\n7,7\nDONE\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n";
        let input = format!("START 15\nINFO {limit}\n{FOUR}{swap2}");
        let answers = answers_of(Player::Deep(None), input);
        assert_eq!(answers[..3], ["OK", "2,7", "SWAP"], "{limit}");
        assert!(
            point(&answers[3])
                .iter()
                .all(|near| (3..=11).contains(near))
        );
    }
    assert_eq!(
        answers_of(
            Player::Deep(None),
            "START 15\nINFO timeout_turn soon\nTURN 7,7\n"
        ),
        ["OK", "ERROR timeout_turn `soon` is not a whole number"]
    );
}

#[test]
fn deep_keeps_within_the_turn_and_spreads_out_what_is_left_of_the_match() {
    for (settings, millis) in [
        (&[][..], 4480),
        (&[("timeout_turn", "1000")], 880),
        (&[("timeout_turn", "0")], 0),
        (
            &[("timeout_turn", "1000"), ("time_left", "2147483647")],
            880,
        ),
        (&[("timeout_turn", "1000"), ("time_left", "4000")], 160),
        (&[("time_left", "-5")], 0),
        (&[("timeout_match", "0"), ("time_left", "0")], 4480),
    ] {
        let mut limits = Limits::default();
        settings
            .iter()
            .for_each(|(key, value)| limits.set(key, value));
        let time = limits.allowance().unwrap().time;
        assert_eq!(time, Duration::from_millis(millis), "{settings:?}");
    }
}

#[test]
fn a_line_is_answered_before_anything_more_is_read() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    for line in ["START 15\r", "START 15\n", "START 15\r\n"] {
        let (input, mut output) = (line.as_bytes().chain(Silence), Vec::new());
        session::run(Engine::new(Player::Bot(Level::Hard), 1), input, &mut output).unwrap_err();
        assert_eq!(output, b"OK\n", "{line:?}");
    }
}

#[test]
fn takeback_and_restart_free_the_cells() {
    let answers = answers(format!(
        "START 15\n{FOUR}TAKEBACK 2,7\nTURN 14,14\nRESTART\nBEGIN\n"
    ));
    assert_eq!(answers[..5], ["OK", "2,7", "OK", "2,7", "OK"]);
    assert!(
        point(&answers[5])
            .iter()
            .all(|middle| (6..=8).contains(middle))
    );
}

#[test]
fn bad_arguments_are_explained() {
    let problem = |arguments: &[&str]| engine_for(arguments).err();
    assert_eq!(problem(&["easy", "7"]), None);
    assert_eq!(problem(&["best"]).unwrap(), "`best` is not a level");
    assert_eq!(
        problem(&["hard", "x"]).unwrap(),
        "the seed `x` is not a whole number"
    );
    assert_eq!(problem(&["hard", "1", "2"]).unwrap(), "too many arguments");
}

//! Exactly five, and Swap2 between people.

use serde_json::json;
use tic_tests::*;

use super::{ADDED, OPENING};

/// The starter plays `cells`, and the other player far from them and from each other.
fn play_unopposed(game: Game<'_>, cells: &[Cell]) {
    for (turn, &cell) in (0..).zip(cells) {
        game.place("alice", cell).unwrap();
        if game.text("winner") == "none" {
            let aside = (14 - turn / 7 * 2, turn % 7 * 2);
            game.place("bob", aside).unwrap();
        }
    }
}

#[test]
fn six_in_a_row_wins_only_in_freestyle_and_exact_play_goes_on() {
    const SIX: [Cell; 6] = [(5, 0), (5, 1), (5, 2), (5, 4), (5, 5), (5, 3)];
    const FOUR_ABOVE_THE_GAP: [Cell; 4] = [(1, 3), (2, 3), (3, 3), (4, 3)];
    let arena = Arena::deploy();
    let start = |rule| arena.accepted(Terms::new("alice", "bob").board(15, 5).rule(rule));
    let [freestyle, exact, crossed] = ["freestyle", "exact", "exact"].map(start);

    play_unopposed(freestyle, &SIX);
    assert_eq!(freestyle.text("winner"), "alice");
    play_unopposed(exact, &SIX);
    assert_fields(&exact.row(), json!({"winner": "none", "turn": "alice"}));
    exact.place_all(&[(9, 0), (14, 1), (9, 1), (14, 3)]);
    assert_fields(&exact.row(), json!({"winner": "bob", "reason": "line"}));
    play_unopposed(crossed, &[&FOUR_ABOVE_THE_GAP[..], &SIX].concat());
    assert_fields(&crossed.row(), json!({"winner": "alice", "move_count": 19}));
}

#[test]
fn every_way_through_swap2_gives_the_stones_and_the_turn_to_the_right_player() {
    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 0}));
    for (starter, seats) in [("host", [1, 2]), ("challenger", [2, 1])] {
        let [opener, responder] = seats.map(|seat| ["alice", "bob"][seat - 1]);
        for (first, second, opener_holds_x) in [
            ("x", "", false),
            ("o", "", true),
            ("add", "x", true),
            ("add", "o", false),
        ] {
            println!("{opener} opens, then {first} {second}");
            let game = arena.accepted(Terms::new("alice", "bob").tournament().starter(starter));
            let mut stones = OPENING.to_vec();
            for cell in OPENING {
                game.place(opener, cell).unwrap();
            }
            assert_fields(&game.row(), json!({"stage": "choosing", "turn": responder}));
            game.choose(responder, first).unwrap();
            if first == "add" {
                for cell in ADDED {
                    game.place(responder, cell).unwrap();
                }
                stones.extend(ADDED);
                assert_fields(&game.row(), json!({"stage": "choosing", "turn": opener}));
                game.choose(opener, second).unwrap();
            }

            let [x, o] = if opener_holds_x {
                seats
            } else {
                [seats[1], seats[0]]
            };
            let name = |seat: usize| ["alice", "bob"][seat - 1];
            let settled = json!({
                "opener": seats[0], "starter": x, "first_choice": first, "second_choice": second,
            });
            assert_fields(&game.row(), settled.clone());
            assert_fields(&game.row(), json!({"stage": "placing", "turn": name(o)}));
            let mut board = vec![0; 225];
            for (&(row, column), owner) in stones.iter().zip([x, o].iter().cycle()) {
                board[usize::from(row * 15 + column)] = *owner as u8;
            }
            assert_eq!(game.board(), board);

            let rest = [ADDED[0], ADDED[1], (0, 4), (7, 10), (0, 6), (7, 11)];
            let logged = arena.logged(&game.place_all(&rest[stones.len() - 3..]));
            assert_fields(&logged, settled);
            assert_fields(&logged, json!({"winner": name(x), "payout": "paid"}));
        }
    }
}

#[test]
fn swap2_refuses_a_stone_or_a_choice_that_is_not_due() {
    const NO_CHOICE: &str = "no Swap2 choice is due";
    const CHOICE_DUE: &str = "a Swap2 choice is due: use choose";
    const BAD_CHOICE: &str = "choice must be x or o, or add after three stones";
    const NOT_YOURS: &str = "it is not your turn";
    let arena = Arena::deploy();
    super::under_way(&arena)
        .choose("alice", "x")
        .refused(NO_CHOICE);

    let game = arena.accepted(Terms::new("alice", "bob").tournament());
    game.place("alice", OPENING[0]).unwrap();
    game.place("bob", (1, 1)).refused(NOT_YOURS);
    game.choose("alice", "x").refused(NO_CHOICE);
    game.place("alice", OPENING[0]).refused("the cell is taken");
    game.place_all(&OPENING[1..]);

    game.place("bob", (1, 1)).refused(CHOICE_DUE);
    game.play("bob", (1, 1)).refused(CHOICE_DUE);
    game.place("alice", (1, 1)).refused(NOT_YOURS);
    game.choose("alice", "x").refused(NOT_YOURS);
    game.choose("carol", "x")
        .refused("you are not a player in this game");
    for word in ["", "black"] {
        game.choose("bob", word).refused(BAD_CHOICE);
    }
    game.choose("bob", "add").unwrap();
    game.choose("bob", "add").refused(NO_CHOICE);
    game.place_all(&ADDED);

    game.place("alice", (1, 1)).refused(CHOICE_DUE);
    game.choose("alice", "add").refused(BAD_CHOICE);
    game.choose("alice", "o").unwrap();
    game.choose("alice", "x").refused(NO_CHOICE);
}

#[test]
fn the_openers_three_stones_do_not_put_a_match_under_way_but_a_choice_does() {
    let arena = Arena::deploy();
    for (choice, outcome) in [(None, "aborted"), (Some("o"), "win")] {
        let game = arena.accepted(Terms::new("alice", "bob").tournament());
        game.place_all(&OPENING);
        if let Some(choice) = choice {
            game.choose("bob", choice).unwrap();
        }
        let resigned = game.act("resign", "bob").unwrap();
        assert_eq!(arena.result(&resigned)["outcome"], outcome);
    }
}

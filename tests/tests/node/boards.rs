//! `newgame`: boards, win lengths and what else a host may choose.

use serde_json::json;
use tic_tests::*;

#[test]
fn newgame_refuses_settings_out_of_range() {
    let arena = Arena::deploy();
    let people = Setup::new("alice", "bob");
    let against_bot = Setup::new("alice", &arena.contract);
    for (setup, message) in [
        (people.board(2, 2), "size must be 3 to 20"),
        (people.board(21, 5), "size must be 3 to 20"),
        (people.board(5, 2), "win_length must be from 3 up to size"),
        (people.board(5, 6), "win_length must be from 3 up to size"),
        (people.clock(29), "move_seconds must be 30 to 604800"),
        (people.clock(604_801), "move_seconds must be 30 to 604800"),
        (
            people.level("easy"),
            "bot_level must be empty between people",
        ),
        (
            Setup::open_seat("alice").level("random"),
            "bot_level must be empty between people",
        ),
        (
            against_bot.level("genius"),
            "bot_level must be random, easy, medium, hard or master",
        ),
        (
            Setup::new("alice", "nobody"),
            "the challenger's account does not exist",
        ),
        (
            Setup::new("alice", "alice"),
            "you cannot play against yourself",
        ),
        (
            Setup::open_seat("none"),
            "none, draw and the game's own account cannot play",
        ),
    ] {
        arena.try_new_game(setup).refused(message);
    }
    for seconds in [30, 604_800] {
        assert_eq!(
            arena.new_game(people.clock(seconds)).row()["move_seconds"],
            seconds
        );
    }
    assert_eq!(arena.new_game(against_bot).text("bot_level"), "random");
}

#[test]
fn every_size_is_won_by_a_line_as_long_as_the_board() {
    let arena = Arena::deploy();
    for size in 3..=20 {
        let game = arena.new_game(Setup::new("alice", "bob").board(size, size));
        game.answer(HOST_STARTS);
        let last = u16::from(size) - 1;
        let all_but_one: Vec<_> = (0..last)
            .flat_map(|at| [("alice", (at, last - at)), ("bob", (last, at + 1))])
            .map(|(player, cell)| game.move_action(player, cell))
            .collect();
        arena.chain.transact(&all_but_one).unwrap();

        game.play("alice", (last + 1, 0))
            .refused("the row is off the board");
        game.play("alice", (0, last + 1))
            .refused("the column is off the board");
        let result = arena.result(&game.play("alice", (last, 0)).unwrap());
        let board = hex::encode(game.board());
        assert_fields(
            &result,
            json!({"winner": "alice", "size": size, "board": board}),
        );
        assert_eq!(game.board().len(), usize::from(size).pow(2));
        game.close().unwrap();
    }
}

#[test]
fn a_longer_line_wins_but_one_that_wraps_round_the_edge_does_not() {
    let arena = Arena::deploy();
    let game = arena.new_game(Setup::new("alice", "bob").board(15, 5));
    game.answer(HOST_STARTS);
    let gapped = [(7, 0), (7, 1), (7, 2), (7, 4), (7, 5)];
    let wrapped = [(0, 12), (0, 13), (0, 14), (1, 0), (1, 1)];
    let moves: Vec<_> = gapped
        .into_iter()
        .zip(wrapped)
        .flat_map(<[Cell; 2]>::from)
        .collect();
    game.play_in_turn(&moves);
    assert_eq!(game.text("winner"), "none");

    game.play("alice", (7, 3)).unwrap();
    let row = game.row();
    assert_fields(&row, json!({"winner": "alice", "move_count": 11}));
    let order = row["moves"].as_array().unwrap();
    assert_eq!(
        order[..11],
        [105, 12, 106, 13, 107, 14, 109, 15, 110, 16, 108]
    );
}

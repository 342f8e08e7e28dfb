//! The interface of WAX's C++ tutorial, under both oracle protocols.

use serde_json::json;
use tic_tests::*;

#[test]
fn create_stores_an_empty_game_at_the_hosts_cost_and_asks_for_the_toss() {
    for arena in Arena::under_each_protocol() {
        let trace = arena.try_create("alice", "bob").unwrap();
        let game = arena.created_by(&trace);

        assert!(game.id > 4_294_967_295);
        let row = game.row();
        let start = json!({
            "id": game.id.to_string(), "challenger": "bob", "host": "alice",
            "turn": "none", "winner": "none", "board": "000000000000000000",
        });
        let fields = row.as_object().unwrap().keys();
        assert!(fields.take(6).eq(start.as_object().unwrap().keys()));
        assert_fields(&row, start);
        assert_fields(
            &row,
            json!({"size": 3, "win_length": 3, "move_seconds": 86_400, "bot_level": ""}),
        );
        assert_eq!(arena.raw_rows(&game.query())[0].payer, "alice");
        assert_eq!(trace.ram_delta("bob"), 0);
        assert_eq!(summary(&trace), ["create", "requestrand"]);
        assert_eq!(game.latest_request().assoc_id, game.id);
    }
}

#[test]
fn create_refuses_opponents_who_cannot_play() {
    for arena in Arena::under_each_protocol() {
        for missing in ["nobody", ""] {
            arena
                .try_create("alice", missing)
                .refused("the challenger's account does not exist");
        }
        arena
            .try_create("alice", "alice")
            .refused("you cannot play against yourself");
        for (host, challenger) in [
            ("alice", "none"),
            ("alice", "draw"),
            ("none", "bob"),
            ("draw", "bob"),
            (&arena.contract, "bob"),
        ] {
            arena
                .try_create(host, challenger)
                .refused("none, draw and the game's own account cannot play");
        }
    }
}

#[test]
fn ids_count_up_and_are_never_reused() {
    let arena = Arena::deploy();
    let first = arena.create("alice", "bob");
    let second = arena.create("alice", "bob");
    second.close().unwrap();
    first.close().unwrap();
    let third = arena.create("alice", "bob");
    assert_eq!([second.id, third.id], [first.id + 1, first.id + 2]);
}

#[test]
fn the_winning_move_pays_ten_tic() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.answer(HOST_STARTS);
        let first = game.play("alice", STARTER_WINS[0]).unwrap();
        assert_eq!(summary(&first), ["move"]);
        assert_fields(
            &game.row(),
            json!({"board": "010000000000000000", "turn": "bob", "winner": "none"}),
        );

        let last = game.play_in_turn(&STARTER_WINS[1..]);
        assert_fields(
            &game.row(),
            json!({
                "board": "010101020200000000", "turn": "bob", "winner": "alice", "reason": "line",
                "move_count": 5, "moves": [0, 3, 1, 4, 2, 0, 0, 0, 0],
                "reward": "10.0000 TIC", "payout": "paid",
            }),
        );
        assert_eq!(
            arena.result(&last),
            json!({
                "game_id": game.id.to_string(), "round": 1, "host": "alice", "challenger": "bob",
                "outcome": "win", "winner": "alice", "reason": "line", "reward": "10.0000 TIC",
                "payout": "paid", "size": 3, "board": "010101020200000000",
            })
        );
        let transfer = last.calls(&arena.token, "transfer")[0];
        assert!(transfer.inline);
        assert_eq!(
            transfer.data,
            json!({
                "from": arena.contract, "to": "alice", "quantity": "10.0000 TIC",
                "memo": format!("win in game {}, round 1", game.id),
            })
        );
        assert_eq!(arena.balance("alice"), "10.0000 TIC");
        assert_eq!(arena.balance("bob"), "no row");
        assert_eq!(arena.balance(&arena.contract), "999990.0000 TIC");
    }
}

#[test]
fn the_challenger_plays_o_and_can_win() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.answer(CHALLENGER_STARTS);
        game.play_in_turn(&STARTER_WINS);
        assert_fields(
            &game.row(),
            json!({"board": "020202010100000000", "turn": "alice", "winner": "bob", "starter": 2}),
        );
        assert_eq!(arena.balance("bob"), "10.0000 TIC");
    }
}

#[test]
fn every_row_column_and_diagonal_wins() {
    let arena = Arena::deploy();
    let game = arena.tossed("alice", "bob");
    let rows = (0..3).map(|row| [(row, 0), (row, 1), (row, 2)]);
    let columns = (0..3).map(|column| [(0, column), (1, column), (2, column)]);
    let diagonals = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]];
    for line in rows.chain(columns).chain(diagonals) {
        let spare: Vec<_> = NOBODY_WINS
            .iter()
            .filter(|cell| !line.contains(cell))
            .collect();
        game.play_in_turn(&[line[0], *spare[0], line[2], *spare[1], line[1]]);
        assert_eq!(game.text("winner"), "alice", "{line:?}");
        game.act("restart", "bob").unwrap();
    }
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_move_makes_a_line() {
    for arena in Arena::under_each_protocol() {
        let game = arena.tossed("alice", "bob");
        let last = game.play_in_turn(&NOBODY_WINS);
        assert_fields(
            &game.row(),
            json!({"winner": "draw", "reason": "full", "turn": "bob"}),
        );
        assert_only_logs(&last, "move");
        assert_fields(
            &arena.result(&last),
            json!({"outcome": "draw", "winner": "draw", "reward": "0.0000 TIC", "payout": ""}),
        );
        assert_eq!([arena.score("alice"), arena.score("bob")], [[0, 0, 1]; 2]);

        game.act("restart", "alice").unwrap();
        game.play_in_turn(&[
            (0, 0),
            (0, 1),
            (0, 2),
            (1, 0),
            (1, 1),
            (1, 2),
            (2, 1),
            (2, 0),
        ]);
        game.play("alice", (2, 2)).unwrap();
        assert_fields(&game.row(), json!({"winner": "alice", "reason": "line"}));
    }
}

#[test]
fn move_refuses_with_the_cause() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.play("alice", (0, 0))
            .refused("the toss has not landed");
        game.answer(HOST_STARTS);
        game.play("bob", (0, 0)).refused("it is not your turn");
        game.play("carol", (0, 0))
            .refused("you are not a player in this game");
        // Counted row by row, some of these would land on the board.
        for cell in [(0, 5), (0, 3), (1, 256), (2, u16::MAX)] {
            game.play("alice", cell)
                .refused("the column is off the board");
        }
        for cell in [(3, 0), (256, 0), (21_846, 0), (u16::MAX, 2)] {
            game.play("alice", cell).refused("the row is off the board");
        }
        game.play_in_turn(&STARTER_WINS[..2]);
        for &cell in &STARTER_WINS[..2] {
            game.play("alice", cell).refused("the cell is taken");
        }
        game.play_in_turn(&STARTER_WINS[2..]);
        game.play("bob", (1, 2)).refused("the round is over");
    }
}

#[test]
fn restart_empties_the_board_and_the_host_starts_without_a_toss() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.act("restart", "alice")
            .refused("the toss has not landed");
        game.answer(CHALLENGER_STARTS);
        game.act("restart", "carol")
            .refused("you are not a player in this game");

        for (round, by) in [(2, "bob"), (3, "alice")] {
            game.play_in_turn(&STARTER_WINS);
            assert_eq!(summary(&game.act("restart", by).unwrap()), ["restart"]);
            assert_fields(
                &game.row(),
                json!({
                    "board": "000000000000000000", "winner": "none", "turn": "alice",
                    "round": round, "move_count": 0, "reason": "", "payout": "",
                    "reward": "0.0000 TIC",
                }),
            );
        }
    }
}

#[test]
fn a_game_declined_before_its_toss_cannot_be_restarted() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.act("resign", "bob").unwrap();
        game.answer(HOST_STARTS);
        game.act("restart", "alice")
            .refused("this game ended before its toss: it can only be closed");
        game.close().unwrap();
    }
}

#[test]
fn a_round_that_never_got_under_way_keeps_its_starter() {
    for arena in Arena::under_each_protocol() {
        let game = arena.create("alice", "bob");
        game.answer(CHALLENGER_STARTS);
        game.act("restart", "alice").unwrap();
        assert_eq!(game.text("turn"), "bob");

        game.play("bob", (1, 1)).unwrap();
        game.act("restart", "alice").unwrap();
        assert_eq!(game.text("turn"), "bob");

        game.act("resign", "alice").unwrap();
        game.act("restart", "alice").unwrap();
        assert_eq!(game.text("turn"), "bob");
    }
}

#[test]
fn close_removes_the_game_and_refunds_its_ram() {
    for arena in Arena::under_each_protocol() {
        // It outlives the other game, and keeps the table's header and alice's record in place.
        arena.create("alice", "carol");
        let before = arena.ram_usage("alice");
        let (game, _) = arena.won("alice", "bob");
        assert!(arena.ram_usage("alice") > before);

        assert_eq!(summary(&game.close().unwrap()), ["close"]);
        assert!(!game.exists());
        assert_eq!(arena.ram_usage("alice"), before);
    }
}

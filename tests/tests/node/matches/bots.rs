//! Matches against the bot.

use std::collections::BTreeSet;

use serde_json::json;
use tic::{Pause, Trace};
use tic_rules::{Board, Level, Mark, Shape, bot};
use tic_tests::*;

use super::OPENING;

fn free_cell(game: Game<'_>) -> Cell {
    let size = number(&game.row()["size"]) as u16;
    let cell = game.board().iter().position(|&cell| cell == 0).unwrap() as u16;
    (cell / size, cell % size)
}

/// Alice makes `choices` while they are due and fills the board from the top. Returns every trace.
fn play_out(game: Game<'_>, choices: [&str; 2]) -> Vec<Trace> {
    let mut traces = Vec::new();
    while game.text("stage") != "over" {
        let row = game.row();
        assert_eq!(row["turn"], "alice", "the bot has taken its whole turn");
        let pushed = match row["stage"] == "choosing" {
            true => game.choose("alice", choices[usize::from(row["move_count"] == 5)]),
            false => game.place("alice", free_cell(game)),
        };
        traces.push(pushed.unwrap());
    }
    traces
}

#[test]
fn every_level_plays_exact_swap2_from_either_side_without_the_oracle() {
    let arena = Arena::deploy();
    let bot = arena.contract.as_str();
    arena.oracle.set_pause(Pause::Contract).unwrap();
    for level in ["random", "easy", "medium", "hard", "master"] {
        for (starter, choices) in [
            ("host", ["", "x"]),
            ("challenger", ["x", ""]),
            ("challenger", ["o", ""]),
            ("challenger", ["add", ""]),
        ] {
            println!("{level}: {starter} opens, alice says {choices:?}");
            let terms = Terms::new("alice", bot).tournament().level(level);
            let offered = arena.try_offer(terms.starter(starter)).unwrap();
            let game = arena.created_by(&offered);
            let opened = if starter == "host" { 0 } else { 3 };
            assert_eq!(game.bot_moves(&offered).len(), opened);

            let mut traces = vec![offered];
            traces.extend(play_out(game, choices));
            let logged = arena.logged(traces.last().unwrap());
            assert_eq!(logged["reason"], "line");

            // Whoever made them, the traces hold every stone and every choice, in order.
            let actions = || traces.iter().flat_map(|trace| &trace.actions);
            let stones = actions().filter(|action| ["move", "play"].contains(&&*action.name));
            let cells =
                stones.map(|stone| number(&stone.data["row"]) * 15 + number(&stone.data["column"]));
            assert_eq!(json!(Vec::from_iter(cells)), logged["moves"]);
            let chosen = actions().filter(|action| action.name == "choose");
            let stored = [&logged["first_choice"], &logged["second_choice"]];
            assert!(
                chosen
                    .map(|action| &action.data["choice"])
                    .eq(stored.into_iter().filter(|choice| *choice != ""))
            );
            game.close().unwrap();
        }
    }
}

#[test]
fn a_bots_choice_puts_the_match_under_way() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", &arena.contract).tournament();
    let game = arena.offer(terms.level("medium"));
    game.place_all(&OPENING);
    game.act("abort", "alice")
        .refused("the round is under way: it is too late to abort");
}

#[test]
fn a_match_without_a_toss_varies_with_its_transaction() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", &arena.contract).board(15, 5);
    let boards = [(); 6].map(|()| arena.offer(terms.level("random").starter("challenger")));
    assert!(BTreeSet::from(boards.map(|game| game.board())).len() > 1);
}

#[test]
fn the_classic_bot_takes_oracle_values_in_a_match_under_the_released_limits() {
    for arena in Arena::under_each_protocol() {
        let terms = Terms::new("alice", &arena.contract);
        let charged = || number(&arena.player("alice")["requests_today"]);
        let game = arena.offer(terms);
        assert_eq!(charged(), 4);
        let moved = game.place("alice", (1, 1)).unwrap();
        assert_eq!(summary(&moved), ["play", "requestrand"]);
        assert_fields(
            &game.row(),
            json!({"stage": "waiting", "bot_level": "random"}),
        );
        assert_eq!(game.bot_moves(&game.answer(HOST_STARTS)).len(), 1);
        game.act("resign", "alice").unwrap();
        assert_eq!(charged(), 1, "what was not sent is given back");

        let opened = arena.offer(terms.starter("challenger"));
        assert_eq!(opened.bot_moves(&opened.answer(HOST_STARTS)).len(), 1);
        assert_eq!(charged(), 6);
        arena.configure(json!({"requests_per_player": 9}));
        for starter in ["host", "toss"] {
            arena
                .try_offer(terms.starter(starter))
                .refused("this would pass your limit of 9 oracle requests a day");
        }
    }
}

#[test]
fn above_3x3_a_bot_accepts_a_draw_once_half_the_cells_are_taken() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", &arena.contract).level("hard");
    // On so small a board neither side makes four in four stones: the bot blocks, and so does she.
    let game = arena.offer(terms.board(4, 4));
    for seed in 0..4 {
        game.act("offerdraw", "alice")
            .refused("the bot accepts a draw once half the cells are taken");
        let mut board = game.board();
        let board = Board::new(Shape::new(4, 4).unwrap(), &mut board).unwrap();
        let cell = bot::choose(Level::Hard, &board, Mark::X, seed).unwrap();
        game.place("alice", (cell / 4, cell % 4)).unwrap();
    }
    let result = arena.result(&game.act("offerdraw", "alice").unwrap());
    assert_fields(&result, json!({"outcome": "draw", "reason": "agreed"}));

    let small = arena.offer(terms);
    for _ in 0..2 {
        small.place("alice", free_cell(small)).unwrap();
    }
    small
        .act("offerdraw", "alice")
        .refused("the bot takes no draw offers");
}

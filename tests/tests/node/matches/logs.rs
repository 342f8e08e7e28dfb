//! `loggame`: what it holds, and who hears of it.

use serde_json::json;
use tic::Trace;
use tic_tests::*;

fn hearers(trace: &Trace) -> Vec<&str> {
    let notices = trace
        .actions
        .iter()
        .filter(|action| action.is_notification());
    let logs = notices.filter(|notice| notice.name == "loggame");
    logs.map(|log| log.receiver.as_str()).collect()
}

#[test]
fn a_match_is_logged_whole_between_its_result_and_its_payment() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob").rule("exact").clocks(600, 10, 90);
    let game = arena.accepted(terms.starter("challenger").rated());
    let win = game.place_all(&STARTER_WINS);
    assert_eq!(
        summary(&win)[..6],
        [
            "play",
            "logresult",
            "loggame",
            "loggame>alice",
            "loggame>bob",
            "transfer"
        ]
    );
    assert_eq!(
        arena.logged(&win),
        json!({
            "game_id": game.id.to_string(), "round": 1, "host": "alice", "challenger": "bob",
            "is_match": 1, "size": 3, "win_length": 3, "rule": "exact", "opening": "free",
            "first": "challenger", "clock_seconds": 600, "increment_seconds": 10,
            "move_seconds": 90, "bot_level": "", "rated": 1, "opener": 2, "starter": 2,
            "first_choice": "", "second_choice": "", "outcome": "win", "winner": "bob",
            "reason": "line", "reward": "10.0000 TIC", "payout": "paid", "rating_change": -16,
            "ladder_change": 0, "host_entered": 1, "challenger_entered": 1,
            "moves": [0, 3, 1, 4, 2],
        })
    );
    for log in ["logresult", "loggame"] {
        assert!(win.calls(&arena.contract, log)[0].authorization.is_empty());
    }
}

#[test]
fn each_round_of_a_released_kind_of_game_is_logged() {
    let arena = Arena::deploy();
    let game = arena.under_way("alice", "bob");
    assert_fields(
        &arena.logged(&game.act("restart", "bob").unwrap()),
        json!({
            "round": 1, "is_match": 0, "rule": "freestyle", "opening": "free", "first": "toss",
            "clock_seconds": 0, "move_seconds": HOUR, "rated": 1, "opener": 1, "starter": 1,
            "winner": "alice", "reason": "resigned", "rating_change": 16, "moves": [0, 3],
        }),
    );
    game.play("alice", (2, 2)).unwrap();
    assert_fields(
        &arena.logged(&game.close().unwrap()),
        json!({"round": 2, "outcome": "aborted", "rating_change": 0, "moves": [8]}),
    );
    let never_joined = arena.new_game(Setup::open_seat("alice"));
    assert_eq!(
        summary(&never_joined.close().unwrap()),
        ["close", "logresult"]
    );
}

#[test]
fn only_a_player_who_entered_the_round_and_has_no_contract_is_notified() {
    let arena = Arena::deploy();
    let never_came = arena.tossed("alice", "bob").close().unwrap();
    assert_eq!(hearers(&never_came), ["alice"]);
    let accepted = arena.accepted(Terms::new("alice", "bob"));
    assert_eq!(
        hearers(&accepted.act("abort", "alice").unwrap()),
        ["alice", "bob"]
    );

    let against_bot = arena.offer(Terms::new("alice", &arena.contract).level("easy"));
    assert_eq!(
        hearers(&against_bot.act("abort", "alice").unwrap()),
        ["alice"]
    );

    let seat = arena.offer(Terms::open_seat("alice"));
    seat.act("accept", "bob").unwrap();
    assert_eq!(
        hearers(&seat.act("abort", "bob").unwrap()),
        ["alice", "bob"]
    );

    // What counts is the contract that the account has when the log runs.
    let turncoat = arena.unused_name("turncoat");
    arena.chain.create_account(&turncoat, 200_000).unwrap();
    let game = arena.accepted(Terms::new(&turncoat, "bob"));
    let probe = probe_contract(&arena.artifacts);
    arena.chain.set_contract(&turncoat, &probe).unwrap();
    assert_eq!(hearers(&game.act("abort", "bob").unwrap()), ["bob"]);
}

#[test]
fn one_sweep_logs_a_hundred_large_games() {
    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 0}));
    let first = number(&arena.ledger()["next_id"]);
    let ids = Vec::from_iter(first..first + 100);
    for game in ids.iter().map(|&id| arena.game(id)) {
        let terms = Terms::new("alice", "bob").board(20, 5);
        let start = [
            arena.action("offer", "alice", json!(terms)),
            game.action("accept", "bob"),
            game.move_action("alice", (0, 0)),
            game.move_action("bob", (1, 1)),
        ];
        arena.chain.transact(&start).unwrap();
    }
    arena.skip(2 * DAY);
    let swept = arena.sweep(&ids).unwrap();
    assert_eq!(hearers(&swept), ["alice", "bob"].repeat(100));
}

//! The limits on rewards, oracle requests and stored games.

use serde_json::json;
use tic_tests::*;

#[test]
fn restarting_and_winning_in_one_transaction_earns_no_more_than_the_daily_limit() {
    let arena = Arena::deploy();
    arena.configure(json!({"wins_per_player": 3}));
    let game = arena.tossed("alice", "bob");
    let moves = STARTER_WINS
        .into_iter()
        .zip(["alice", "bob"].into_iter().cycle());
    let mut round: Vec<_> = moves.map(|(cell, by)| game.move_action(by, cell)).collect();
    round.push(game.action("restart", "alice"));

    let trace = arena.chain.transact(&vec![round; 5].concat()).unwrap();
    let results = arena.results(&trace);
    assert_eq!(results.len(), 5);
    assert!(results[..3].iter().all(|result| result["payout"] == "paid"));
    for result in &results[3..] {
        assert_fields(
            result,
            json!({"winner": "alice", "reward": "0.0000 TIC", "payout": "playerlimit"}),
        );
    }
    assert_eq!(arena.balance("alice"), "30.0000 TIC");
    assert_fields(
        &arena.player("alice"),
        json!({"wins": 5, "owed": "0.0000 TIC"}),
    );
}

#[test]
fn paid_and_owed_add_up_to_what_the_daily_limits_let_players_earn() {
    let arena = Arena::deploy();
    arena.configure(json!({"wins_per_player": 2, "wins_per_day": 3}));
    arena.set_treasury("25.0000 TIC");
    let payouts = |winners: &[&str]| -> Vec<_> {
        winners
            .iter()
            .map(|winner| arena.won(winner, "dave").0.text("payout"))
            .collect()
    };

    assert_eq!(
        payouts(&["alice", "alice", "alice", "bob", "bob", "carol"]),
        [
            "paid",
            "paid",
            "playerlimit",
            "owed",
            "dailylimit",
            "dailylimit"
        ]
    );
    assert_eq!(arena.score("carol"), [1, 0, 0]);
    arena.claim("bob").unwrap();
    arena.skip_to_midnight();
    assert_eq!(payouts(&["alice", "carol"]), ["owed", "owed"]);

    for (player, earned) in [("alice", 30_0000), ("bob", 10_0000), ("carol", 10_0000)] {
        let held = arena
            .chain
            .node()
            .balance(&arena.token, player, "TIC")
            .unwrap();
        let paid = held.map_or(0, |held| units(&json!(held)));
        assert_eq!(
            paid + units(&arena.player(player)["owed"]),
            earned,
            "{player}"
        );
    }
    assert_fields(
        &arena.ledger(),
        json!({"paid": "25.0000 TIC", "owed": "25.0000 TIC"}),
    );
}

#[test]
fn a_limit_of_zero_is_no_limit() {
    let arena = Arena::deploy();
    arena.configure(json!({
        "wins_per_player": 0, "wins_per_day": 0, "requests_per_player": 0, "requests_per_day": 0,
        "games_per_host": 0, "games_in_all": 0,
    }));
    assert_eq!(arena.won("alice", "bob").0.text("payout"), "paid");
}

#[test]
fn whoever_starts_a_round_is_charged_its_worst_case_until_it_ends() {
    let arena = Arena::deploy();
    let charged = |player| number(&arena.player(player)["requests_today"]);

    let classic = arena.tossed("alice", &arena.contract);
    assert_eq!(charged("alice"), 5, "the toss and four replies");
    classic.act("restart", "alice").unwrap();
    assert_eq!(charged("alice"), 5, "four given back, and four more");
    classic.play("alice", (1, 1)).unwrap();
    classic.act("resign", "alice").unwrap();
    assert_eq!(charged("alice"), 2, "what was sent stays charged");

    arena.new_game(Setup::new("bob", &arena.contract).level("hard"));
    assert_eq!(charged("bob"), 1);

    let seat = arena.new_game(Setup::open_seat("carol"));
    seat.act("join", "dave").unwrap();
    seat.answer(HOST_STARTS);
    seat.act("restart", "carol").unwrap();
    assert_eq!([charged("carol"), charged("dave")], [0, 1]);
    assert_eq!(arena.ledger()["requests_today"], 4);
}

#[test]
fn spent_request_limits_refuse_new_rounds_until_midnight_but_stop_none_halfway() {
    const OWN_LIMIT: &str = "this would pass your limit of 6 oracle requests a day";
    const GAMES_LIMIT: &str = "this would pass the game's limit of 7 oracle requests a day";
    let arena = Arena::deploy();
    arena.configure(json!({"requests_per_player": 6, "requests_per_day": 7}));

    let classic = arena.tossed("alice", &arena.contract);
    arena
        .try_create("alice", &arena.contract)
        .refused(OWN_LIMIT);
    let between_people = arena.tossed("alice", "bob");
    arena.try_create("alice", "bob").refused(OWN_LIMIT);
    let lost = arena.create("bob", "carol");
    arena.try_create("carol", "bob").refused(GAMES_LIMIT);
    let seat = arena.new_game(Setup::open_seat("carol"));
    seat.act("join", "dave").refused(GAMES_LIMIT);

    classic.play("alice", (1, 1)).unwrap();
    classic.answer(HOST_STARTS);
    classic.act("restart", "alice").refused(OWN_LIMIT);
    between_people.act("restart", "alice").unwrap();
    arena.skip(600);
    lost.act("retryrand", "bob").unwrap();

    arena.skip_to_midnight();
    arena.create("alice", &arena.contract);
    seat.act("join", "dave").unwrap();
}

#[test]
fn retries_cannot_spend_the_games_oracle_credit_without_limit() {
    let arena = Arena::deploy();
    arena.configure(json!({"requests_per_player": 1, "oracle_wait_seconds": 30}));
    let game = arena.create("alice", "bob");
    let retry = || {
        arena.skip(30);
        game.act("retryrand", "alice")
    };
    for _ in 0..3 {
        retry().unwrap();
    }
    retry().refused("this would pass your limit of 1 oracle requests a day");
    game.close().unwrap();
}

#[test]
fn a_host_stores_ten_games_at_most() {
    let arena = Arena::deploy();
    // Neighbours in the host index, who must not be counted.
    arena.create("alice", "bob");
    arena.create("carol", "bob");
    let games = [(); 10].map(|()| arena.create("bob", "alice"));
    for eleventh in [
        arena.try_create("bob", "alice"),
        arena.try_new_game(Setup::open_seat("bob")),
    ] {
        eleventh.refused("you host the limit of 10 games: close one");
    }
    games[4].close().unwrap();
    arena.create("bob", "alice");
}

#[test]
fn a_table_full_of_dead_games_never_needs_the_operator() {
    let arena = Arena::deploy();
    arena.configure(json!({"games_in_all": 2}));
    let dead = [
        arena.create("alice", "bob").id,
        arena.new_game(Setup::open_seat("bob")).id,
    ];
    arena
        .try_create("dave", "carol")
        .refused("the limit of 2 stored games is reached: sweep dead ones");

    arena.skip(DAY);
    arena.sweep(&dead).unwrap();
    arena.create("dave", "carol");
}

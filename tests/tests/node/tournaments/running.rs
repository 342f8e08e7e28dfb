use super::*;
use tic::PlayKey;

#[test]
fn a_swiss_runs_from_fees_to_prizes_with_a_no_show() {
    let club = Club::open();
    club.fund(&PLAYERS);
    let terms = json!({"fee": "2.0000 TIC", "rounds": 2, "prizes": [75, 25]});
    let event = club.event(terms, &PLAYERS);
    event
        .act("advance", "bob")
        .refused("nothing is due in this tournament");

    let games = event.next_set();
    assert_eq!(seats(&games), json!([["alice", "carol"], ["bob", "dave"]]));
    games[0].place_all(&STARTER_WINS);
    games[1].place_all(&STARTER_WINS[..1]);
    event.advance();
    assert_eq!(seconds(&event.row()["due"]), club.now() + 60);
    let deadline = games[1].deadline();
    club.skip_to(deadline + 30);
    event.advance();
    assert_eq!(seconds(&event.row()["next_set"]), deadline + 60);
    assert_eq!(
        games.iter().map(Game::exists).collect::<Vec<_>>(),
        [false, true]
    );
    let round = json!({"boards": 2, "firsts": [1, 2, 0, 0], "results": [1 + 24, 4 + 8, 0, 0]});
    assert_fields(&event.round(1), round);
    assert_eq!(number(&event.round(1)["game_ids"][1]), games[1].id);
    assert_eq!(event.column("presence")[3], "absent");

    // The forfeit was no opening, so bob opens against the better seed.
    let games = event.next_set();
    assert_eq!(seats(&games), json!([["bob", "alice"]]));
    games[0].place_all(&STARTER_WINS);
    let traces = event.advance();
    let log = json!({
        "status": "finished", "reason": "complete", "pot": "8.0000 TIC", "players": PLAYERS,
        "ranks": [2, 1, 3, 4], "points": [100, 200, 100, 0], "prizes": [20_000, 60_000, 0, 0],
    });
    let logged = &traces[0].calls(&club.account, "logend")[0].data;
    assert_fields(logged, log);
    assert_eq!(balances(&club, PLAYERS), ["10", "14", "8", "8"]);
    club.send("logend", &club.account, logged.clone())
        .refused("only the contract itself sends this log");
}

#[test]
fn a_round_robin_alternates_openers_and_forfeits_the_absent_without_a_game() {
    let club = Club::open();
    let event = club.event(
        json!({"format": "roundrobin", "rounds": 0, "games": 2}),
        &TRIO,
    );
    let games = event.next_set();
    assert_eq!(seats(&games), json!([["bob", "carol"]]));
    assert_eq!(event.row()["total_rounds"], 3);
    games[0].place_all(&STARTER_WINS);
    event.advance();
    assert_eq!(event.column("points"), json!([0, 0, 0]));

    event.act("withdraw", "carol").unwrap();
    let games = event.next_set();
    assert_eq!(seats(&games), json!([["carol", "bob"]]));
    games[0].place_all(&NOBODY_WINS);
    event.advance();
    assert_eq!(event.column("game_points"), json!([0, 150, 50]));

    // Resigning at once is a forfeit, but no absence.
    event.next_set()[0].act("resign", "bob").unwrap();
    event.advance();
    event.play_set(&["bob", "alice"]);
    assert_eq!(
        event.column("presence"),
        json!(["present", "present", "absent"])
    );
    for _ in 0..2 {
        assert_eq!(event.next_set().len(), 0);
    }
    assert_fields(&event.row(), json!({"status": "finished", "settled": 1}));
    assert_eq!(event.column("points"), json!([150, 150, 0]));
    assert_eq!(event.column("rank"), json!([1, 2, 3]));
}

#[test]
fn a_set_that_misses_its_window_ends_the_tournament_on_the_complete_sets() {
    let club = Club::open();
    club.fund(&TRIO[..2]);
    let staked = json!({"fee": ONE, "games": 4, "max_players": 2});
    let event = club.event(staked, &TRIO[..2]);
    club.skip(HOUR + WINDOW);
    event.play_set(&["bob", "alice"]);
    club.skip(60 + WINDOW + 1);
    event.advance();
    let ending = json!({"status": "finished", "reason": "missed", "sets_counted": 1, "settled": 1});
    assert_fields(&event.row(), ending);
    assert_eq!(balances(&club, ["alice", "bob"]), ["9", "11"]);

    let slow = club.event(json!({"move_seconds": DAY}), &TRIO);
    club.skip(HOUR + DAY);
    assert_eq!(slow.next_set().len(), 1);
}

#[test]
fn a_set_that_only_some_boards_began_is_not_counted_and_its_games_are_still_closed() {
    let club = Club::open();
    let crowd = club.new_accounts(36);
    let crowd: Vec<_> = crowd.iter().map(String::as_str).collect();
    let event = club.event(json!({"max_players": 36}), &crowd);
    club.skip(HOUR);
    event.act("advance", "bob").unwrap();
    let started = club.game_ids(&club.table("games"));
    assert!((1..18).contains(&started.len()), "{started:?}");
    club.game(started[0]).place_all(&STARTER_WINS);
    club.skip(WINDOW + 1);
    event.advance();
    let ending = json!({"status": "cancelled", "reason": "missed", "settled": 1});
    assert_fields(&event.row(), ending);
    assert_eq!(club.ledger()["games"], 0);
}

#[test]
fn with_too_few_or_no_play_everybody_gets_their_money_back() {
    let club = Club::open();
    club.fund(&PLAYERS);
    let lonely = club.event(json!({"fee": ONE}), &["carol"]);
    let idle = club.event(json!({"fee": ONE}), &["alice", "bob"]);
    idle.pay("dave", ONE, "prize").unwrap();
    idle.next_set()[0].skip_past_deadline();
    for (event, reason) in [(lonely, "toofew"), (idle, "unplayed")] {
        event.advance();
        assert_fields(
            &event.row(),
            json!({"status": "cancelled", "reason": reason}),
        );
    }
    assert_eq!(balances(&club, PLAYERS), ["10"; 4]);
}

#[test]
fn a_changed_pairer_or_a_lost_row_ends_it() {
    let club = Club::open();
    let [stopped, robbed] = [(); 2].map(|()| club.event(json!({"rounds": 2}), &TRIO[..2]));
    robbed.play_set(&TRIO);
    stopped.play_set(&TRIO);
    let game = robbed.next_set()[0];
    game.place_all(&STARTER_WINS);
    club.set_pairer("").unwrap();
    stopped.act("advance", "bob").unwrap();
    stopped
        .act("advance", "bob")
        .refused("the game does not name this contract as its pairer");

    club.skip(DAY);
    club.sweep(&[game.id]).unwrap();
    for (event, reason) in [(stopped, "missed"), (robbed, "lost")] {
        event.advance();
        let ending = json!({"status": "finished", "reason": reason, "settled": 1});
        assert_fields(&event.row(), ending);
        assert_eq!(event.column("points"), json!([100, 0]));
    }
}

#[test]
fn play_keys_alone_take_a_staked_match_to_its_payout() {
    let club = Club::open();
    let relay = club.unused_name("relay");
    let (game, node) = (&club.contract, club.chain.node());
    club.chain
        .deploy_relay(&club.artifacts, game, &relay, 4)
        .unwrap();
    club.push("setguards", game, json!(["0.00000000 WAX", 30, relay]))
        .unwrap();
    club.fund(&TRIO[..2]);
    let event = club.event(json!({"fee": ONE}), &TRIO[..2]);
    let keys = ["alice", "bob"].map(|player| PlayKey::new(node, &relay, player));
    for key in &keys {
        let enrol = club.action("enrol", &key.owner, json!([key.owner]));
        club.chain.transact(&[enrol, key.set_key()]).unwrap();
    }
    let advance = || {
        keys[1]
            .push(&club.account, "advance", json!([event.id, "bob"]))
            .unwrap()
    };
    club.skip(HOUR);
    advance();
    let id = number(&event.round(1)["game_ids"][0]);
    keys[0]
        .push(game, "play", json!([id, "alice", 1, 0, 1, 1]))
        .unwrap();
    club.game(id).skip_past_deadline();
    advance();
    advance();
    assert_eq!(balances(&club, ["alice", "bob"]), ["11", "9"]);
}

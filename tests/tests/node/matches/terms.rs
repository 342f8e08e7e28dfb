//! What `offer` takes, and who opens.

use serde_json::json;
use tic::Pause;
use tic_tests::*;

#[test]
fn an_offer_stores_its_terms() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob").tournament().clocks(600, 10, 90);
    assert_fields(
        &arena.offer(terms.starter("challenger").rated()).row(),
        json!({
            "host": "alice", "challenger": "bob", "size": 15, "win_length": 5, "rule": "exact",
            "opening": "swap2", "first": "challenger", "clock_seconds": 600,
            "increment_seconds": 10, "move_seconds": 90, "bot_level": "", "rated": 1,
            "stage": "offered", "turn": "none", "winner": "none", "round": 1, "open_seat": 0,
            "host_ms": 600_000, "challenger_ms": 600_000, "running_since_ms": 0,
            "host_score": 0, "challenger_score": 0, "rematch_id": 0, "rematch_of": 0, "barred": "",
        }),
    );
}

#[test]
fn bad_terms_are_refused_with_the_cause() {
    const RESERVED: &str = "none, draw and the game's own account cannot play";
    const SHAPE: &str = "swap2 needs size 9 and win_length 5, or more";
    const TOTAL: &str = "clock_seconds must be 0, or 60 to 604800";
    const INCREMENT: &str = "increment_seconds must be 0 to 3600, and needs clock_seconds";
    const TURN: &str = "move_seconds must be 30 to 604800";
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob");
    let (swap2, bot) = (terms.opening("swap2"), Terms::new("alice", &arena.contract));
    #[rustfmt::skip]
    let cases = [
        (Terms::new("alice", "alice"), "you cannot play against yourself"),
        (Terms::new("alice", "nobody"), "the challenger's account does not exist"),
        (Terms::new("alice", "draw"), RESERVED),
        (Terms::new("none", "alice"), RESERVED),
        (Terms::new(&arena.contract, "alice"), RESERVED),
        (terms.board(2, 3), "size must be 3 to 20"),
        (terms.board(21, 5), "size must be 3 to 20"),
        (terms.board(4, 5), "win_length must be from 3 up to size"),
        (terms.rule(""), "rule must be freestyle or exact"),
        (terms.rule("renju"), "rule must be freestyle or exact"),
        (terms.opening(""), "opening must be free or swap2"),
        (terms.opening("pro"), "opening must be free or swap2"),
        (swap2.board(8, 5), SHAPE),
        (swap2.board(15, 4), SHAPE),
        (terms.starter(""), "starter must be toss, host or challenger"),
        (terms.starter("alice"), "starter must be toss, host or challenger"),
        (terms.clocks(59, 0, 0), TOTAL),
        (terms.clocks(604_801, 0, 0), TOTAL),
        (terms.clocks(u32::MAX.into(), 0, 0), TOTAL),
        (terms.clocks(600, 3_601, 0), INCREMENT),
        (terms.clocks(0, 1, 600), INCREMENT),
        (terms.clocks(600, 0, 29), TURN),
        (terms.clocks(0, 0, 604_801), TURN),
        (terms.clocks(0, 0, 0), "a match needs clock_seconds or move_seconds"),
        (terms.level("hard"), "bot_level must be empty between people"),
        (bot.level("grand"), "bot_level must be random, easy, medium, hard or master"),
        (bot.rated(), "a match against the bot cannot be rated"),
    ];
    for (terms, message) in cases {
        println!("{terms:?}");
        arena.try_offer(terms).refused(message);
    }
    for at_the_edge in [
        swap2.board(9, 5),
        swap2.board(20, 20),
        terms.clocks(60, 0, 30),
        terms.clocks(604_800, 3_600, 604_800),
    ] {
        arena.accepted(at_the_edge).place("alice", (2, 2)).unwrap();
    }
}

#[test]
fn only_a_toss_asks_the_oracle_and_whoever_accepts_is_charged() {
    for arena in Arena::under_each_protocol() {
        let terms = Terms::new("alice", "bob");
        let offered = arena.try_offer(terms.starter("toss")).unwrap();
        assert_eq!(summary(&offered), ["offer"]);
        let game = arena.created_by(&offered);
        let accepted = game.act("accept", "bob").unwrap();
        assert_eq!(summary(&accepted), ["accept", "requestrand"]);
        assert_fields(&game.row(), json!({"stage": "waiting", "opener": 0}));
        game.place("alice", (0, 0))
            .refused("the toss has not landed");
        game.answer(CHALLENGER_STARTS);
        let expected = json!({"stage": "placing", "turn": "bob", "opener": 2, "starter": 2});
        assert_fields(&game.row(), expected);

        arena.oracle.set_pause(Pause::Contract).unwrap();
        for (starter, opener) in [("host", "alice"), ("challenger", "bob")] {
            let game = arena.accepted(terms.starter(starter));
            let win = game.place_all(&STARTER_WINS);
            assert_eq!(arena.result(&win)["winner"], opener);
        }
        let charged = ["alice", "bob"].map(|name| number(&arena.player(name)["requests_today"]));
        assert_eq!(charged, [0, 1]);
    }
}

#[test]
fn a_lost_toss_is_retried() {
    let arena = Arena::deploy();
    let game = arena.accepted(Terms::new("alice", "bob").starter("toss"));
    arena.oracle.lose(&game.latest_request()).unwrap();
    arena.skip(600);
    game.act("retryrand", "alice").unwrap();
    game.answer(HOST_STARTS);
    assert_eq!(game.text("turn"), "alice");
}

#[test]
fn with_every_budget_spent_a_match_starts_without_its_toss_and_finishes() {
    for limit in ["requests_per_player", "requests_per_day"] {
        let arena = Arena::deploy();
        arena.configure(json!({limit: 1, "wins_per_day": 1}));
        arena.won("bob", "carol");

        let game = arena.offer(Terms::new("alice", "bob").starter("toss"));
        assert_eq!(summary(&game.act("accept", "bob").unwrap()), ["accept"]);
        assert_eq!(game.text("turn"), "alice");
        let result = arena.result(&game.place_all(&STARTER_WINS));
        assert_fields(&result, json!({"winner": "alice", "payout": "dailylimit"}));

        let against_bot = Terms::new("bob", &arena.contract).level("hard");
        let game = arena.offer(against_bot.starter("toss"));
        let expected = json!({"opener": 2, "move_count": 1, "turn": "bob"});
        assert_fields(&game.row(), expected);
        assert_fields(&arena.ledger(), json!({"requests": 1, "requests_today": 1}));
    }
}

#[test]
fn only_a_rated_match_moves_the_rating() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob");
    for (terms, ratings, games) in [(terms, [1200, 1200], 0), (terms.rated(), [1216, 1184], 1)] {
        arena.accepted(terms).place_all(&STARTER_WINS);
        for (player, rating) in ["alice", "bob"].into_iter().zip(ratings) {
            let expected = json!({"rating": rating, "rated_games": games, "ladder_games": 0});
            assert_fields(&arena.player(player), expected);
        }
    }
    assert_eq!(arena.score("alice"), [2, 0, 0]);
    assert_eq!(arena.balance("alice"), "20.0000 TIC");
}

#[test]
fn a_pause_and_the_limits_on_stored_games_hold_for_matches() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob");
    let (over, running) = (super::won(&arena), super::under_way(&arena));
    let offered = arena.offer(terms);
    let starts = || [arena.try_offer(terms), over.act("rematch", "alice")];

    let mut settings = arena.config();
    arena.push("pause", &arena.contract, json!([true])).unwrap();
    settings["paused"] = json!(1);
    assert_eq!(arena.config(), settings);
    for start in starts().into_iter().chain([offered.act("accept", "bob")]) {
        start.refused("new rounds are paused");
    }
    running.place_all(&STARTER_WINS[2..]);
    offered.act("abort", "bob").unwrap();
    let resumed = arena.push("pause", &arena.contract, json!([false]));
    resumed.unwrap();

    arena.configure(json!({"games_per_host": 3}));
    for start in starts() {
        start.refused("you host the limit of 3 games: close one");
    }
    arena.configure(json!({"games_per_host": 0, "games_in_all": 3}));
    for start in starts() {
        start.refused("the limit of 3 stored games is reached: sweep dead ones");
    }
}

#[test]
fn a_visitor_is_a_challenger_only_in_their_hosts_unrated_match_with_no_toss() {
    const VISITOR: &str = "alice.......1";
    let arena = Arena::deploy();
    let terms = Terms::new("alice", VISITOR);
    for terms in [terms.rated(), terms.starter("toss")] {
        arena
            .try_offer(terms)
            .refused("a visitor's match must be unrated, with no toss");
    }
    for start in [
        arena.try_offer(Terms::new("bob", VISITOR)),
        arena.try_offer(Terms::new("alice", "alice.......2")),
        arena.try_create("alice", VISITOR),
    ] {
        start.refused("the challenger's account does not exist");
    }
    assert_eq!(arena.offer(terms).text("challenger"), VISITOR);
}

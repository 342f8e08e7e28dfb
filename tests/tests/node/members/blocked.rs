//! What a blocked account cannot do, and what it still can.

use serde_json::json;
use tic_tests::*;

use super::{BY_LADDER, BY_RATING, ladder_terms, listed, win_swap2};

const BLOCKED: &str = "the operator has blocked this account";

#[test]
fn a_blocked_account_starts_accepts_and_says_nothing_until_it_is_unblocked() {
    let arena = Arena::deploy();
    let (released, _) = arena.won("alice", "bob");
    let [old, renewed] = [(); 2].map(|()| {
        let game = arena.accepted(Terms::new("alice", "bob"));
        game.place_all(&STARTER_WINS);
        game
    });
    renewed.rematch("alice");
    let offers = [Terms::new("alice", "bob"), Terms::open_seat("alice")];
    let [named, open] = offers.map(|terms| arena.offer(terms));
    let seat = arena.new_game(Setup::open_seat("alice"));
    let attempts = || {
        [
            arena.try_create("bob", "alice"),
            arena.try_new_game(Setup::open_seat("bob")),
            arena.try_offer(Terms::new("bob", "alice")),
            arena.try_offer(Terms::new("bob", &arena.contract).level("easy")),
            seat.act("join", "bob"),
            named.act("accept", "bob"),
            open.act("accept", "bob"),
            old.act("rematch", "bob"),
            renewed.act("rematch", "bob"),
            released.act("restart", "bob"),
            released.say("bob", "hello"),
        ]
    };
    // Blocking and unblocking twice is no mistake.
    for _ in 0..2 {
        arena.block("bob", true).unwrap();
    }
    let blocked = || arena.rows(&arena.table("blocked"));
    assert_eq!(blocked(), [json!({"account": "bob"})]);
    for attempt in attempts() {
        attempt.refused(BLOCKED);
    }
    for _ in 0..2 {
        arena.block("bob", false).unwrap();
    }
    assert!(blocked().is_empty());
    for attempt in attempts() {
        attempt.unwrap();
    }
    arena.block("nobody", true).refused("no such account");
}

#[test]
fn a_blocked_account_finishes_claims_closes_and_leaves_but_earns_nothing() {
    let arena = Arena::deploy();
    arena
        .under_way("bob", "alice")
        .act("resign", "alice")
        .unwrap();
    let released = arena.under_way("bob", "alice");
    let a_match = arena.accepted(Terms::new("bob", "alice"));
    let challenged = arena.tossed("alice", "bob");
    let untossed = arena.create("bob", "alice");
    arena.block("bob", true).unwrap();

    for win in [
        released.play_in_turn(&STARTER_WINS[2..]),
        a_match.place_all(&STARTER_WINS),
        challenged.play_in_turn(&STARTER_LOSES),
    ] {
        let unpaid = json!({"winner": "bob", "reward": "0.0000 TIC", "payout": "blocked"});
        assert_fields(&arena.result(&win), unpaid);
    }
    assert_eq!(arena.ledger()["wins_today"], 1);
    arena.claim("bob").unwrap();
    assert_eq!(arena.balance("bob"), "10.0000 TIC");

    arena.skip(DAY);
    for game in [released, a_match, untossed] {
        game.close().unwrap();
    }
    arena.skip(DAY);
    arena.leave("bob").unwrap();
    arena.try_create("bob", "alice").refused(BLOCKED);
}

#[test]
fn a_blocked_account_is_on_neither_leaderboard_even_after_another_game() {
    let arena = Arena::deploy();
    for loser in ["bob", "carol", "dave"] {
        win_swap2(&arena, ladder_terms("alice", loser));
    }
    let newcomer = arena.new_account("newcomer");
    let unfinished = [
        arena.under_way("alice", "bob"),
        arena.tossed("carol", &newcomer),
    ];
    let alice_is_listed =
        || [BY_RATING, BY_LADDER].map(|index| listed(&arena, index).contains(&json!("alice")));
    assert_eq!(alice_is_listed(), [true; 2]);

    for account in ["alice", &newcomer] {
        arena.block(account, true).unwrap();
    }
    assert_eq!(alice_is_listed(), [false; 2]);
    unfinished[0].play_in_turn(&STARTER_WINS[2..]);
    // The newcomer's record is made after the block.
    unfinished[1].play_in_turn(&STARTER_LOSES);
    assert_eq!(listed(&arena, BY_RATING).len(), 3);
    assert_eq!(alice_is_listed(), [false; 2]);

    for account in ["alice", &newcomer] {
        arena.block(account, false).unwrap();
    }
    assert_eq!(listed(&arena, BY_RATING)[..2], ["alice", &newcomer]);
    assert_eq!(listed(&arena, BY_LADDER), ["alice"]);
}

//! A rematch is a new row that carries the terms and the score on.

use serde_json::json;
use tic_tests::*;

use super::{OPENING, under_way, won};

#[test]
fn a_series_keeps_its_terms_alternates_the_opener_and_carries_the_score() {
    let arena = Arena::deploy();
    let terms = Terms::new("alice", "bob").tournament().clocks(600, 10, 300);
    let first = arena.accepted(terms.starter("toss").rated());
    first.answer(CHALLENGER_STARTS);
    first.place_all(&OPENING);
    // After the swap alice owns the first stone, but it is still bob who opened.
    first.choose("alice", "x").unwrap();
    first.act("resign", "bob").unwrap();
    assert_fields(
        &first.row(),
        json!({"host_score": 2, "challenger_score": 0}),
    );

    let second = first.rematch("bob");
    assert_eq!(number(&second.row()["rematch_of"]), first.id);
    assert_fields(
        &second.row(),
        json!({
            "host": "bob", "challenger": "alice", "stage": "offered", "size": 15, "win_length": 5,
            "rule": "exact", "opening": "swap2", "clock_seconds": 600, "increment_seconds": 10,
            "move_seconds": 300, "rated": 1, "first": "challenger", "open_seat": 0,
            "host_score": 0, "challenger_score": 2, "host_ms": 600_000, "challenger_ms": 600_000,
        }),
    );
    assert_eq!(arena.raw_rows(&second.query())[0].payer, "bob");
    assert_eq!(summary(&second.act("accept", "alice").unwrap()), ["accept"]);
    assert_eq!(second.text("turn"), "alice");
    second.place_all(&OPENING);
    second.choose("bob", "o").unwrap();
    second.act("offerdraw", "bob").unwrap();
    second.act("offerdraw", "alice").unwrap();

    let third = second.rematch("alice");
    second.rematch("bob");
    let expected = json!({"host": "alice", "turn": "bob", "host_score": 3, "challenger_score": 1});
    assert_fields(&third.row(), expected);
    assert_eq!(first.rematch("alice").id, second.id);
    assert_eq!(arena.ledger()["requests"], 1);
}

#[test]
fn a_rematch_needs_a_player_and_a_result() {
    let arena = Arena::deploy();
    let aborted = arena.accepted(Terms::new("alice", "bob"));
    aborted.act("abort", "bob").unwrap();
    for game in [under_way(&arena), aborted] {
        game.act("rematch", "alice")
            .refused("a rematch needs a win or a draw");
    }
    won(&arena)
        .act("rematch", "carol")
        .refused("you are not a player in this game");
}

#[test]
fn one_that_was_withdrawn_declined_closed_or_swept_can_be_offered_again() {
    let arena = Arena::deploy();
    let old = won(&arena);
    let endings: [&dyn Fn(Game<'_>) -> Pushed; 4] = [
        &|offer| offer.act("abort", "alice"),
        &|offer| offer.act("abort", "bob"),
        &|offer| offer.close(),
        &|offer| {
            arena.skip(DAY);
            arena.sweep(&[offer.id])
        },
    ];
    for end in endings {
        let offer = old.rematch("alice");
        assert_eq!(offer.text("stage"), "offered");
        end(offer).unwrap();
        assert_eq!(old.row()["rematch_id"], 0);
    }

    // Removing an offer that has ended leaves the one that followed it alone.
    let declined = old.rematch("alice");
    declined.act("abort", "bob").unwrap();
    let standing = old.rematch("bob");
    declined.close().unwrap();
    assert_eq!(old.rematch("alice").id, standing.id);
    assert_eq!(standing.text("stage"), "placing");
}

#[test]
fn a_rematch_that_was_played_and_closed_is_not_started_a_second_time() {
    let arena = Arena::deploy();
    let old = won(&arena);
    let next = old.rematch("alice");
    old.rematch("bob");
    next.place_all(&STARTER_WINS);
    arena.skip(60);
    next.close().unwrap();
    assert_eq!(old.rematch("bob").id, next.id);
    assert_eq!(arena.ledger()["games"], 1);
}

#[test]
fn a_rematch_outlives_the_old_row() {
    let arena = Arena::deploy();
    for answer in ["accept", "abort"] {
        let old = won(&arena);
        let next = old.rematch("bob");
        arena.skip(60);
        old.close().unwrap();
        next.act(answer, "alice").unwrap();
    }
}

#[test]
fn a_rematch_of_an_open_seat_is_between_its_two_players() {
    let arena = Arena::deploy();
    let old = arena.offer(Terms::open_seat("alice"));
    old.act("accept", "bob").unwrap();
    old.place_all(&STARTER_WINS);
    let next = old.rematch("alice");
    next.act("accept", "carol")
        .refused("the offer is for another account");
    next.act("accept", "bob").unwrap();
    next.act("abort", "bob").unwrap();
    assert_fields(&next.row(), json!({"challenger": "bob", "stage": "over"}));
}

#[test]
fn a_rematch_against_the_bot_starts_at_once() {
    let arena = Arena::deploy();
    let old = arena.offer(Terms::new("alice", &arena.contract).level("hard"));
    old.place("alice", (1, 1)).unwrap();
    old.act("resign", "alice").unwrap();
    let next = old.rematch("alice");
    assert_fields(
        &next.row(),
        json!({"bot_level": "hard", "opener": 2, "move_count": 1, "challenger_score": 2}),
    );
    assert_eq!(old.rematch("alice").id, next.id);
}

#[test]
fn a_series_goes_on_after_a_rematch_that_was_accepted_and_had_no_result() {
    let arena = Arena::deploy();
    let old = won(&arena);
    let endings: [&dyn Fn(Game<'_>) -> Pushed; 2] = [&|next| next.act("abort", "bob"), &|next| {
        next.skip_past_deadline();
        next.act("timeout", "alice")
    }];
    for end in endings {
        let next = old.rematch("alice");
        old.rematch("bob");
        end(next).unwrap();
        assert_eq!(old.row()["rematch_id"], 0);
    }
    let expected = json!({"stage": "offered", "challenger_score": 2});
    assert_fields(&old.rematch("bob").row(), expected);
}

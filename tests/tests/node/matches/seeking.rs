//! `seek` takes a fitting seat, or else offers one.

use serde_json::json;
use tic_tests::*;

#[test]
fn people_who_seek_at_once_are_all_paired_with_no_seat_left() {
    let arena = Arena::deploy();
    let seeks = PLAYERS.map(|player| arena.seek_action(Terms::open_seat(player)));
    arena.chain.transact(&seeks).unwrap();
    let games = arena.rows(&arena.table("games"));
    let pairs = games
        .iter()
        .map(|game| json!([game["host"], game["challenger"], game["stage"]]));
    let expected = [["alice", "bob", "placing"], ["carol", "dave", "placing"]];
    assert_eq!(Vec::from_iter(pairs), expected.map(|pair| json!(pair)));

    let mut forged = arena.seek_action(Terms::open_seat("alice"));
    forged.authorization = vec!["bob".into()];
    arena.chain.transact(&[forged]).needs_authority_of("alice");
}

#[test]
fn every_term_must_be_the_same() {
    let arena = Arena::deploy();
    let wanted = |host| Terms::open_seat(host).board(15, 5).clocks(600, 5, 60);
    let near = wanted("alice");
    for terms in [
        near.board(14, 5),
        near.board(15, 6),
        near.rule("exact"),
        near.opening("swap2"),
        near.starter("challenger"),
        near.clocks(601, 5, 60),
        near.clocks(600, 6, 60),
        near.clocks(600, 5, 61),
        near.rated(),
    ] {
        arena.offer(terms);
    }
    let mut challenge = wanted("carol");
    challenge.challenger = "bob";
    arena.offer(challenge);

    let seat = arena.seek(wanted("bob"));
    assert_fields(&seat.row(), json!({"host": "bob", "stage": "offered"}));
    assert_eq!(arena.seek(wanted("dave")).id, seat.id);
    assert_eq!(seat.text("challenger"), "dave");
}

#[test]
fn a_seeker_who_holds_a_seat_changes_nothing_and_others_take_the_oldest() {
    let arena = Arena::deploy();
    let [oldest, own, _] =
        ["bob", "alice", "carol"].map(|host| arena.offer(Terms::open_seat(host)));
    let before = arena.snapshot();
    assert_eq!(arena.seek(Terms::open_seat("alice")).id, own.id);
    assert_eq!(arena.snapshot(), before);
    assert_eq!(arena.seek(Terms::open_seat("dave")).id, oldest.id);
}

#[test]
fn a_seat_is_passed_over_if_it_is_old_or_left_or_blocked_or_not_the_seekers_to_take() {
    let arena = Arena::on_held_clock();
    // A seeker who finds nothing withdraws the seat that they offer instead.
    let finds = |seeker, seat: Game<'_>| {
        let found = arena.seek(Terms::open_seat(seeker));
        found.act("abort", seeker).unwrap();
        found.id == seat.id
    };
    let seat = arena.offer(Terms::open_seat("alice"));
    arena.skip(120);
    assert!(finds("bob", seat));
    assert!(!finds("carol", seat), "leaving it did not make it new");

    let seat = arena.offer(Terms::open_seat("alice"));
    arena.block("alice", true).unwrap();
    assert!(!finds("carol", seat));
    arena.block("alice", false).unwrap();

    let busy = arena.new_account("busy");
    arena.accepted(Terms::new("dave", &busy));
    arena.configure(json!({"games_per_host": 1}));
    assert!(!finds(&busy, seat), "one round is their limit");
    arena.configure(json!({"games_per_host": 10}));

    arena.skip(121);
    assert!(!finds("carol", seat));
}

#[test]
fn it_looks_at_the_newest_forty_seats_however_many_other_games_there_are() {
    let arena = Arena::on_held_clock();
    arena.configure(json!({"games_per_host": 0}));
    let [hidden, seen] = ["alice", "bob"].map(|host| arena.offer(Terms::open_seat(host)));
    let other = Terms::open_seat("carol").board(4, 3);
    for _ in 0..13 {
        let challenge = Terms::new("dave", "alice");
        let offers = [other, other, other, challenge];
        let offers = offers.map(|terms| arena.action("offer", terms.host, json!(terms)));
        arena.chain.transact(&offers).unwrap();
    }
    assert_eq!(arena.seek(Terms::open_seat("dave")).id, seen.id);
    assert_eq!(arena.seek(Terms::open_seat("dave")).id, hidden.id);
}

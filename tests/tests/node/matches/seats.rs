//! A match's open seat.

use serde_json::json;
use tic_tests::*;

use super::OPENING;

const BARRED: &str = "you left this seat and cannot take it again";

#[test]
fn a_seat_opens_again_in_a_new_round_but_not_to_whoever_left_it() {
    let arena = Arena::deploy();
    let seat = arena.offer(Terms::open_seat("alice").tournament().clocks(600, 10, 0));
    seat.act("accept", "alice")
        .refused("you cannot play against yourself");
    for reserved in ["none", "draw", &arena.contract] {
        seat.act("accept", reserved)
            .refused("none, draw and the game's own account cannot play");
    }
    let leavings: [(&str, &dyn Fn() -> Pushed); 3] = [
        ("bob", &|| seat.act("abort", "bob")),
        ("carol", &|| seat.act("resign", "carol")),
        ("dave", &|| {
            seat.skip_past_deadline();
            seat.act("timeout", "alice")
        }),
    ];
    for (round, (taker, leave)) in (1..).zip(leavings) {
        seat.act("accept", taker).unwrap();
        seat.place_all(&OPENING);
        seat.say(taker, "not for me").unwrap();
        let logged = arena.logged(&leave().unwrap());
        let aborted = json!({"round": round, "challenger": taker, "outcome": "aborted"});
        assert_fields(&logged, aborted);
        assert_fields(
            &seat.row(),
            json!({
                "round": round + 1, "stage": "offered", "challenger": "", "barred": taker,
                "turn": "none", "winner": "none", "move_count": 0, "host_ms": 600_000,
            }),
        );
        assert_eq!((seat.deadline(), seat.board()), (0, vec![0; 225]));
        assert!(seat.chat().is_empty());
        assert_eq!(arena.player(taker)["open_rounds"], 0);
        seat.act("accept", taker).refused(BARRED);
    }
    seat.act("abort", "alice").unwrap();
    assert_eq!(seat.text("reason"), "withdrawn");
    assert_eq!(arena.player("alice")["open_rounds"], 0);
}

#[test]
fn a_seat_stays_shut_when_it_is_the_host_who_leaves_or_does_not_show() {
    let arena = Arena::deploy();
    let seats = [(); 3].map(|()| arena.offer(Terms::open_seat("alice")));
    for seat in seats {
        seat.act("accept", "bob").unwrap();
    }
    let [left, timed_out, given_up_on] = seats;
    left.act("abort", "alice").unwrap();
    given_up_on.skip_past_deadline();
    timed_out.act("timeout", "bob").unwrap();
    given_up_on.act("abort", "bob").unwrap();
    for seat in seats {
        let shut = json!({"stage": "over", "challenger": "bob", "winner": "draw"});
        assert_fields(&seat.row(), shut);
    }
}

#[test]
fn the_toss_of_a_taker_who_left_is_not_used_for_the_next() {
    let arena = Arena::deploy();
    let seat = arena.offer(Terms::open_seat("alice").starter("toss"));
    seat.act("accept", "bob").unwrap();
    let stale = seat.latest_request();
    seat.act("abort", "bob").unwrap();
    seat.act("accept", "carol").unwrap();
    arena.oracle.answer(&stale, HOST_STARTS).unwrap();
    assert_eq!(seat.text("stage"), "waiting");
    seat.answer(CHALLENGER_STARTS);
    assert_eq!(seat.text("turn"), "carol");
}

#[test]
fn an_account_with_its_limit_of_rounds_open_takes_no_seat() {
    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 2}));
    let seats = ["alice", "alice", "carol"].map(|host| arena.offer(Terms::open_seat(host)));
    seats[0].act("accept", "bob").unwrap();
    seats[1].act("accept", "bob").unwrap();
    seats[2]
        .act("accept", "bob")
        .refused("you have the limit of 2 rounds open: finish one");
    seats[0].act("abort", "bob").unwrap();
    seats[2].act("accept", "bob").unwrap();
    // A challenge by name takes nothing from anybody else.
    arena.accepted(Terms::new("dave", "bob"));
}

/// `choose` names no round, so a late one would otherwise answer the next taker's opening.
#[test]
fn a_seat_stays_shut_when_its_taker_leaves_the_host_with_a_choice() {
    let arena = Arena::deploy();
    let seat = arena.offer(Terms::open_seat("alice").tournament().starter("challenger"));
    seat.act("accept", "bob").unwrap();
    seat.place_all(&OPENING);
    seat.act("abort", "bob").unwrap();
    assert_fields(&seat.row(), json!({"stage": "over", "reason": "aborted"}));
    seat.act("accept", "carol")
        .refused("the offer has been accepted already");
    seat.choose("alice", "x").refused("the round is over");
}

/// `abort` names no round: its host wanted out of the seat, and nobody loses by it.
#[test]
fn a_hosts_late_abort_ends_the_next_takers_round_with_no_loss() {
    let arena = Arena::deploy();
    let seat = arena.offer(Terms::open_seat("alice").starter("challenger"));
    seat.act("accept", "bob").unwrap();
    let signed = seat.action("abort", "alice");
    seat.act("abort", "bob").unwrap();
    seat.act("accept", "carol").unwrap();
    seat.place("carol", (1, 1)).unwrap();
    let result = arena.result(&arena.chain.transact(&[signed]).unwrap());
    assert_fields(&result, json!({"round": 2, "outcome": "aborted"}));
    assert_eq!(arena.score("carol"), [0, 0, 0]);
}

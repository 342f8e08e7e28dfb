//! The guests' share of the limits that everybody draws on.

use serde_json::{Value, json};
use tic_tests::*;

const USED_UP: &str = "the guests' oracle requests for today are used up: stake WAX to yourself";

fn guests_use(arena: &Arena) -> Value {
    arena.rows(&arena.table("guards")).remove(0)
}

/// The payout of a match that `winner` wins against dave.
fn win(arena: &Arena, winner: &str) -> String {
    let game = arena.accepted(Terms::new(winner, "dave"));
    game.place_all(&STARTER_WINS);
    game.text("payout")
}

#[test]
fn guests_earn_their_share_rounded_down_and_members_the_rest() {
    let arena = Arena::deploy();
    let member = arena.new_member("member");
    arena.configure(json!({"wins_per_day": 5}));
    arena.set_guards(59);
    let guests = ["alice", "bob", "carol"].map(|guest| win(&arena, guest));
    assert_eq!(guests, ["paid", "paid", "dailylimit"]);
    assert_eq!(arena.won("carol", "dave").0.text("payout"), "dailylimit");
    assert_eq!(arena.score("carol"), [2, 0, 0]);

    // New guards do not start the day afresh.
    arena.set_guards(40);
    assert_eq!(win(&arena, "carol"), "dailylimit");
    let members = [(); 4].map(|()| win(&arena, &member));
    assert_eq!(members, ["paid", "paid", "paid", "dailylimit"]);
    assert_eq!(guests_use(&arena)["wins_today"], 2);

    arena.skip_to_midnight();
    assert_eq!(win(&arena, "carol"), "paid");
}

#[test]
fn the_winner_is_the_one_who_must_be_a_member_whoever_signs() {
    let arena = Arena::deploy();
    let member = arena.new_member("member");
    arena.set_guards(0);
    for (winner, loser, payout) in [(&*member, "bob", "owed"), ("bob", &member, "dailylimit")] {
        let game = arena.accepted(Terms::new(winner, loser));
        game.place_all(&STARTER_WINS[..2]);
        game.act("resign", loser).unwrap();
        assert_eq!(game.text("payout"), payout);
    }
}

#[test]
fn a_limit_of_zero_stays_none_and_a_share_that_rounds_to_zero_is_nothing() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    arena.configure(json!({"wins_per_day": 3, "requests_per_day": 3}));
    assert_eq!(win(&arena, "alice"), "dailylimit");
    arena.try_create("alice", "bob").refused(USED_UP);

    arena.set_guards(0);
    arena.configure(json!({"wins_per_day": 0, "requests_per_day": 0}));
    assert_eq!(arena.won("alice", "bob").0.text("payout"), "paid");

    arena.set_guards(100);
    arena.configure(json!({"wins_per_day": u32::MAX, "requests_per_day": u32::MAX}));
    assert_eq!(arena.won("alice", "bob").0.text("payout"), "paid");
}

#[test]
fn with_their_requests_used_up_guests_still_play_matches_and_members_still_toss() {
    let arena = Arena::deploy();
    let (member, bot) = (arena.new_member("member"), arena.contract.as_str());
    arena.configure(json!({"requests_per_day": 10}));
    arena.set_guards(30);
    for guest in ["alice", "bob", "carol"] {
        arena.create(guest, "dave").close().unwrap();
    }
    let seat = arena.new_game(Setup::open_seat(&member));
    for start in [
        arena.try_create("dave", "alice"),
        seat.act("join", "dave"),
        arena.try_offer(Terms::new("dave", bot)),
    ] {
        start.refused(USED_UP);
    }

    let tossless = arena.accepted(Terms::new(&member, "dave").starter("toss"));
    assert_eq!(tossless.text("turn"), member);
    let tossed = arena.accepted(Terms::new("dave", &member).starter("toss"));
    assert_eq!(tossed.text("stage"), "waiting");
    arena.create(&member, bot);
    assert_eq!(guests_use(&arena)["requests_today"], 3);
    assert_eq!(arena.ledger()["requests_today"], 9);

    arena.skip_to_midnight();
    seat.act("join", "dave").unwrap();
}

#[test]
fn unsent_requests_go_back_to_the_share_that_they_came_from() {
    let arena = Arena::deploy();
    let [convert, member] = ["convert", "member"].map(|stem| arena.new_account(stem));
    let make_member = |name| arena.chain.transact(&[stake(name, MEMBERS_STAKE)]).unwrap();
    let use_of_all_and_guests =
        || [arena.ledger(), guests_use(&arena)].map(|row| number(&row["requests_today"]));
    make_member(&member);
    arena.set_guards(30);
    let games = ["alice", &convert, &member].map(|host| arena.tossed(host, &arena.contract));
    assert_eq!(use_of_all_and_guests(), [15, 10]);

    make_member(&convert);
    for (game, left) in games.into_iter().rev().zip([[11, 10], [7, 6], [3, 2]]) {
        game.close().unwrap();
        assert_eq!(use_of_all_and_guests(), left);
    }
}

#[test]
fn yesterdays_unsent_requests_do_not_add_to_todays() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    let setup = Setup::new("alice", &arena.contract).clock(2 * DAY);
    let game = arena.new_game(setup);
    game.answer(HOST_STARTS);
    arena.skip_to_midnight();
    arena.create("bob", &arena.contract);
    game.close().unwrap();
    for row in [arena.ledger(), guests_use(&arena)] {
        assert_eq!(row["requests_today"], 5);
    }
}

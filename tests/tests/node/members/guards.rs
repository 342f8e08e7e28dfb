//! `setguards`, and who is a member.

use serde_json::json;
use tic_tests::*;

const MEMBERS_ONLY: &str = "rated matches are for members: stake WAX to yourself";

fn offer_rated(arena: &Arena, host: &str) -> Pushed {
    arena.try_offer(Terms::open_seat(host).rated())
}

#[test]
fn setguards_stores_its_arguments_or_refuses_with_the_cause() {
    const STAKE: &str = "min_stake must be 0 or more WAX, with 8 decimals";
    const RELAY: &str = "relay must be empty or another account that exists";
    let arena = Arena::deploy();
    let set = |arguments| arena.push("setguards", &arena.contract, arguments);
    for (arguments, message) in [
        (json!(["-0.00000001 WAX", 30, ""]), STAKE),
        (json!(["100.0000 WAX", 30, ""]), STAKE),
        (json!(["100.00000000 TIC", 30, ""]), STAKE),
        (
            json!([MEMBERS_STAKE, 101, ""]),
            "guest_percent must be 0 to 100",
        ),
        (json!([MEMBERS_STAKE, 30, "nobody"]), RELAY),
        (json!([MEMBERS_STAKE, 30, arena.contract]), RELAY),
    ] {
        set(arguments).refused(message);
    }
    assert!(arena.rows(&arena.table("guards")).is_empty());
    for guards in [
        json!({"min_stake": MEMBERS_STAKE, "guest_percent": 100, "relay": "carol"}),
        json!({"min_stake": "0.00000000 WAX", "guest_percent": 0, "relay": ""}),
    ] {
        set(guards.clone()).unwrap();
        assert_fields(&arena.rows(&arena.table("guards"))[0], guards);
    }
}

#[test]
fn everybody_is_a_member_until_setguards_and_under_a_stake_of_zero() {
    let arena = Arena::deploy();
    offer_rated(&arena, "alice").unwrap();
    arena.set_guards(30);
    offer_rated(&arena, "alice").refused(MEMBERS_ONLY);
    let no_stake = json!(["0.00000000 WAX", 0, ""]);
    arena.push("setguards", &arena.contract, no_stake).unwrap();
    offer_rated(&arena, "alice").unwrap();
    assert_eq!(arena.won("alice", "bob").0.text("payout"), "paid");
}

#[test]
fn only_cpu_and_net_that_are_staked_to_oneself_make_a_member() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    let [player, patron] = ["player", "patron"].map(|stem| arena.new_account(stem));
    let delegate = |from: &str, to: &str, net: &str, cpu: &str| {
        let arguments = json!([from, to, format!("{net} WAX"), format!("{cpu} WAX"), false]);
        let staked = arena.chain.push("eosio", "delegatebw", from, arguments);
        staked.unwrap();
    };
    delegate(&patron, &player, "200.00000000", "200.00000000");
    delegate(&player, &player, "40.00000000", "59.99999999");
    for guest in [&player, &patron] {
        offer_rated(&arena, guest).refused(MEMBERS_ONLY);
    }
    delegate(&player, &player, "0.00000001", "0.00000000");
    offer_rated(&arena, &player).unwrap();
}

#[test]
fn a_guest_neither_accepts_nor_renews_a_rated_match_but_plays_any_other() {
    let arena = Arena::deploy();
    let member = arena.new_member("member");
    let begun_before = arena.accepted(Terms::new(&member, "bob").rated());
    arena.set_guards(30);
    begun_before.place_all(&STARTER_WINS);

    begun_before.act("rematch", "bob").refused(MEMBERS_ONLY);
    begun_before.rematch(&member);
    begun_before.act("rematch", "bob").refused(MEMBERS_ONLY);
    let seat = arena.offer(Terms::open_seat(&member).rated());
    seat.act("accept", "bob").refused(MEMBERS_ONLY);

    let unrated = arena.accepted(Terms::new("bob", &member));
    let result = arena.result(&unrated.place_all(&STARTER_WINS));
    assert_fields(&result, json!({"winner": "bob", "payout": "paid"}));
}

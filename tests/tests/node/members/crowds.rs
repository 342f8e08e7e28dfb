//! What no number of guests can do to a member's seat or toss, or to the operator.

use serde_json::json;
use tic::Action;
use tic_tests::*;

use crate::matches::OPENING;

const FOR_MEMBERS: &str = "a seat that somebody has left is for members: stake WAX to yourself";
const BUSY: &str = "the oracle is busy: guests must wait for it, or stake WAX";

fn guarded() -> (Arena, [String; 2]) {
    let arena = Arena::deploy();
    arena.set_guards(30);
    let members = ["host", "member"].map(|stem| arena.new_member(stem));
    (arena, members)
}

/// Leaves `count` requests open, and no game.
fn burst(arena: &Arena, guest: &str, count: u64) -> Pushed {
    let first = number(&arena.ledger()["next_id"]);
    let pairs = (first..first + count).flat_map(|id| {
        [
            arena.action("create", guest, json!([arena.contract, guest])),
            arena.action("close", guest, json!([id])),
        ]
    });
    arena.chain.transact(&Vec::from_iter(pairs))
}

fn fill_the_oracle(arena: &Arena) {
    for guest in PLAYERS {
        burst(arena, guest, 4).unwrap();
    }
}

#[test]
fn guests_cannot_pass_a_members_seat_between_them() {
    let (arena, [host, member]) = guarded();
    let seat = arena.offer(Terms::open_seat(&host));
    let plain_seat = arena.new_game(Setup::open_seat(&host));
    for (seat, take) in [(seat, "accept"), (plain_seat, "join")] {
        seat.act(take, "alice").unwrap();
        let handover = [seat.action("resign", "alice"), seat.action(take, "bob")];
        arena.chain.transact(&handover).refused(FOR_MEMBERS);
        seat.act("resign", "alice").unwrap();
    }
    seat.act("accept", &member).unwrap();
    plain_seat.act("join", &member).unwrap();

    // A guest's own seat has no such guard.
    let guests = arena.offer(Terms::open_seat("bob"));
    guests.act("accept", "alice").unwrap();
    guests.act("abort", "alice").unwrap();
    guests.act("accept", "carol").unwrap();
}

#[test]
fn a_guest_cannot_end_a_members_seat_by_leaving_them_with_a_choice() {
    let (arena, [host, _]) = guarded();
    let terms = Terms::open_seat(&host).tournament().starter("challenger");
    let [answered, ignored] = [(); 2].map(|()| arena.offer(terms));
    for seat in [answered, ignored] {
        seat.act("accept", "alice").unwrap();
        seat.place_all(&OPENING);
        for action in ["abort", "resign"] {
            seat.act(action, "alice")
                .refused("a guest cannot leave while the host chooses a side");
        }
    }
    answered.choose(&host, "o").unwrap();
    answered.act("resign", "alice").unwrap();
    assert_eq!(answered.text("winner"), host);
    ignored.skip_past_deadline();
    ignored.act("abort", "alice").unwrap();
}

#[test]
fn guests_leave_the_standard_deployment_ram_for_a_members_toss_and_a_block() {
    let (arena, [host, member]) = guarded();
    let against_bot = arena.tossed("alice", &arena.contract);
    fill_the_oracle(&arena);

    burst(&arena, "alice", 1).refused(BUSY);
    against_bot.play("alice", (0, 0)).refused(BUSY);
    let tossless = arena.accepted(Terms::new("alice", "bob").starter("toss"));
    assert_eq!(tossless.text("turn"), "alice");
    let tossed = arena.accepted(Terms::new(&host, &member).starter("toss"));
    assert_eq!(tossed.text("stage"), "waiting");
    arena.block("dave", true).unwrap();

    arena.oracle.answer_all().unwrap();
    against_bot.play("alice", (0, 0)).unwrap();
    assert_eq!(arena.rows(&arena.table("requests"))[0]["unanswered"], 1);
}

#[test]
fn requests_that_are_never_answered_are_written_off_by_halves() {
    let (arena, _) = guarded();
    fill_the_oracle(&arena);
    arena.skip_to_midnight();
    for guest in ["alice", "bob"] {
        burst(&arena, guest, 4).unwrap();
    }
    burst(&arena, "carol", 1).refused(BUSY);
}

#[test]
fn days_on_which_nobody_asks_halve_the_unanswered_requests_too() {
    let (arena, [host, member]) = guarded();
    fill_the_oracle(&arena);
    for asker in [&host, &member].repeat(2) {
        burst(&arena, asker, 4).unwrap();
    }
    arena.skip_to_midnight();
    burst(&arena, "alice", 1).refused(BUSY);
    arena.skip_to_midnight();
    burst(&arena, "alice", 1).unwrap();
    assert_eq!(
        arena.rows(&arena.table("requests"))[0]["unanswered"],
        32 / 4 + 1
    );
}

#[test]
fn idle_games_against_the_classic_bot_hold_a_third_of_the_guests_requests_at_most() {
    let (arena, [member, _]) = guarded();
    arena.configure(json!({"games_per_host": 0}));
    let idle = |host: &str| -> Action {
        arena.action("offer", host, json!(Terms::new(host, &arena.contract)))
    };
    // Each holds the bot's four replies.
    for guest in PLAYERS.iter().cycle().take(25) {
        arena.chain.transact(&vec![idle(guest); 5]).unwrap();
    }

    let one_more = arena.chain.transact(&[idle("dave")]);
    one_more.refused("guests have too many games open against the classic bot");
    arena.create("dave", "alice");
    arena.chain.transact(&[idle(&member)]).unwrap();
}

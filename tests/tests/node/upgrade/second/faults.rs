//! The second release's faults. Each test plays one scene on that wasm and on today's.

use std::collections::BTreeSet;

use serde_json::json;
use tic_tests::*;

use crate::matches::OPENING;

fn then_and_now<T>(scene: impl Fn(&Arena) -> T) -> [T; 2] {
    let released = Arena::released(Release::Second, Time::Running);
    [scene(&released), scene(&released.neighbour())]
}

#[test]
fn guests_no_longer_hold_or_end_a_members_seat() {
    let [then, now] = then_and_now(|arena| {
        arena.set_guards(30);
        let host = arena.new_member("host");
        let seat = || arena.offer(Terms::open_seat(&host).tournament().starter("challenger"));
        let [held, ended] = [seat(), seat()];
        held.act("accept", "alice").unwrap();
        held.act("abort", "alice").unwrap();
        ended.act("accept", "alice").unwrap();
        ended.place_all(&OPENING);
        [held.act("accept", "bob"), ended.act("abort", "alice")].map(|pushed| pushed.is_ok())
    });
    assert_eq!([then, now], [[true; 2], [false; 2]]);
}

#[test]
fn a_guest_no_longer_leaves_any_number_of_requests_open() {
    let [then, now] = then_and_now(|arena| {
        arena.set_guards(30);
        let burn = || {
            Some(
                arena
                    .created_by(&arena.try_create("alice", "bob").ok()?)
                    .close(),
            )
        };
        (0..20).map_while(|_| burn()).count()
    });
    assert_eq!([then, now], [20, 16]);
}

#[test]
fn an_aborted_rematch_no_longer_ends_the_series() {
    let [then, now] = then_and_now(|arena| {
        let old = arena.accepted(Terms::new("alice", "bob"));
        old.place_all(&STARTER_WINS);
        old.rematch("alice");
        old.rematch("bob").act("abort", "bob").unwrap();
        old.rematch("alice").text("stage")
    });
    assert_eq!([then, now], ["over", "offered"]);
}

#[test]
fn leaving_no_longer_clears_a_pairs_ladder_games() {
    let [then, now] = then_and_now(|arena| {
        arena.configure(json!({"keep_seconds": 60}));
        let game = arena.accepted(Terms::new("alice", "bob").tournament().rated());
        game.place_all(&OPENING);
        game.choose("bob", "o").unwrap();
        game.act("resign", "bob").unwrap();
        arena.skip(60);
        arena.leave("bob").is_ok()
    });
    assert_eq!([then, now], [true, false]);
}

#[test]
fn guests_no_longer_hold_all_their_requests_in_idle_games() {
    let [then, now] = then_and_now(|arena| {
        arena.set_guards(30);
        arena.configure(json!({"games_per_host": 0}));
        let idle = |guest| arena.action("offer", guest, json!(Terms::new(guest, &arena.contract)));
        let guests = PLAYERS.into_iter().cycle().take(26);
        guests
            .map_while(|guest| arena.chain.transact(&vec![idle(guest); 5]).ok())
            .count()
    });
    assert_eq!([then, now], [26, 25]);
}

#[test]
fn the_bot_knows_more_than_eight_openings() {
    let [then, now] = then_and_now(|arena| {
        let opening = |_| {
            let terms = Terms::new("alice", arena.contract.as_str())
                .tournament()
                .level("easy");
            let offered = arena.try_offer(terms.starter("challenger")).unwrap();
            let game = arena.created_by(&offered);
            let stones = game.bot_moves(&offered).into_iter();
            game.act("abort", "alice").unwrap();
            game.close().unwrap();
            // The same in all eight orientations.
            let from_edges = |(row, column): Cell| [row, column].map(|at| at.min(14 - at)).into();
            stones.map(from_edges).collect::<Vec<BTreeSet<_>>>()
        };
        BTreeSet::from_iter((0..40).map(opening)).len()
    });
    assert!(then <= 8 && now > 8, "{then}, {now}");
}

//! Two transactions that are signed for the same position and land in either order. A player is
//! bound only by what they saw.

use serde_json::json;
use tic::Action;
use tic_tests::*;

use super::{OPENING, under_way, won};

const UNDER_WAY: &str = "the round is under way: it is too late to abort";

/// Sends the first, which must work, and then the second.
fn land(arena: &Arena, [first, second]: [Action; 2]) -> Pushed {
    arena.chain.transact(&[first]).unwrap();
    arena.chain.transact(&[second])
}

#[test]
fn an_abort_against_a_first_move_never_becomes_a_loss() {
    let arena = Arena::deploy();
    let a_match = || arena.accepted(Terms::new("alice", "bob").rated());
    let released = || arena.tossed("alice", "bob");
    for (aborted, played) in [(a_match(), a_match()), (released(), released())] {
        let race = |game: Game<'_>| {
            game.place("alice", (0, 0)).unwrap();
            [
                game.action("abort", "alice"),
                game.play_action("bob", (1, 1)),
            ]
        };
        land(&arena, race(aborted)).refused("the round is over");
        assert_fields(
            &aborted.row(),
            json!({"winner": "draw", "reason": "aborted"}),
        );

        let [abort, reply] = race(played);
        land(&arena, [reply, abort]).refused(UNDER_WAY);
        assert_fields(&played.row(), json!({"winner": "none", "turn": "alice"}));
    }
    assert_fields(&arena.player("alice"), json!({"losses": 0, "rating": 1200}));
}

#[test]
fn an_abort_against_a_swap2_choice_never_becomes_a_loss() {
    let arena = Arena::deploy();
    let [aborted, chosen] = [(); 2].map(|()| {
        let game = arena.accepted(Terms::new("alice", "bob").tournament());
        game.place_all(&OPENING);
        game
    });
    aborted.act("abort", "alice").unwrap();
    aborted.choose("bob", "add").refused("the round is over");
    chosen.choose("bob", "add").unwrap();
    chosen.act("abort", "alice").refused(UNDER_WAY);
    assert_eq!(arena.score("alice"), [0; 3]);
}

#[test]
fn a_withdrawal_against_an_accept_ends_the_match_with_no_result() {
    let arena = Arena::deploy();
    let [withdrawn, accepted] = [(); 2].map(|()| arena.offer(Terms::new("alice", "bob")));
    withdrawn.act("abort", "alice").unwrap();
    withdrawn
        .act("accept", "bob")
        .refused("the offer was withdrawn or declined");
    accepted.act("accept", "bob").unwrap();
    let result = arena.result(&accepted.act("abort", "alice").unwrap());
    assert_fields(&result, json!({"outcome": "aborted", "reason": "aborted"}));
}

#[test]
fn two_rematches_give_one_match() {
    let arena = Arena::deploy();
    for [first, second] in [["alice", "bob"], ["bob", "alice"]] {
        let old = won(&arena);
        let stored = number(&arena.ledger()["games"]);
        let ids = [first, first, second, second, first].map(|by| old.rematch(by).id);
        assert_eq!(ids, [number(&old.row()["rematch_id"]); 5]);
        assert_eq!(arena.ledger()["games"], stored + 1);
        assert_fields(
            &arena.game(ids[0]).row(),
            json!({"host": first, "challenger": second, "stage": "placing", "turn": "bob"}),
        );
    }
}

#[test]
fn of_two_accepts_the_first_takes_the_seat() {
    let arena = Arena::deploy();
    for [first, second] in [["bob", "carol"], ["carol", "bob"]] {
        let seat = arena.offer(Terms::open_seat("alice"));
        land(&arena, [first, second].map(|by| seat.action("accept", by)))
            .refused("the offer has been accepted already");
        assert_eq!(seat.text("challenger"), first);
    }
}

#[test]
fn at_any_moment_either_the_move_or_the_timeout_is_taken() {
    let arena = Arena::on_held_clock();
    let games = [(); 4].map(|()| under_way(&arena));
    let [move_first, claim_first, late_move_first, late_claim_first] = games;
    let stone = |game: Game<'_>| game.place("alice", (2, 2));
    let claim = |game: Game<'_>| game.act("timeout", "bob");
    assert_eq!(move_first.deadline(), arena.now() + HOUR);

    arena.skip_ms(HOUR * 1000 + 500);
    stone(move_first).unwrap();
    claim(move_first).refused("the deadline has not passed");
    claim(claim_first).refused("the deadline has not passed");
    stone(claim_first).unwrap();

    arena.skip_ms(500);
    stone(late_move_first).refused("the deadline has passed");
    claim(late_move_first).unwrap();
    claim(late_claim_first).unwrap();
    stone(late_claim_first).refused("the round is over");
    assert_eq!(
        games.map(|game| game.text("winner")),
        ["none", "none", "bob", "bob"]
    );
}

#[test]
fn a_late_play_never_lands_in_another_round_or_position() {
    const OTHER_ROUND: &str = "this move is for another round";
    const OTHER_PLY: &str = "this move is for another count of stones";
    let arena = Arena::deploy();
    let restarted = arena.tossed("alice", "bob");
    let late = restarted.play_action("alice", (0, 0));
    land(&arena, [restarted.action("restart", "bob"), late]).refused(OTHER_ROUND);

    let reopened = arena.offer(Terms::open_seat("alice"));
    reopened.act("accept", "bob").unwrap();
    let late = reopened.play_action("alice", (0, 0));
    reopened.act("abort", "bob").unwrap();
    land(&arena, [reopened.action("accept", "carol"), late]).refused(OTHER_ROUND);

    // The player stays on turn in both, so a second click would otherwise be a second stone.
    let against_bot = Terms::new("alice", &arena.contract).board(15, 5);
    for game in [
        arena.accepted(Terms::new("alice", "bob").tournament()),
        arena.offer(against_bot.level("easy")),
    ] {
        let clicks = [(7, 7), (0, 14)].map(|cell| game.play_action("alice", cell));
        land(&arena, clicks).refused(OTHER_PLY);
        let early = json!([game.id, "alice", 1, 9, 0, 0]);
        arena.push("play", "alice", early).refused(OTHER_PLY);
    }
}

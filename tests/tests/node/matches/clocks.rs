//! Totals, increments and the limit on a turn, to the half second.

use serde_json::json;
use tic_tests::*;

use super::{ADDED, OPENING};

fn timed(total: u64, increment: u64, turn: u64) -> Terms<'static> {
    Terms::new("alice", "bob").clocks(total, increment, turn)
}

#[test]
fn before_it_is_under_way_a_turn_has_its_limit_or_a_tenth_of_the_total() {
    let arena = Arena::on_held_clock();
    let games = [
        (timed(60, 0, 0), 120),
        (timed(1_200, 5, 0), 120),
        (timed(6_000, 5, 0), 600),
        (timed(6_000, 5, 45), 45),
        (timed(60, 5, 900), 900),
    ]
    .map(|(terms, allowed)| (arena.accepted(terms), allowed));
    for cell in [(0, 0), (1, 1)] {
        for (game, allowed) in games {
            assert_eq!(game.deadline(), arena.now() + allowed);
            assert_eq!(game.row()["running_since_ms"], 0);
        }
        arena.skip(20);
        for (game, _) in games {
            game.place_all(&[cell]);
        }
    }
    for (game, _) in games {
        let row = game.row();
        assert_eq!(game.totals(), [number(&row["clock_seconds"]) * 1000; 2]);
        assert_eq!(number(&row["running_since_ms"]), arena.now_ms());
    }
}

#[test]
fn a_turn_costs_its_milliseconds_and_earns_the_increment() {
    let arena = Arena::on_held_clock();
    let game = arena.accepted(timed(60, 2, 0));
    game.place_all(&NOBODY_WINS[..2]);
    assert_eq!(game.deadline(), arena.now() + 60);

    for (ply, (thought_ms, totals)) in (2..).zip([
        (1_500, [60_500, 60_000]),
        (10_500, [60_500, 51_500]),
        (0, [62_500, 51_500]),
        (500, [62_500, 53_000]),
    ]) {
        arena.skip_ms(thought_ms);
        // Neither of these stops a clock.
        game.say("alice", "hm").unwrap();
        game.act("offerdraw", ["bob", "alice"][ply % 2]).unwrap();
        game.place_all(&[NOBODY_WINS[ply]]);
        assert_eq!(game.totals(), totals);
        assert_eq!(
            game.deadline(),
            (arena.now_ms() + totals[(ply + 1) % 2]) / 1000
        );
    }
}

#[test]
fn the_deadline_is_the_nearer_of_the_two_clocks_and_alone_decides() {
    let arena = Arena::on_held_clock();
    let game = arena.accepted(timed(60, 0, 40));
    game.place_all(&NOBODY_WINS[..2]);
    assert_eq!(game.deadline(), arena.now() + 40);
    arena.skip(35);
    game.place_all(&NOBODY_WINS[2..4]);
    assert_eq!(game.deadline(), arena.now() + 25);

    // Half a second more than her total, but still in the deadline's second.
    arena.skip_ms(25_500);
    game.place_all(&NOBODY_WINS[4..6]);
    assert_eq!(game.totals(), [0, 60_000]);
    assert_eq!(game.deadline(), arena.now());
    arena.skip_ms(500);
    let result = arena.result(&game.act("timeout", "bob").unwrap());
    assert_fields(&result, json!({"winner": "bob", "reason": "timeout"}));
    assert_fields(&game.row(), json!({"running_since_ms": 0}));
}

#[test]
fn time_that_runs_out_before_it_is_under_way_costs_nobody_a_loss() {
    let arena = Arena::deploy();
    let game = arena.accepted(timed(600, 10, 0).tournament().rated());
    game.place_all(&OPENING);
    game.skip_past_deadline();
    game.choose("bob", "x").refused("the deadline has passed");
    let result = arena.result(&game.act("timeout", "alice").unwrap());
    assert_fields(&result, json!({"outcome": "aborted", "reason": "expired"}));
    assert_eq!(arena.score("bob"), [0; 3]);
}

#[test]
fn a_late_player_loses_however_the_match_is_ended() {
    let arena = Arena::deploy();
    let game = arena.accepted(timed(600, 0, 0));
    game.place_all(&STARTER_WINS[..2]);
    game.skip_past_deadline();
    let result = arena.result(&game.act("resign", "bob").unwrap());
    assert_fields(&result, json!({"winner": "bob", "reason": "timeout"}));
}

#[test]
fn consecutive_stones_and_choices_are_one_turn() {
    let arena = Arena::on_held_clock();
    let game = arena.accepted(timed(600, 10, 100).tournament());
    // Five seconds pass before each step, and none but the last renews the deadline.
    let turn = |steps: &[&dyn Fn() -> Pushed]| {
        let deadline = arena.now() + 100;
        for step in steps {
            assert_eq!(game.deadline(), deadline);
            arena.skip(5);
            step().unwrap();
        }
        game.totals()
    };
    let stone = |by, cell| move || game.place(by, cell);
    let choice = |by, choice| move || game.choose(by, choice);

    let [first, second, third] = OPENING.map(|cell| stone("alice", cell));
    assert_eq!(turn(&[&first, &second, &third]), [600_000; 2]);
    // His total runs from the choice, which puts the match under way.
    let [fourth, fifth] = ADDED.map(|cell| stone("bob", cell));
    assert_eq!(
        turn(&[&choice("bob", "add"), &fourth, &fifth]),
        [600_000; 2]
    );
    let last = [
        &choice("alice", "o") as &dyn Fn() -> _,
        &stone("alice", (1, 1)),
    ];
    assert_eq!(turn(&last), [600_000; 2]);
    assert_eq!(turn(&[&stone("bob", (2, 2))]), [600_000, 605_000]);
}

#[test]
fn the_longest_clocks_do_not_overflow() {
    let arena = Arena::on_held_clock();
    let game = arena.accepted(timed(604_800, 3_600, 0).board(20, 20));
    // Rows of alternating stones in pairs, so that no line is one player's.
    let cell = |ply: u16| (ply / 20, (ply + ply / 40) % 20);
    let moves: Vec<_> = (0..399)
        .map(|ply| game.move_action(["alice", "bob"][usize::from(ply % 2)], cell(ply)))
        .collect();
    for batch in moves.chunks(100) {
        arena.chain.transact(batch).unwrap();
    }
    let totals = [199, 198].map(|turns| (604_800 + turns * 3_600) * 1000);
    assert_eq!(game.totals(), totals);
    assert_eq!(game.deadline(), arena.now() + totals[1] / 1000);
    let logged = arena.logged(&game.place_all(&[cell(399)]));
    assert_eq!(logged["reason"], "full");
    assert_eq!(logged["moves"].as_array().unwrap().len(), 400);
}

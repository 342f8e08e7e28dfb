//! `sweep`.

use serde_json::json;
use tic_tests::*;

#[test]
fn sweep_takes_each_game_the_keeping_time_after_its_end_deadline_or_start() {
    let arena = Arena::deploy();
    let (over, _) = arena.won("alice", "bob");
    let seat = arena.new_game(Setup::open_seat("alice"));
    let untossed = arena.create("alice", "bob");
    let bot_waiting = arena.tossed("alice", &arena.contract);
    bot_waiting.play("alice", (0, 0)).unwrap();
    let unplayed = arena.tossed("alice", "bob");
    let abandoned = arena.under_way("alice", "bob");
    let all = [over, seat, untossed, bot_waiting, unplayed, abandoned].map(|game| game.id);
    let stored = || arena.game_ids(&arena.table("games"));

    arena.skip(HOUR / 2);
    abandoned.act("offerdraw", "alice").unwrap();
    arena.skip(DAY - HOUR);
    for id in all {
        arena.game(id).say("alice", "keep this").unwrap();
    }
    let before = arena.snapshot();
    assert_eq!(summary(&arena.sweep(&all).unwrap()), ["sweep"]);
    assert_eq!(arena.snapshot(), before);

    arena.skip(HOUR / 2);
    let results = arena.results(&arena.sweep(&all).unwrap());
    assert_eq!(stored(), [unplayed.id, abandoned.id]);
    assert_eq!(
        results.len(),
        3,
        "the game that was over is not settled again"
    );
    assert!(results.iter().all(|result| result["outcome"] == "aborted"));

    arena.skip_to(abandoned.deadline() + DAY);
    let results = arena.results(&arena.sweep(&all).unwrap());
    assert_fields(
        &results[0],
        json!({"outcome": "aborted", "reason": "expired"}),
    );
    assert_fields(&results[1], json!({"winner": "bob", "reason": "timeout"}));
    assert!(stored().is_empty());
    assert!(all.iter().all(|&id| arena.game(id).chat().is_empty()));
    assert_eq!(arena.player("alice")["open_rounds"], 0);
}

#[test]
fn sweep_pays_nobody_and_skips_unknown_and_repeated_ids() {
    let arena = Arena::deploy();
    let game = arena.under_way("alice", "dave");
    arena.skip_to(game.deadline() + DAY);

    let trace = arena.sweep(&[0, game.id, game.id, u64::MAX]).unwrap();
    assert_only_logs(&trace, "sweep");
    assert_fields(
        &arena.player("dave"),
        json!({"wins": 1, "owed": "10.0000 TIC"}),
    );
}

#[test]
fn one_sweep_takes_up_to_a_hundred_games() {
    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 100}));
    let open_seat = arena.action("newgame", "alice", json!(Setup::open_seat("alice")));
    for _ in 0..4 {
        arena.chain.transact(&vec![open_seat.clone(); 25]).unwrap();
    }
    arena
        .try_create("alice", "bob")
        .refused("you host the limit of 100 games: close one");
    let ids = arena.game_ids(&arena.table("games"));
    arena.skip(DAY);

    arena
        .sweep(&[&ids[..], &[0]].concat())
        .refused("sweep takes at most 100 games");
    let trace = arena.sweep(&ids).unwrap();
    assert_eq!(arena.results(&trace).len(), 100);
    assert_eq!(arena.ledger()["games"], 0);
}

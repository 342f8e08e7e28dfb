//! The second rating, for one fair game.

use serde_json::json;
use tic_tests::*;

use super::{BY_LADDER, ladder_terms, listed, win_swap2};

fn without_a_host_limit() -> Arena {
    let arena = Arena::deploy();
    arena.configure(json!({"games_per_host": 0}));
    arena
}

#[test]
fn only_the_rated_tournament_game_moves_the_ladder() {
    let arena = Arena::deploy();
    let ladder = ladder_terms("alice", "bob");
    for other in [
        Terms::new("alice", "bob").tournament(),
        ladder.board(16, 5),
        ladder.board(15, 6),
        ladder.rule("freestyle"),
    ] {
        assert_eq!(win_swap2(&arena, other)["ladder_change"], 0, "{other:?}");
    }
    let free = arena.accepted(ladder.opening("free"));
    free.place_all(&STARTER_WINS[..2]);
    free.act("resign", "bob").unwrap();
    arena.accepted(ladder).act("abort", "bob").unwrap();
    assert_eq!(arena.player("alice")["ladder_games"], 0);

    let logged = win_swap2(&arena, ladder);
    assert_eq!(logged["ladder_change"], 16);
    assert!((1..16).contains(&number(&logged["rating_change"])));
    for (player, rating) in [("alice", 1216), ("bob", 1184)] {
        let expected = json!({"ladder_rating": rating, "ladder_games": 1, "rated_games": 5});
        assert_fields(&arena.player(player), expected);
    }
}

#[test]
fn one_pair_moves_the_ladder_three_times_a_day() {
    let arena = without_a_host_limit();
    let moves_it =
        |winner, loser| win_swap2(&arena, ladder_terms(winner, loser))["ladder_change"] != 0;
    let pair = [("alice", "bob"), ("bob", "alice")].repeat(2).into_iter();
    let moved = pair.map(|(winner, loser)| moves_it(winner, loser));
    assert_eq!(Vec::from_iter(moved), [true, true, true, false]);
    assert_fields(
        &arena.player("bob"),
        json!({"ladder_games": 3, "rated_games": 4}),
    );
    assert!(moves_it("alice", "carol"));
    assert!(!moves_it("alice", "bob"));

    arena.skip_to_midnight();
    assert!(moves_it("alice", "bob"));
}

#[test]
fn a_pair_cannot_clear_its_count_by_playing_others_or_by_leaving() {
    let arena = without_a_host_limit();
    arena.configure(json!({"keep_seconds": 60, "reward": "0.0000 TIC"}));
    let change =
        |winner, loser| win_swap2(&arena, ladder_terms(winner, loser))["ladder_change"].clone();
    for _ in 0..3 {
        change("alice", "bob");
    }
    let others = [(); 8].map(|()| arena.new_account("other"));
    for other in &others {
        change("alice", other);
        change("bob", other);
    }
    assert_eq!(change("alice", "bob"), 0);

    arena.skip(60);
    for player in ["alice", "bob"] {
        arena
            .leave(player)
            .refused("your daily limits are in use: leave after midnight UTC");
    }
    arena.skip_to_midnight();
    arena.leave("bob").unwrap();
}

#[test]
fn a_player_is_listed_after_three_different_opponents_best_first() {
    let arena = without_a_host_limit();
    let win = |winner, loser| drop(win_swap2(&arena, ladder_terms(winner, loser)));
    for loser in ["alice", "alice", "alice", "bob"] {
        win("dave", loser);
    }
    assert!(listed(&arena, BY_LADDER).is_empty());
    win("dave", "carol");
    assert_eq!(listed(&arena, BY_LADDER), ["dave"]);

    // The list of opponents outlasts the day.
    arena.skip_to_midnight();
    win("carol", "alice");
    win("bob", "alice");
    assert_eq!(listed(&arena, BY_LADDER), ["dave", "alice"]);
    win("carol", "bob");
    assert_eq!(listed(&arena, BY_LADDER), ["dave", "carol", "bob", "alice"]);
}

//! Short and long rows, and the indexes that list matches.

use serde_json::json;
use tic_tests::*;

const BY_CHALLENGER: u8 = 3;
const BY_STAGE: u8 = 4;

#[test]
fn the_index_of_matches_groups_them_and_holds_nothing_else() {
    let arena = Arena::deploy();
    let groups = || {
        [0_u64, 1, 2, 3, 4].map(|group| {
            let range = arena.table("games").index(BY_STAGE);
            arena.game_ids(
                &range
                    .range(group << 48, ((group + 1) << 48) - 1)
                    .page_size(1),
            )
        })
    };
    let released = [
        arena.under_way("carol", "dave"),
        arena.new_game(Setup::open_seat("carol")),
    ];
    let over = super::won(&arena).id;
    let named = arena.offer(Terms::new("alice", "bob"));
    let bot = arena.offer(Terms::new("alice", &arena.contract).level("easy"));
    let [seat, other] = ["alice", "bob"].map(|host| arena.offer(Terms::open_seat(host)));
    let [n, b, s, o] = [named, bot, seat, other].map(|game| game.id);
    assert_eq!(groups(), [&[s, o][..], &[], &[b], &[n], &[over]]);

    named.act("accept", "bob").unwrap();
    seat.act("accept", "bob").unwrap();
    bot.act("abort", "alice").unwrap();
    assert_eq!(groups(), [&[o][..], &[n, s], &[], &[], &[over, b]]);

    seat.act("abort", "bob").unwrap();
    other.act("abort", "bob").unwrap();
    for game in released.into_iter().chain([bot]) {
        game.close().unwrap();
    }
    assert_eq!(groups(), [&[s][..], &[n], &[], &[], &[over, o]]);
    assert_eq!(arena.rows(&arena.table("games").index(BY_STAGE)).len(), 4);
}

#[test]
fn a_released_client_finds_a_players_matches_but_no_seat_that_it_cannot_join() {
    let arena = Arena::deploy();
    let index = |position| arena.table("games").index(position);
    let open_seats = || arena.game_ids(&index(BY_CHALLENGER).range(0, (1 << 48) - 1));
    let joinable = arena.new_game(Setup::open_seat("carol"));
    let seat = arena.offer(Terms::open_seat("alice"));
    assert_eq!(open_seats(), [joinable.id]);
    assert_eq!(arena.game_ids(&index(2).key("alice")), [seat.id]);

    seat.act("accept", "bob").unwrap();
    assert_eq!(arena.game_ids(&index(BY_CHALLENGER).key("bob")), [seat.id]);
    seat.act("abort", "bob").unwrap();
    assert_eq!(arena.game_ids(&index(BY_CHALLENGER).key("bob")), [0; 0]);
    assert_eq!(open_seats(), [joinable.id]);
}

#[test]
fn a_record_grows_only_for_a_match_and_keeps_what_it_held() {
    let arena = Arena::deploy();
    let (released, _) = arena.won("alice", "bob");
    assert!(released.row().get("stage").is_none());
    let short = arena.player("alice");
    assert!(short.get("ladder_rating").is_none());

    arena.offer(Terms::new("alice", "bob")).close().unwrap();
    let mut long = arena.player("alice");
    assert_fields(
        &long,
        json!({
            "ladder_rating": 1200, "ladder_games": 0, "guest_requests": 0,
            "recent_opponents": ([""; 8]), "recent_games": ([0; 8]),
        }),
    );
    long["last_round"] = short["last_round"].clone();
    assert_fields(&long, short);
    assert!(arena.player("bob").get("ladder_rating").is_none());

    // One long and one short record in the same settlement.
    arena.won("bob", "alice");
    assert_eq!([arena.score("alice"), arena.score("bob")], [[1, 1, 0]; 2]);
}

#[test]
fn nothing_after_the_start_takes_a_players_ram_and_leaving_returns_it_all() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    let [host, challenger] = ["host", "challenger"].map(|stem| arena.new_member(stem));
    let players = [host.as_str(), &challenger];
    let at_first = players.map(|player| arena.ram_usage(player));

    let old = arena.accepted(Terms::new(&host, &challenger).tournament().rated());
    let play = |game: Game<'_>| {
        for player in players {
            arena.chain.set_free_ram(player, 0).unwrap();
        }
        game.place_all(&super::OPENING);
        game.choose(&game.text("turn"), "x").unwrap();
        let win = game.place_all(&[(0, 2), (7, 9), (0, 4), (7, 10), (0, 6), (7, 11)]);
        assert_ne!(arena.logged(&win)["ladder_change"], 0);
    };
    play(old);
    old.act("rematch", &challenger).exceeds_ram_of(&challenger);
    arena.chain.set_free_ram(&challenger, 5_000).unwrap();
    let next = old.rematch(&challenger);
    old.rematch(&host);
    play(next);

    arena.skip(2 * DAY);
    arena.sweep(&[old.id, next.id]).unwrap();
    for player in players {
        arena.leave(player).unwrap();
    }
    assert_eq!(players.map(|player| arena.ram_usage(player)), at_first);
    assert!(arena.rows(&arena.table("players").index(3)).is_empty());
}

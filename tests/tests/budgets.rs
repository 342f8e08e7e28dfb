//! What the contracts may take in code and RAM. Raise a figure only on purpose, and update
//! `docs/costs.md` with it.

use tic::{Artifacts, CONTRACT_RAM_BYTES};
use tic_tests::*;

/// A board's size, and the RAM of a game from `newgame`.
const GAME_BYTES: [(u8, i64); 3] = [(3, 513), (15, 1_163), (20, 1_688)];

#[test]
fn the_wasm_stays_small() {
    let artifacts = Artifacts::built().unwrap();
    for (name, contract, budget) in [
        ("game", artifacts.game(), 48_000),
        ("token", artifacts.token(), 4_200),
    ] {
        let size = contract.unwrap().wasm.len();
        assert!(
            size <= budget,
            "the {name} is {size} B, over its {budget} B"
        );
    }
}

#[test]
fn the_standard_deployment_leaves_ram_to_spare() {
    let arena = Arena::deploy();
    arena.set_guards(30);
    let spare = i64::from(CONTRACT_RAM_BYTES) - arena.ram_usage(&arena.contract);
    assert!(spare >= 5_300, "only {spare} B are left");
}

#[test]
fn a_game_and_a_record_take_the_documented_ram_and_a_closed_game_refunds_it() {
    let arena = Arena::deploy();
    // Whoever comes first also pays for the tables' headers.
    arena.create("carol", "dave");
    let start = arena.ram_usage("alice");
    arena.create("alice", "bob").close().unwrap();
    let with_record = arena.ram_usage("alice");
    assert_eq!(with_record - start, 303);

    for (size, bytes) in GAME_BYTES {
        let game = arena.new_game(Setup::new("alice", "bob").board(size, 3));
        assert_eq!(
            arena.ram_usage("alice") - with_record,
            bytes,
            "{size}x{size}"
        );
        game.close().unwrap();
        assert_eq!(arena.ram_usage("alice"), with_record);
    }
}

#[test]
fn a_match_takes_at_most_250_bytes_more_than_a_game_and_refunds_them() {
    let arena = Arena::deploy();
    arena.offer(Terms::open_seat("carol"));
    for player in ["alice", "bob"] {
        arena.offer(Terms::open_seat(player)).close().unwrap();
    }
    let usage = || ["alice", "bob"].map(|player| arena.ram_usage(player));
    let [host, challenger] = usage();

    for (size, game_bytes) in GAME_BYTES {
        let game = arena.accepted(Terms::new("alice", "bob").board(size, 3).rated());
        let extra = usage()[0] - host - game_bytes;
        assert!(extra <= 250, "{size}x{size} takes {extra} B more");
        game.place_all(&STARTER_WINS);
        assert_eq!(usage(), [host + game_bytes + extra, challenger]);
        arena.skip(60);
        game.close().unwrap();
        assert_eq!(usage(), [host, challenger]);
    }
}

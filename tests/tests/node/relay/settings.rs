//! The relay's `setconfig`, and its size.

use serde_json::json;
use tic_tests::*;

use super::Relayed;

#[test]
fn bad_settings_are_refused_by_name() {
    let table = Relayed::deploy();
    let before = table.relay_rows("config");
    let no_game = "game must be another account that exists";
    let bad_lifetime = "key_seconds must be from 60 to 31536000";

    for (changes, message) in [
        (json!({"game": "nobody"}), no_game),
        (json!({"game": table.relay}), no_game),
        (json!({"key_seconds": 59}), bad_lifetime),
        (json!({"key_seconds": 31_536_001}), bad_lifetime),
        (
            json!({"level_costs": [1]}),
            "levels and level_costs must have the same length",
        ),
        (
            json!({"key_slots": 1_011}),
            "key_slots can change by at most 1000 at a time",
        ),
    ] {
        table.try_tune(changes).refused(message);
    }
    table
        .try_tune(json!({"key_slots": 110}))
        .exceeds_ram_of(&table.relay);
    let by_player = table
        .chain
        .push(&table.relay, "setconfig", "alice", before[0].clone());
    by_player.needs_authority_of(&table.relay);
    assert_eq!(table.relay_rows("config"), before);
}

#[test]
fn keys_outlast_their_slots_and_give_the_ram_back_when_they_go() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    table.key("bob");

    table.tune(json!({"key_slots": 0}));

    table.exchange(&key, game).unwrap();
    table.drop_key("bob", "bob").unwrap();
    assert!(table.relay_rows("reserve").is_empty());
    assert_eq!(table.set_key(&table.unset_key("bob")), "full");
}

#[test]
fn a_level_path_that_leads_nowhere_costs_one_unit() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    for changes in [json!({"level_path": [60_000]}), json!({"level_table": ""})] {
        table.tune(changes);
        table.exchange(&key, game).unwrap();
    }
    assert_fields(&table.relay_ledger(), json!({"spent": 2}));
}

#[test]
fn the_wasm_stays_small() {
    let size = tic::Artifacts::built().unwrap().relay().unwrap().wasm.len();
    assert!(size <= 10_000, "the relay is {size} B");
}

#[test]
fn every_refusal_of_the_relay_is_in_the_manual() {
    let manual = include_str!("../../../../docs/play-keys.md");
    let messages = tic_relay::error::Error::ALL
        .iter()
        .map(|error| error.message());
    let missing = messages.filter(|message| !manual.contains(&format!("`{message}`")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

//! Keys in a tournament. Dave's account stands in for the pairer's contract.

use serde_json::json;
use tic::{Action, PlayKey};
use tic_tests::*;

use super::Relayed;

pub fn advance(table: &Relayed, key: &PlayKey, by: &str) -> Pushed {
    let data = [1, tic::name_to_u64(by).unwrap()].map(u64::to_le_bytes);
    let arguments = json!([key.owner, "advance", hex::encode(data.concat())]);
    let forward = Action::new(&table.relay, "forward", &key.authority()?, arguments);
    key.signer()
        .transact_framed(&[forward], &PlayKey::framing())
}

#[test]
fn advance_goes_to_the_pairer_with_no_authority_for_fifty_units() {
    let table = Relayed::deploy();
    let key = table.key("alice");
    advance(&table, &key, "alice").refused("the game has no pairer");
    table.set_pairer("dave").unwrap();
    advance(&table, &key, "bob").refused("a play key acts only for its owner");

    let trace = advance(&table, &key, "alice").unwrap();

    let sent = trace.calls("dave", "advance");
    assert!(sent.len() == 1 && sent[0].authorization.is_empty());
    assert_eq!(table.relay_ledger()["spent"], 50);
}

#[test]
fn a_key_makes_the_first_move_of_a_paired_match_once_its_owner_has_enrolled() {
    let table = Relayed::deploy();
    table.set_pairer("dave").unwrap();
    // A plain game leaves a record that is too short for a match.
    table.create("bob", "carol");
    let paired = table.try_pair("dave", 1, Terms::new("alice", "bob"));
    let game = table.created_by(&paired.unwrap());
    for (player, cell) in [("alice", (0, 0)), ("bob", (1, 1))] {
        let key = table.key(player);
        table
            .place(&key, game, cell)
            .refused("a play key cannot create your record: sign this with your wallet");
        table.push("enrol", player, json!([player])).unwrap();
        table.place(&key, game, cell).unwrap();
    }
}

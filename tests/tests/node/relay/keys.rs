//! Setting, replacing, dropping and outliving a key.

use serde_json::json;
use tic::{Action, PlayKey};
use tic_relay::rows::Reserve;
use tic_tests::*;

use super::{NO_KEY, Relayed, SLOTS, WEEK, assert_node_refuses, stone};

#[test]
fn only_its_owner_sets_a_key_and_pays_no_ram_for_it() {
    let table = Relayed::deploy();
    let mut forged = table.unset_key("alice").set_key();
    forged.authorization = vec!["bob".into()];
    table.chain.transact(&[forged]).needs_authority_of("alice");
    let ram = table.ram_usage("alice");

    let key = table.key("alice");

    let row = key.row().unwrap().unwrap();
    assert_fields(
        &row,
        json!({"owner": "alice", "permission": "key........1", "guest": 1}),
    );
    assert_eq!(table.key_permissions(), ["key........1"]);
    assert_eq!(table.ram_usage("alice"), ram);
}

#[test]
fn a_key_is_k1_or_r1() {
    let table = Relayed::deploy();
    let set = |curve: u8, length| {
        let owner = tic::name_to_u64("alice").unwrap().to_le_bytes();
        let data = [&owner[..], &[curve], &vec![2; length]].concat();
        let action = Action::raw(&table.relay, "setkey", "alice", data);
        table.chain.transact(&[action])
    };
    assert_eq!(set(1, 33).unwrap().return_value(), "granted");
    table.drop_key("alice", "alice").unwrap();
    assert!(table.key_permissions().is_empty());
    set(2, 33).refused("a play key must be a K1 or R1 key");
    set(0, 32).refused("action data is too short");
}

#[test]
fn a_replaced_key_stops_at_once() {
    let table = Relayed::deploy();
    let (game, old) = table.keyed_match("alice");
    table.exchange(&old, game).unwrap();

    let new = table.key("alice");

    assert_node_refuses(table.exchange(&old, game), "does not have signatures");
    table.exchange(&new, game).unwrap();
    assert_eq!(table.key_permissions().len(), 1);
    assert_fields(&table.relay_ledger(), json!({"slots_used": 1}));
}

#[test]
fn a_key_lasts_a_week_to_the_second_and_then_anyone_drops_it() {
    let table = Relayed::beside(Arena::on_held_clock());
    let key = table.key("alice");
    let expiry = table.now() + WEEK;
    assert_eq!(seconds(&key.row().unwrap().unwrap()["expires"]), expiry);

    table.skip_to(expiry - 1);
    let game = table.accepted(Terms::new("alice", "dave").board(15, 5));
    table.exchange(&key, game).unwrap();
    table
        .drop_key("alice", "bob")
        .refused("only its owner can drop a play key before it expires");

    table.skip(1);
    table
        .exchange(&key, game)
        .refused("this play key has expired");
    table.drop_key("alice", "bob").unwrap();
    assert_eq!(key.row().unwrap(), None);
    assert!(table.key_permissions().is_empty());
    table.exchange(&table.key("alice"), game).unwrap();
}

#[test]
fn a_dropped_key_stops_at_once() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let arguments = stone(game, "alice", (0, 0));
    let mut forward = key.forward(&table.contract, "play", &arguments).unwrap();

    table.drop_key("alice", "alice").unwrap();

    let framing = PlayKey::framing();
    let pushed = key.signer().transact_framed(&[forward.clone()], &framing);
    assert_node_refuses(pushed, "non-existent permission");
    forward.authorization = vec!["alice".into()];
    table.chain.transact(&[forward]).refused(NO_KEY);
    table.drop_key("alice", "alice").refused(NO_KEY);
    assert_fields(
        &table.relay_ledger(),
        json!({"slots_used": 0, "guest_slots_used": 0}),
    );
}

#[test]
fn a_relay_with_no_free_ram_fills_and_empties_every_slot() {
    let table = Relayed::deploy();
    let owners = Vec::from_iter((0..SLOTS).map(|_| table.unused_name("owner")));
    table.chain.create_accounts(&owners).unwrap();
    table.chain.set_free_ram(&table.relay, 0).unwrap();
    let empty = table.ram_usage(&table.relay);

    let mut usage = Vec::new();
    for owner in &owners {
        table.key(owner);
        usage.push(table.ram_usage(&table.relay));
    }
    for owner in &owners {
        table.drop_key(owner, owner).unwrap();
    }

    assert_eq!(usage[0], usage[1], "a key takes exactly what its slot held");
    assert_eq!(table.ram_usage(&table.relay), empty);
    table.tune(json!({"key_slots": SLOTS - 1}));
    let freed = empty - table.ram_usage(&table.relay);
    assert_eq!([freed as usize, Reserve::SLOT_BYTES], [513; 2]);
}

#[test]
fn a_relay_that_gives_no_key_lets_the_match_start() {
    let table = Relayed::deploy();
    let start = |word: &str| {
        let key = table.unset_key("alice");
        let game = table.offer(Terms::new("bob", "alice"));
        let approval = [key.set_key(), game.action("accept", "alice")];
        let trace = table.chain.transact(&approval).unwrap();
        assert_eq!(trace.return_value(), word);
        assert_eq!(game.text("turn"), "bob");
        assert_eq!(key.row().unwrap().is_some(), word == "granted");
    };

    start("granted");
    table.guard(0, &table.relay);
    start("guestsfull");
    assert!(table.key_permissions().is_empty(), "the old key is gone");
    table.guard(100, "");
    start("unused");
    table.guard(100, &table.relay);
    table.tune(json!({"key_slots": 1}));
    table.key("carol");
    start("full");
}

#[test]
fn a_relay_that_is_not_set_up_gives_no_key() {
    let site = Site::lease();
    let relay = site.unused_name("relay");
    let contract = site.artifacts.relay().unwrap();
    site.chain.deploy(&relay, &contract, 200_000).unwrap();
    let key = PlayKey::new(site.chain.node(), &relay, "alice");

    let trace = site.chain.transact(&[key.set_key()]).unwrap();

    assert_eq!(trace.return_value(), "unused");
    let dropped = site
        .chain
        .push(&relay, "dropkey", "alice", json!(["alice"]));
    dropped.refused("the relay is not set up");
}

#[test]
fn a_blocked_account_has_no_key_and_finishes_from_its_wallet() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let block = json!(["alice", true]);
    table.push("block", &table.contract, block).unwrap();

    table
        .exchange(&key, game)
        .refused("a blocked account cannot use a play key");
    assert_eq!(table.set_key(&table.unset_key("alice")), "blocked");
    assert!(table.key_permissions().is_empty());
    game.place("alice", (0, 0)).unwrap();
}

#[test]
fn anyone_drops_a_blocked_accounts_key_at_once() {
    let table = Relayed::deploy();
    let key = table.key("alice");
    table.block("alice", true).unwrap();
    table.drop_key("alice", "bob").unwrap();
    assert_eq!(key.row().unwrap(), None);
    assert!(table.key_permissions().is_empty());
}

#[test]
fn a_key_whose_permission_was_deleted_by_hand_is_still_dropped_renewed_or_denied() {
    let table = Relayed::deploy();
    let relay = &table.relay;
    for owner in ["alice", "bob", "carol"] {
        let permission = &table.key(owner).row().unwrap().unwrap()["permission"];
        let deletion = json!([relay, permission]);
        table
            .chain
            .push("eosio", "deleteauth", relay, deletion)
            .unwrap();
    }
    table.drop_key("alice", "alice").unwrap();
    table.block("carol", true).unwrap();
    assert_eq!(table.set_key(&table.unset_key("carol")), "blocked");

    let (game, key) = table.keyed_match("bob");
    table.exchange(&key, game).unwrap();
    assert_fields(&table.relay_ledger(), json!({"slots_used": 1}));
}

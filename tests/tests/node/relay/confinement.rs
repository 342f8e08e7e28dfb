//! What a key's holder cannot do, and who cannot pass for the relay.

use serde_json::json;
use tic::{Action, Framing, PlayKey};
use tic_tests::*;

use super::{Relayed, assert_node_refuses, new_relay, stone};

const NOT_ALONE: &str =
    "forward must be alone in its transaction, with one authorization and no delay";
const UNLIMITED: &str =
    "the transaction must limit itself to 20 ms of CPU and 512 bytes of NET, or less";

fn first_stone(table: &Relayed, key: &PlayKey, game: Game<'_>) -> Action {
    let arguments = stone(game, &key.owner, (0, 0));
    key.forward(&table.contract, "play", &arguments).unwrap()
}

fn send(key: &PlayKey, actions: &[Action], framing: &Framing) -> Pushed {
    key.signer().transact_framed(actions, framing)
}

#[test]
fn a_key_acts_for_its_owner_alone() {
    let table = Relayed::deploy();
    let (game, alice) = table.keyed_match("alice");
    let bob = table.key("bob");
    let before = table.snapshot();

    bob.push(&table.contract, "play", stone(game, "alice", (0, 0)))
        .refused("a play key acts only for its owner");

    let mut as_alice = first_stone(&table, &alice, game);
    as_alice.authorization = vec![bob.authority().unwrap()];
    send(&bob, &[as_alice], &PlayKey::framing())
        .needs_authority_of(&alice.authority().unwrap().replace('@', "/"));

    for owner in ["alice", "bob"] {
        let mut by_wallet = first_stone(&table, &alice, game);
        by_wallet.authorization = vec![owner.into()];
        let signer = table.chain.signer();
        let pushed = signer.transact_framed(&[by_wallet], &PlayKey::framing());
        assert_node_refuses(pushed, "missing authority");
    }

    let cut_short = json!(["bob", "play", "0000000001000000"]);
    let cut_short = Action::new(
        &table.relay,
        "forward",
        &bob.authority().unwrap(),
        cut_short,
    );
    send(&bob, &[cut_short], &PlayKey::framing()).refused("a play key acts only for its owner");
    assert_eq!(table.snapshot(), before);
}

#[test]
fn a_key_sends_no_other_action() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let (id, relay) = (game.id, &table.relay);

    for (action, arguments) in [
        ("say", json!([id, "alice", "hello"])),
        ("move", json!([id, "alice", 0, 0])),
        ("accept", json!([id, "alice"])),
        ("rematch", json!([id, "alice"])),
        ("restart", json!([id, "alice"])),
        ("close", json!([id])),
        ("claim", json!(["alice"])),
        ("leave", json!(["alice"])),
    ] {
        key.push(&table.contract, action, arguments)
            .refused("a play key cannot use this action");
    }

    let payment = json!([relay, "alice", "1.00000000 WAX", ""]);
    for (contract, action, arguments) in [
        ("eosio.token", "transfer", payment),
        (relay, "setconfig", table.relay_rows("config").remove(0)),
        (relay, "dropkey", json!(["alice"])),
        (&table.contract, "play", stone(game, "alice", (0, 0))),
    ] {
        let authority = key.authority().unwrap();
        let pushed = key.signer().push(contract, action, &authority, arguments);
        assert_node_refuses(pushed, "irrelevant authority");
    }
}

#[test]
fn the_game_takes_only_moves_and_endings_from_its_relay() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    table.tune(json!({"actions": ["say", "rematch", "accept"]}));

    for (action, arguments) in [
        ("say", json!([game.id, "alice", "hello"])),
        ("rematch", json!([game.id, "alice"])),
        ("accept", json!([game.id, "alice"])),
    ] {
        key.push(&table.contract, action, arguments)
            .needs_authority_of("alice");
    }
}

#[test]
fn the_relay_pays_for_one_small_forward_and_nothing_beside_it() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let (forward, framing) = (first_stone(&table, &key, game), PlayKey::framing());
    let alone = std::slice::from_ref(&forward);
    let before = table.snapshot();

    send(&key, &[forward.clone(), forward.clone()], &framing).refused(NOT_ALONE);
    // An account whose only key is the play key lets one signature cover a stranger's action too.
    let stranger = table.new_account("stranger");
    let only_key = json!([{"key": key.signer().public_key(), "weight": 1}]);
    let authority = json!({"threshold": 1, "keys": only_key, "accounts": [], "waits": []});
    let update = json!([stranger, "active", "owner", authority]);
    let updated = table.chain.push("eosio", "updateauth", &stranger, update);
    updated.unwrap();
    let other = Action::raw("bob", "anything", &stranger, []);
    send(&key, &[forward.clone(), other.clone()], &framing).refused(NOT_ALONE);
    send(&key, &[other, forward.clone()], &framing).refused(NOT_ALONE);
    send(&key, &[forward.clone().also_signed_by(&stranger)], &framing).refused(NOT_ALONE);

    let context_free_actions = vec![Action::raw("bob", "anything", "", [])];
    let with_action = Framing {
        context_free_actions,
        ..framing.clone()
    };
    send(&key, alone, &with_action).refused(NOT_ALONE);

    let context_free_data = vec![7; 200_000];
    let with_data = Framing {
        context_free_data,
        ..framing.clone()
    };
    assert_node_refuses(send(&key, alone, &with_data), "net usage is too high");
    for (max_net_usage_words, max_cpu_usage_ms) in [
        (0, 20),
        (65, 20),
        (128, 20),
        (1 << 14, 20),
        (64, 0),
        (64, 21),
    ] {
        let loose = Framing {
            max_net_usage_words,
            max_cpu_usage_ms,
            ..Framing::default()
        };
        send(&key, alone, &loose).refused(UNLIMITED);
    }
    let unlimited_data = Framing {
        max_net_usage_words: 0,
        ..with_data
    };
    send(&key, alone, &unlimited_data).refused(UNLIMITED);

    assert_eq!(table.snapshot(), before);
    send(&key, alone, &framing).unwrap();
}

#[test]
fn a_delayed_forward_never_plays() {
    let table = Relayed::deploy();
    let (game, key) = table.keyed_match("alice");
    let ram = table.ram_usage(&table.relay);
    let delayed = Framing {
        delay_sec: 30,
        ..PlayKey::framing()
    };

    // Nodes from Leap 5 on refuse any delay. Older ones store the transaction and run it later.
    match send(&key, &[first_stone(&table, &key, game)], &delayed) {
        Err(error) => assert!(error.to_string().contains("delay"), "{error}"),
        Ok(_) => assert!(table.ram_usage(&table.relay) > ram),
    }
    table.skip(31);
    let has_run = || Ok((table.ram_usage(&table.relay) == ram).then_some(()));
    tic::wait_for("the delayed transaction to run", has_run).unwrap();

    assert_eq!(game.row()["move_count"], 0);
}

#[test]
fn nobody_else_passes_for_the_relay() {
    let table = Relayed::deploy();
    let game = table.accepted(Terms::new("alice", "bob"));
    game.place_all(&STARTER_WINS[..2]);
    let resignation = json!([game.id, "alice"]);
    let before = table.snapshot();

    // The relay's account counts only as the sender of an inline action, not as a signer.
    table
        .push("resign", &table.relay, resignation.clone())
        .needs_authority_of("alice");

    // A copy of the relay, which gave its key while the game still named it.
    let copy = new_relay(&table);
    let key = PlayKey::new(table.chain.node(), &copy, "alice");
    table.guard(100, &copy);
    assert_eq!(table.set_key(&key), "granted");
    for named in [&table.relay, ""] {
        table.guard(100, named);
        key.push(&table.contract, "resign", resignation.clone())
            .refused("the game does not use this relay");
    }
    assert_eq!(table.snapshot(), before);
}

#[test]
fn a_contract_that_the_game_does_not_name_cannot_act_for_a_player() {
    let table = Relayed::deploy();
    let game = table.accepted(Terms::new("alice", "bob"));
    game.place_all(&STARTER_WINS[..2]);
    let poser = table.new_probe();
    let data = table
        .chain
        .node()
        .encode(&table.contract, "resign", &json!([game.id, "alice"]));
    let resignation = json!([table.contract, "resign", hex::encode(data.unwrap())]);

    for named in [&table.relay, ""] {
        table.guard(100, named);
        poser
            .push("send", resignation.clone())
            .needs_authority_of("alice");
    }
    // With no relay named, an action that has no sender must not match the empty name.
    table
        .push("resign", "bob", json!([game.id, "alice"]))
        .needs_authority_of("alice");

    table.guard(100, &poser.account);
    poser.push("send", resignation).unwrap();
    assert_eq!(game.text("winner"), "bob");
}

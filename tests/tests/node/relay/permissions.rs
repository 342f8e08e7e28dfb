//! What a key's holder can do to the relay's account, each test on a chain of its own.
//!
//! The local system contract lacks `limitauthchg`, so a stand-in takes its place.

use serde_json::{Value, json};
use tic::{ApiNodeOptions, Artifacts, DEV_PUBLIC_KEY, GameAccounts, LocalChain, PlayKey, relay};
use tic_tests::*;

use super::assert_node_refuses;

const GAME: &str = "tictactoe";
const RELAY: &str = relay::ACCOUNT;

fn boot() -> LocalChain {
    let (artifacts, chain) = (Artifacts::built().unwrap(), LocalChain::boot().unwrap());
    chain
        .deploy_game(&artifacts, &GameAccounts::default())
        .unwrap();
    chain.deploy_relay(&artifacts, GAME, RELAY, 10).unwrap();
    chain.create_accounts(&["alice", "bob"]).unwrap();
    let guards = json!([MEMBERS_STAKE, 100, RELAY]);
    chain.push(GAME, "setguards", GAME, guards).unwrap();
    chain.stand_in_for_limitauthchg(&artifacts).unwrap();
    chain
}

fn granted_key(chain: &LocalChain, owner: &str) -> PlayKey {
    let key = PlayKey::new(chain.node(), RELAY, owner);
    let trace = chain.transact(&[key.set_key()]).unwrap();
    assert_eq!(trace.return_value(), "granted");
    key
}

/// Everything that the node lets a permission do to an account with no higher authority.
fn changes(own: &str) -> [(&'static str, Value); 4] {
    let keys = json!([{"key": DEV_PUBLIC_KEY, "weight": 1}]);
    let authority = json!({"threshold": 1, "keys": keys, "accounts": [], "waits": []});
    [
        (
            "updateauth",
            json!([RELAY, own.replace("key", "sub"), own, authority]),
        ),
        ("unlinkauth", json!([RELAY, RELAY, "forward"])),
        ("updateauth", json!([RELAY, own, "keys", authority])),
        ("deleteauth", json!([RELAY, own])),
    ]
}

/// An empty `permission` is the same as leaving the argument out.
fn authorized_by(arguments: &Value, permission: &str) -> Value {
    let arguments = arguments.as_array().unwrap().iter().cloned();
    arguments.chain([json!(permission)]).collect()
}

#[test]
fn limitauthchg_keeps_a_keys_holder_from_changing_permissions() {
    let chain = boot();
    let send = |key: &PlayKey, action: &str, arguments: Value| {
        let authority = key.authority().unwrap();
        key.signer().push("eosio", action, &authority, arguments)
    };
    let permission = |key: &PlayKey| key.authority().unwrap().replace("tic.relay@", "");

    // Unguarded, a holder adds a permission, cuts every key off, and swaps their key for another.
    let unguarded = granted_key(&chain, "bob");
    for (action, arguments) in changes(&permission(&unguarded)).into_iter().take(3) {
        send(&unguarded, action, authorized_by(&arguments, "")).unwrap();
    }
    let link = json!([RELAY, RELAY, "forward", "eosio.any", ""]);
    chain.push("eosio", "linkauth", RELAY, link).unwrap();

    let guard = relay::guard(RELAY);
    chain.push("eosio", "limitauthchg", RELAY, guard).unwrap();

    let key = granted_key(&chain, "alice");
    let own = permission(&key);
    let relink = ("linkauth", json!([RELAY, RELAY, "forward", own]));
    for (action, arguments) in changes(&own).into_iter().chain([relink]) {
        send(&key, action, authorized_by(&arguments, ""))
            .refused("authorized_by is required for this account");
        send(&key, action, authorized_by(&arguments, &own))
            .refused("authorized_by does not appear in allow_perms");
        send(&key, action, authorized_by(&arguments, "keys")).needs_authority_of("tic.relay/keys");
    }
    let lifted = send(&key, "limitauthchg", json!([RELAY, [], []]));
    assert_node_refuses(lifted, "irrelevant authority");

    // The relay's own changes pass the guard.
    let key = granted_key(&chain, "alice");
    let offered = chain.push(GAME, "offer", "alice", json!(Terms::new("alice", "bob")));
    let id = number(offered.unwrap().return_value());
    key.push(GAME, "abort", json!([id, "alice"])).unwrap();
    chain
        .push(RELAY, "dropkey", "alice", json!(["alice"]))
        .unwrap();
    let permissions = chain.node().account(RELAY).unwrap().unwrap().permissions;
    assert!(permissions.iter().all(|held| held["perm_name"] != *own));
}

#[test]
fn a_node_that_bills_failures_bills_the_relay_but_no_other_node_does() {
    let chain = boot();
    let options = ApiNodeOptions {
        port: 0,
        subjective_billing: true,
    };
    let billing = chain.start_api_node(options).unwrap();
    let key = PlayKey::new(&billing, RELAY, "alice");
    chain.transact(&[key.set_key()]).unwrap();
    let offered = chain.push(GAME, "offer", "alice", json!(Terms::new("alice", "bob")));
    let abort = json!([number(offered.unwrap().return_value()), "alice"]);
    chain.catch_up().unwrap();

    key.push(GAME, "timeout", abort.clone())
        .refused("the offer has not been accepted");

    let bills = [&billing, chain.node()].map(|node| {
        let account = node.call::<Value>("chain/get_account", &json!({"account_name": RELAY}));
        number(&account.unwrap()["subjective_cpu_bill_limit"]["used"])
    });
    assert!(bills[0] > 0 && bills[1] == 0, "{bills:?}");
    chain.push(GAME, "abort", "alice", abort).unwrap();
}

//! `tic deploy --relay`, and what `doctor` and `sweep` do about the relay.

use serde_json::{Value, json};
use tic::{Action, Artifacts, Clock, LOCAL_CHAIN_ID, PlayKey, Query, json::as_u64};

use crate::{
    doctor::{finding, fix},
    gateway::Gateway,
    rig::{Operator, Rig, SHARED},
};

const RAM_BYTES: u32 = 150_000;

/// A new account, named after the game's.
fn relay_account(operator: &Operator<'_>) -> String {
    let relay = operator.game.replace("game", "key");
    let created = operator.rig.chain.create_account(&relay, RAM_BYTES);
    created.unwrap();
    relay
}

/// A relay that `tic deploy` had no part in.
pub fn running_relay(operator: &Operator<'_>, key_slots: u32) -> String {
    let (relay, rig) = (operator.game.replace("game", "key"), operator.rig);
    let deployed = (rig.chain).deploy_relay(&rig.artifacts, &operator.game, &relay, key_slots);
    deployed.unwrap();
    let guards = json!(["0.00000000 WAX", 30, relay]);
    operator.push("setguards", &operator.game, guards);
    relay
}

pub fn give_key(operator: &Operator<'_>, relay: &str, owner: &str) -> PlayKey {
    let chain = &operator.rig.chain;
    let key = PlayKey::new(chain.node(), relay, owner);
    let trace = chain.transact(&[key.set_key()]).unwrap();
    assert_eq!(trace.return_value(), "granted");
    key
}

/// `player` offers a match, and withdraws it with a new key.
fn use_a_key(operator: &Operator<'_>, relay: &str, player: &str) {
    let terms = json!([
        player,
        "",
        3,
        3,
        "freestyle",
        "free",
        "host",
        0,
        0,
        60,
        "",
        false
    ]);
    let id = as_u64(operator.push("offer", player, terms).return_value());
    let key = give_key(operator, relay, player);
    let withdrawn = key.push(&operator.game, "abort", json!([id, player]));
    withdrawn.unwrap();
}

pub fn rows(operator: &Operator<'_>, contract: &str, table: &str) -> Vec<Value> {
    let node = operator.rig.chain.node();
    node.rows(&Query::new(contract, table)).unwrap()
}

#[test]
fn deploy_sets_up_a_relay_that_works_once_it_has_the_ram() {
    let operator = SHARED.newcomer("keyed");
    let relay = relay_account(&operator);
    let options = ["--relay", &relay, "--deposit", "1"];

    let short = operator.deploy(&options).fails_with("keyed.key needs");
    assert_eq!(operator.code_hash(&operator.game), "0".repeat(64));
    operator.paste(&short.advice());
    operator.deploy(&options).succeeds();

    assert_eq!(rows(&operator, &relay, "config")[0]["key_slots"], 1_000);
    use_a_key(&operator, &relay, &operator.players()[0]);
    let report = operator.tic("doctor", &[]).succeeds().stdout;
    assert_eq!(report.matches(" relay-").count(), 6, "{report}");
    for options in [&options[..], &[]] {
        operator
            .deploy(options)
            .succeeds()
            .mentions("Nothing to do");
    }
}

#[test]
fn deploy_refuses_an_unguarded_chain_that_tic_did_not_boot() {
    let operator = SHARED.veteran("extra");
    let relay = relay_account(&operator);
    assert_eq!(SHARED.chain.node().info().unwrap().chain_id, LOCAL_CHAIN_ID);
    let other_chain = Gateway::new(&operator.url, |request| {
        let (status, mut reply) = request.forward();
        if request.endpoint == "get_info" {
            reply["chain_id"] = json!("ab".repeat(32));
        }
        (status, reply)
    });
    let elsewhere = operator.through(&other_chain.url);
    let options = ["--relay", &relay, "--key-slots", "5"];

    elsewhere
        .deploy(&options)
        .fails_with("this chain's system contract has no limitauthchg")
        .mentions("has not activated DISABLE_DEFERRED_TRXS_STAGE_1");
    assert_eq!(operator.code_hash(&relay), "0".repeat(64));

    operator.deploy(&options).succeeds();
    assert_eq!(
        finding(&elsewhere, "relay-guard", &[])["status"],
        "critical"
    );
}

#[test]
fn deploy_refuses_an_account_that_cannot_be_the_relay() {
    let (operator, neighbour) = (SHARED.veteran("unapt"), SHARED.veteran("next"));
    let taken = running_relay(&neighbour, 1);

    for (relay, cause) in [
        (
            "nobody",
            "there is no account nobody on this chain for the relay",
        ),
        (&operator.game, "the relay needs an account of its own"),
        (&operator.token, "the relay needs an account of its own"),
        (&taken, "next.key is the relay of next.game"),
        (&neighbour.token, "add --overwrite next.tic"),
    ] {
        operator.deploy(&["--relay", relay]).fails_with(cause);
    }
    operator.deploy(&["--key-slots", "5"]).fails_with("--relay");
    assert!(operator.rows("guards").is_empty());
}

#[test]
fn with_limitauthchg_the_relay_is_guarded_and_doctor_restores_each_setting() {
    let rig = Rig::boot(Clock::Real);
    let operator = rig.veteran("guard");
    let (relay, [player, _]) = (relay_account(&operator), operator.players());
    let built = Artifacts::built().unwrap();
    rig.chain.stand_in_for_limitauthchg(&built).unwrap();
    let system = |action, arguments| rig.chain.push("eosio", action, &relay, arguments).unwrap();

    let options = ["--relay", &relay, "--key-slots", "5", "--dry-run"];
    operator.paste(&operator.deploy(&options).succeeds().stdout);

    let guard = rows(&operator, "eosio", "limitauthchg").remove(0);
    assert_eq!(guard["allow_perms"], json!(["owner", "active", "keys"]));
    operator.assert_healthy();

    system("deleteauth", json!([relay, "keys", "active"]));
    fix(&operator, "relay-contract", "critical", &[]);
    system("unlinkauth", json!([relay, relay, "forward", "active"]));
    system(
        "linkauth",
        json!([relay, "eosio.token", "", "eosio.any", "active"]),
    );
    let links = fix(&operator, "relay-link", "critical", &[]);
    assert_eq!(links["mend"].as_array().unwrap().len(), 2);
    for allowed in [json!([]), json!(["owner", "keys", "key........1"])] {
        system("limitauthchg", json!([relay, allowed, []]));
        fix(&operator, "relay-guard", "critical", &[]);
    }
    use_a_key(&operator, &relay, &player);
}

#[test]
fn doctor_finds_a_relay_short_of_cpu_net_or_slots() {
    let operator = SHARED.veteran("short");
    let (relay, chain) = (relay_account(&operator), &SHARED.chain);
    operator
        .deploy(&["--relay", &relay, "--key-slots", "2"])
        .succeeds();

    for (check, managed) in [("relay-cpu", "setacctcpu"), ("relay-net", "setacctnet")] {
        let limit = |weight: Value| Action::new("eosio", managed, "eosio", json!([relay, weight]));
        chain.transact(&[limit(json!(0))]).unwrap();
        let found = finding(&operator, check, &[]);
        assert_eq!(found["status"], "critical", "{found}");
        chain.transact(&[limit(Value::Null)]).unwrap();

        let left = || as_u64(&finding(&operator, check, &[])["facts"]["max"]).unwrap();
        let before = left();
        operator.paste(found["mend"][0].as_str().unwrap());
        assert!(left() > 2 * before, "{found}");
    }

    for player in operator.players() {
        give_key(&operator, &relay, &player);
    }
    let full = fix(&operator, "relay-ram", "warning", &[]);
    assert_eq!(full["facts"]["slots_used"], 2);
    assert_eq!(rows(&operator, &relay, "config")[0]["key_slots"], 4);
}

#[test]
fn sweep_drops_expired_keys_and_keeps_live_ones() {
    let rig = Rig::boot(Clock::Skippable);
    let (operator, by_hand) = (rig.veteran("old"), rig.veteran("hand"));
    let (relay, other) = (running_relay(&operator, 25), running_relay(&by_hand, 1));
    let owners = Vec::from_iter(('a'..='x').map(|letter| format!("owner{letter}")));
    for owner in &owners {
        rig.chain.create_accounts(&[owner]).unwrap();
        give_key(&operator, &relay, owner);
    }
    give_key(&by_hand, &other, "ownera");
    // Dropped on a day when it was used, this key goes on holding its slot.
    use_a_key(&operator, &relay, "ownerx");
    let dropped = rig
        .chain
        .push(&relay, "dropkey", "ownerx", json!(["ownerx"]));
    dropped.unwrap();
    rig.chain.skip_time(7 * 86_400).unwrap();
    give_key(&operator, &relay, "ownera");

    // ownerb renews between the sweep's reading and its first transaction.
    let renewal = PlayKey::new(rig.chain.node(), &relay, "ownerb").set_key();
    let (signer, mut renewal) = (rig.chain.signer().clone(), Some(renewal));
    let racing = Gateway::new(&operator.url, move |request| {
        if let Some(renewal) = renewal.take_if(|_| request.is_transaction()) {
            signer.transact(&[renewal]).unwrap();
        }
        request.forward()
    });
    let game_id = &operator.rows("games")[0]["id"];
    operator.push("close", "ownerx", json!([game_id]));
    assert_eq!(finding(&operator, "relay-ram", &[])["facts"]["expired"], 23);
    let swept = operator
        .through(&racing.url)
        .tic("sweep", &["--as", "ownerc"]);

    swept.succeeds().mentions("Dropped 22 play keys.");
    let left = rows(&operator, &relay, "keys");
    assert_eq!(
        Vec::from_iter(left.iter().map(|key| &key["owner"])),
        ["ownera", "ownerb"]
    );
    assert_eq!(rows(&operator, &relay, "ledger")[0]["slots_used"], 2);

    let commands = by_hand.tic("sweep", &["--dry-run"]).succeeds().stdout;
    assert_eq!(rows(&by_hand, &other, "keys").len(), 1);
    by_hand.paste(&commands);
    assert!(rows(&by_hand, &other, "keys").is_empty());
}

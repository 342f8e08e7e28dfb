//! Dropping play keys: of the blocked, by the hundred, and past a broken one.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
    mpsc,
};

use serde_json::json;
use tic::{ApiNodeOptions, Clock, DEV_PUBLIC_KEY, PlayKey, Signer};

use crate::{
    doctor::finding,
    gateway::Gateway,
    relay::{give_key, rows, running_relay},
    rig::{Rig, SHARED},
};

#[test]
fn a_block_drops_the_keys_of_the_account_and_of_its_visitor() {
    let operator = SHARED.veteran("ban").in_public();
    let relay = running_relay(&operator, 4);
    let [ann, ben] = operator.players();
    for owner in [&ann, &ben] {
        give_key(&operator, &relay, owner);
    }
    let mut invitation = PlayKey::new(SHARED.chain.node(), &relay, "ban.ann.....1").set_key();
    invitation.authorization = vec![ann.clone()];
    SHARED.chain.transact(&[invitation]).unwrap();
    let owners = || {
        Vec::from_iter(
            rows(&operator, &relay, "keys")
                .iter()
                .map(|key| key["owner"].clone()),
        )
    };

    let blocked = operator.tic("block", &[&ann]).succeeds();
    blocked
        .mentions("done: dropped the play key of ban.ann (")
        .mentions("of ban.ann.....1");
    assert_eq!(owners(), [ben.as_str()]);

    // As after a proposal.
    operator.push("block", &operator.game, json!([ben, true]));
    operator
        .tic("sweep", &["--as", &ann])
        .succeeds()
        .mentions("Dropped 1 play key.");
    assert!(owners().is_empty());
}

#[test]
fn a_sweep_reads_each_key_about_once_says_what_is_left_and_passes_over_a_broken_one() {
    const KEYS: usize = 90;
    let rig = Rig::boot(Clock::Skippable);
    let operator = rig.veteran("many");
    let relay = running_relay(&operator, KEYS as u32);
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    let owners = Vec::from_iter(
        (0..KEYS).map(|n| format!("owner{}{}{}", letter(n / 676), letter(n / 26), letter(n))),
    );
    for owner in &owners {
        rig.chain.create_accounts(&[owner]).unwrap();
        give_key(&operator, &relay, owner);
    }
    // The operator has deleted one key's permission by hand, and given another a child.
    let keys = rows(&operator, &relay, "keys");
    let system = |action, arguments| rig.chain.push("eosio", action, &relay, arguments).unwrap();
    system("deleteauth", json!([relay, keys[3]["permission"]]));
    let authority = json!({"threshold": 1, "keys": [{"key": DEV_PUBLIC_KEY, "weight": 1}], "accounts": [], "waits": []});
    system(
        "updateauth",
        json!([relay, "child", keys[KEYS - 2]["permission"], authority]),
    );
    rig.chain.skip_time(7 * 86_400).unwrap();
    let operator = operator.in_public();

    // On a loaded machine, the deadline may pass before the first transaction.
    let cut_short = |deadline| {
        let (_release, held) = mpsc::channel::<()>();
        let stalling = Gateway::new(&operator.url, move |request| {
            match request.is_transaction() {
                true => (502, json!(held.recv().is_ok())),
                false => request.forward(),
            }
        });
        operator
            .through(&stalling.url)
            .tic("sweep", &["--deadline", deadline])
    };
    let late = ["2s", "8s", "29s"]
        .into_iter()
        .map(cut_short)
        .find(|outcome| outcome.stderr.contains("may still land"));
    let late = late
        .unwrap()
        .fails_with(&format!("has passed, with {KEYS} play keys left to drop"));
    assert!(!late.stderr.contains("node"), "{late}");

    let served = Arc::new(AtomicUsize::new(0));
    let counter = served.clone();
    let counting = Gateway::new(&operator.url, move |request| {
        let reply = request.forward();
        // How often the one row that is watched gets read depends on the machine.
        if request.body["table"] == "keys"
            && request.body["lower_bound"] != request.body["upper_bound"]
        {
            counter.fetch_add(reply.1["rows"].as_array().unwrap().len(), Ordering::Relaxed);
        }
        reply
    });
    let swept = operator.through(&counting.url).tic("sweep", &[]);
    swept
        .fails_with("1 row had to be passed over")
        .mentions(&format!("cannot drop the play key of {}", owners[KEYS - 2]))
        .mentions(&format!("Dropped {} play keys.", KEYS - 1));
    assert_eq!(rows(&operator, &relay, "keys"), keys[KEYS - 2..KEYS - 1]);
    let served = served.load(Ordering::Relaxed);
    assert!(
        (KEYS..KEYS * 3 / 2).contains(&served),
        "{served} rows were read"
    );
}

#[test]
fn the_doctor_sees_what_a_node_bills_the_relay_for_failures() {
    let rig = Rig::boot(Clock::Real);
    let operator = rig.veteran("bill");
    let (relay, chain) = (running_relay(&operator, 1), &rig.chain);
    let options = ApiNodeOptions {
        port: 0,
        subjective_billing: true,
    };
    let node = chain.start_api_node(options).unwrap();
    let billing = operator.through(node.url());
    let cpu = |operator| finding(operator, "relay-cpu", &[]);
    assert_eq!(cpu(&billing)["facts"].get("subjective_bill"), None);

    let failure = Signer::new(node).push(&relay, "dropkey", &relay, json!(["eosio"]));
    assert!(failure.unwrap_err().assertion().is_some());
    let (seen, unseen) = (cpu(&billing), cpu(&operator));
    let figure = |finding: &serde_json::Value, name: &str| finding["facts"][name].as_u64().unwrap();
    assert!(figure(&seen, "available") + figure(&seen, "subjective_bill") <= figure(&seen, "max"));
    assert!(
        seen["message"]
            .as_str()
            .unwrap()
            .contains("bills failed transactions"),
        "{seen}"
    );
    assert_eq!(unseen["facts"].get("subjective_bill"), None);

    // Spending a whole stake in failures would take minutes, so the figure is raised on its way.
    let spent = Gateway::new(&billing.url, |request| {
        let (status, mut reply) = request.forward();
        if request.endpoint == "get_account" {
            reply["subjective_cpu_bill_limit"]["used"] = reply["cpu_limit"]["max"].clone();
        }
        (status, reply)
    });
    assert_eq!(
        finding(&billing.through(&spent.url), "relay-cpu", &[])["status"],
        "critical"
    );
}

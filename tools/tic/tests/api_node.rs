//! The node that makes no blocks, beside the producer.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};
use tic::{
    Action, ApiNodeOptions, ChainOptions, Clock, LocalChain, Node, Query, Signer, poll, wait_for,
};

fn pay(amount: u32) -> [Action; 1] {
    let arguments = json!(["alice", "eosio", format!("{amount}.00000000 WAX"), ""]);
    [Action::new("eosio.token", "transfer", "alice", arguments)]
}

fn balance(node: &Node) -> String {
    let balance = node.balance("eosio.token", "alice", "WAX");
    balance.unwrap().unwrap()
}

fn wait_for_balance(node: &Node, expected: &str) {
    let is_there = || Ok((balance(node) == expected).then_some(()));
    wait_for(expected, is_there).unwrap();
}

#[test]
fn it_passes_transactions_on_across_a_skip_and_a_restart() {
    let clock = Clock::Skippable;
    let chain = LocalChain::boot_with(ChainOptions { port: 0, clock }).unwrap();
    chain.create_accounts(&["alice"]).unwrap();
    let node = chain.start_api_node(ApiNodeOptions::default()).unwrap();
    let signer = Signer::new(node.clone());
    let start = signer.transact(&pay(1)).unwrap().block_time;
    wait_for_balance(&node, "999.00000000 WAX");

    chain.skip_time(86_400).unwrap();
    assert!(node.info().unwrap().head_block_time >= start + 86_400);
    signer.transact(&pay(2)).unwrap();
    wait_for_balance(&node, "997.00000000 WAX");

    chain.stop_node().unwrap();
    assert!(node.info().is_err());
    chain.start_node().unwrap();
    chain.transact(&pay(4)).unwrap();
    chain.catch_up().unwrap();
    assert_eq!(balance(&node), "993.00000000 WAX");

    drop(chain);
    assert!(node.info().is_err());
}

#[test]
fn both_nodes_survive_days_skipped_in_the_middle_of_a_read() {
    const DAY: u64 = 86_400;
    let file = tempfile::NamedTempFile::new().unwrap();
    let clock = Clock::File(file.path().into());
    let chain = LocalChain::boot_with(ChainOptions { port: 0, clock }).unwrap();
    let api_node = chain.start_api_node(ApiNodeOptions::default()).unwrap();
    let now = |node: &Node| node.info().unwrap().head_block_time;
    let start = now(&api_node);
    thread::scope(|scope| {
        for node in [chain.node(), &api_node].repeat(2) {
            let read = move || {
                assert_eq!(node.rows::<Value>(&Query::new("eosio", "global"))?.len(), 1);
                Ok((now(node) >= start + 4 * DAY).then_some(()))
            };
            let patience = Duration::from_secs(90);
            scope.spawn(move || poll("four days", patience, Duration::ZERO, read).unwrap());
        }
        chain.skip_time(DAY).unwrap();
        chain.skip_time(DAY).unwrap();
        fs::write(file.path(), format!("+{}\n", 4 * DAY)).unwrap();
    });
    chain.check_node().unwrap();
}

#[test]
fn only_a_node_with_subjective_billing_charges_for_a_failure() {
    let chain = LocalChain::boot().unwrap();
    chain.create_accounts(&["alice"]).unwrap();
    let is_billed = [false, true].map(|subjective_billing| {
        let options = ApiNodeOptions {
            port: 0,
            subjective_billing,
        };
        let node = chain.start_api_node(options).unwrap();
        let refused = Signer::new(node.clone()).transact(&pay(9_999));
        assert_eq!(refused.unwrap_err().assertion(), Some("overdrawn balance"));
        let account = json!({"account_name": "alice"});
        let account: Value = node.call("chain/get_account", &account).unwrap();
        account["subjective_cpu_bill_limit"]["used"] != 0
    });
    assert_eq!(is_billed, [false, true]);
}

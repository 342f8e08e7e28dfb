//! The node that makes no blocks, beside the producer.

use serde_json::json;
use tic::{Action, ApiNodeOptions, ChainOptions, Clock, LocalChain, Node, Signer, wait_for};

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
        let account: serde_json::Value = node.call("chain/get_account", &account).unwrap();
        account["subjective_cpu_bill_limit"]["used"] != 0
    });
    assert_eq!(is_billed, [false, true]);
}

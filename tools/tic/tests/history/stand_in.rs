//! The stand-in for Hyperion, on a real node.

use serde_json::{Value, json};
use tic::{Action, ChainOptions, HistoryStandIn, LocalChain, wait_for};

fn get(url: &str) -> (u16, Value) {
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false);
    let mut reply = agent.build().new_agent().get(url).call().unwrap();
    assert_eq!(reply.headers()["access-control-allow-origin"], "*");
    let body = reply.body_mut().read_to_string().unwrap();
    (reply.status().into(), serde_json::from_str(&body).unwrap())
}

pub fn wait_until_indexed(history: &HistoryStandIn, block_num: u32) {
    wait_for("the history to catch up", || {
        let (_, reply) = get(&format!("{}/v2/history/get_actions", history.url()));
        Ok((reply["last_indexed_block"].as_u64() >= Some(block_num.into())).then_some(()))
    })
    .unwrap();
}

#[test]
fn it_answers_from_the_nodes_traces_within_hyperions_limits() {
    let chain = LocalChain::boot_traced(ChainOptions::default()).unwrap();
    chain.create_accounts(&["alice", "bob", "carol"]).unwrap();
    let history = HistoryStandIn::start(&chain, tic::listen(0, "history").unwrap()).unwrap();
    let pay = |to: &str, memo: u32| {
        let transfer = json!(["alice", to, "1.00000000 WAX", memo.to_string()]);
        Action::new("eosio.token", "transfer", "alice", transfer)
    };
    let dozen: Vec<_> = (0..12).map(|memo| pay("bob", memo)).collect();
    let first = chain.transact(&dozen).unwrap();
    wait_until_indexed(&history, first.block_num);
    chain.restart_node().unwrap();
    let last = chain.transact(&[pay("carol", 12)]).unwrap();
    wait_until_indexed(&history, last.block_num);

    let ask = |query: &str| get(&format!("{}/v2/history/get_actions?{query}", history.url()));
    let memos = |query: &str| -> Vec<u32> {
        let (status, reply) = ask(&format!("account=alice&{query}"));
        assert_eq!(status, 200, "{query}: {reply}");
        let actions = reply["actions"].as_array().unwrap().iter();
        actions
            .filter_map(|action| action["act"]["data"]["memo"].as_str()?.parse().ok())
            .collect()
    };

    let (_, reply) = ask("account=carol&filter=eosio.token:transfer&limit=1");
    let action = &reply["actions"][0];
    assert_eq!(action["trx_id"], last.id);
    assert_eq!(action["block_num"], last.block_num);
    assert_eq!(
        action["act"],
        json!({
            "account": "eosio.token", "name": "transfer",
            "authorization": [{"actor": "alice", "permission": "active"}],
            "data": {"from": "alice", "to": "carol", "quantity": "1.00000000 WAX", "memo": "12"},
        })
    );
    let receipts = action["receipts"].as_array().unwrap().iter();
    let receivers: Vec<_> = receipts.map(|receipt| &receipt["receiver"]).collect();
    assert_eq!(receivers, ["eosio.token", "alice", "carol"]);
    let time = action["@timestamp"].as_str().unwrap();
    assert_eq!(time.len(), "2026-01-31T12:00:00.500".len());
    assert_eq!(tic::json::as_seconds(&json!(time)), Some(last.block_time));

    let sequence = action["global_sequence"].as_u64().unwrap();
    assert_eq!(memos("sort=desc"), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(memos("skip=2&limit=2"), [10, 9]);
    assert_eq!(memos(&format!("after={time}Z")), [12]);
    assert_eq!(memos(&format!("before={time}Z&limit=1")), [12]);
    assert_eq!(memos(&format!("before={}&limit=1", first.block_num)), [11]);
    assert_eq!(
        memos(&format!("after={}&sort=asc&limit=2", first.block_num)),
        [0, 1]
    );
    assert_eq!(
        memos(&format!("global_sequence=0-{}&limit=1", sequence - 1)),
        [11]
    );
    assert_eq!(memos("filter=other:*,*:transfer&limit=1"), [12]);
    assert!(memos("filter=eosio.token:issue").is_empty());
    assert_eq!(ask("account=nobody").1["total"]["value"], 0);

    for (query, cause) in [
        ("limit=1001", "limit too big, maximum: 1000"),
        ("skip=10001", "skip is at most 10000"),
        ("sort=asc", "needs after or before"),
        ("sort=asc&after=2020-01-01T00:00:00Z", "last 90 days"),
        ("before=yesterday", "neither a time"),
        ("simple=true", "unknown field `simple`"),
    ] {
        let (status, reply) = ask(query);
        assert_eq!(status, 400, "{query}");
        assert!(
            reply["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    assert_eq!(get(&format!("{}/v2/health", history.url())).0, 404);
}

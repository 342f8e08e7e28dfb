//! The library against a real node, with the stock contracts only.

use std::{net::TcpListener, sync::LazyLock, thread, time::Duration};

use serde_json::{Value, json};
use tic::{
    Action, ChainOptions, Cleos, Clock, Error, LocalChain, Node, Program, Query, Refusal, install,
    json::as_u64,
};

static CHAIN: LazyLock<LocalChain> = LazyLock::new(|| LocalChain::boot().unwrap());

fn transfer(from: &str, to: &str, amount: &str) -> Action {
    Action::new(
        "eosio.token",
        "transfer",
        from,
        json!([from, to, format!("{amount} WAX"), ""]),
    )
}

fn wax(chain: &LocalChain, owner: &str) -> String {
    chain
        .node()
        .balance("eosio.token", owner, "WAX")
        .unwrap()
        .unwrap()
}

#[test]
fn every_protocol_feature_is_active() {
    let active: Value = CHAIN
        .node()
        .call(
            "chain/get_activated_protocol_features",
            &json!({"limit": 100}),
        )
        .unwrap();
    let supported = CHAIN
        .dir()
        .join("config/protocol_features")
        .read_dir()
        .unwrap()
        .count();
    assert_eq!(
        active["activated_protocol_features"]
            .as_array()
            .unwrap()
            .len(),
        supported
    );
}

#[test]
fn equal_transactions_all_run_even_from_several_threads() {
    CHAIN.create_accounts(&["twin.a", "twin.b"]).unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..50).for_each(|_| {
                    drop(
                        CHAIN
                            .transact(&[transfer("twin.a", "twin.b", "1.00000000")])
                            .unwrap(),
                    )
                })
            });
        }
    });
    assert_eq!(wax(&CHAIN, "twin.b"), "1200.00000000 WAX");
}

#[test]
fn a_trace_shows_inline_actions_notifications_and_ram() {
    CHAIN.create_accounts(&["tracer"]).unwrap();
    let trace = CHAIN
        .push(
            "eosio",
            "buyrambytes",
            "tracer",
            json!(["tracer", "tracer", 100_000]),
        )
        .unwrap();
    let payments = trace.calls("eosio.token", "transfer");
    assert_eq!(
        payments
            .iter()
            .map(|call| &call.data["to"])
            .collect::<Vec<_>>(),
        ["eosio.ram", "eosio.ramfee"]
    );
    assert!(payments[0].inline && !trace.actions[0].inline);
    assert_eq!(
        trace.notified(),
        ["tracer", "eosio.ram", "tracer", "eosio.ramfee"]
    );

    let arguments = json!({"ram_payer": "tracer", "symbol": "8,WAX", "owner": "eosio.bpay"});
    assert_eq!(
        CHAIN
            .push("eosio.token", "open", "tracer", arguments)
            .unwrap()
            .ram_delta("tracer"),
        240
    );
}

#[test]
fn failures_are_told_apart() {
    CHAIN.create_accounts(&["failer"]).unwrap();
    let fail = |action: Action| CHAIN.transact(&[action]).unwrap_err();
    assert_eq!(
        fail(transfer("failer", "eosio", "5000.00000000")).assertion(),
        Some("overdrawn balance")
    );

    let unsigned = fail(Action::new(
        "eosio.token",
        "transfer",
        "failer",
        json!(["eosio", "failer", "1.00000000 WAX", ""]),
    ));
    assert_eq!(unsigned.refusal().unwrap().code, Refusal::MISSING_AUTHORITY);
    assert_eq!(
        (unsigned.assertion(), unsigned.to_string().as_str()),
        (None, "missing authority of eosio")
    );

    let short = fail(Action::raw("eosio.token", "transfer", "failer", [1, 2, 3]));
    assert!(
        short
            .assertion()
            .is_some_and(|message| message.contains("read")),
        "{short}"
    );

    let miscounted = fail(Action::new(
        "eosio.token",
        "transfer",
        "failer",
        json!(["failer"]),
    ));
    assert_eq!(
        miscounted.to_string(),
        "cannot encode eosio.token::transfer: it takes 4 arguments, not 1"
    );
    assert!(matches!(
        CHAIN.node().account("Failer"),
        Err(Error::BadInput(_))
    ));
    assert!(CHAIN.node().account("nobody").unwrap().is_none());
}

#[test]
fn ram_quotas_are_exact() {
    CHAIN.create_accounts(&["tight"]).unwrap();
    let open = || {
        CHAIN.push(
            "eosio.token",
            "open",
            "tight",
            json!(["eosio.vpay", "8,WAX", "tight"]),
        )
    };
    CHAIN.set_free_ram("tight", 239).unwrap();
    assert_eq!(
        open().unwrap_err().refusal().unwrap().code,
        Refusal::OUT_OF_RAM
    );
    CHAIN.set_free_ram("tight", 240).unwrap();
    open().unwrap();
}

#[test]
fn tables_are_read_across_pages_and_equal_secondary_keys() {
    CHAIN.create_accounts(&["bidder"]).unwrap();
    // The index orders bids from high to low; five of them share a key.
    let bids = [
        ("bida", 3),
        ("bidb", 2),
        ("bidc", 2),
        ("bidd", 2),
        ("bide", 2),
        ("bidf", 2),
        ("bidg", 9),
        ("12345", 1),
    ];
    for (name, bid) in bids {
        CHAIN
            .push(
                "eosio",
                "bidname",
                "bidder",
                json!(["bidder", name, format!("{bid}.00000000 WAX")]),
            )
            .unwrap();
    }
    let all = Query::new("eosio", "namebids").page_size(2);
    let names = |query: Query| {
        let rows: Vec<Value> = CHAIN.node().rows(&query).unwrap();
        rows.iter()
            .map(|row| row["newname"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        names(all.clone()),
        "12345 bida bidb bidc bidd bide bidf bidg"
    );
    assert_eq!(
        names(all.clone().index(2)),
        "bidg bida bidb bidc bidd bide bidf 12345"
    );
    assert_eq!(
        names(all.clone().range("bidb", "bidf").limit(3)),
        "bidb bidc bidd"
    );
    assert_eq!(names(all.clone().key("12345")), "12345");

    let raw = CHAIN.node().raw_rows(&all.key("bidg")).unwrap();
    assert_eq!(
        (raw[0].payer.as_str(), &raw[0].data[16..24]),
        ("bidder", &900_000_000_u64.to_le_bytes()[..])
    );
    let supply: Option<Value> = CHAIN
        .node()
        .row(&Query::new("eosio.token", "stat").scope("WAX"))
        .unwrap();
    assert_eq!(supply.unwrap()["issuer"], "eosio");
    assert_eq!(as_u64(&json!("4294967296")), Some(1 << 32));
}

#[test]
fn a_deployed_contract_has_its_hash() {
    let token = install::stock_contract("eosio.token").unwrap();
    CHAIN.deploy("other.token", &token, 300_000).unwrap();
    assert_eq!(
        CHAIN.node().hashes("other.token").unwrap().code_hash,
        token.code_hash()
    );
    assert!(!CHAIN.node().hashes("eosio.ram").unwrap().has_code());
}

#[test]
fn cleos_signs_with_the_chains_wallet_and_reports_refusals() {
    CHAIN.create_accounts(&["typist"]).unwrap();
    let cleos = CHAIN.wallet().unwrap().cleos;
    let memo = "it's $(text); `only`";
    let trace = cleos
        .transact(&["transfer", "typist", "eosio", "1.00000000 WAX", memo])
        .unwrap();
    assert_eq!(trace.actions[0].data["memo"], memo);

    let overdraw = ["transfer", "typist", "eosio", "5000.00000000 WAX"];
    assert_eq!(
        cleos.run(&overdraw).unwrap_err().assertion(),
        Some("overdrawn balance")
    );
    assert_eq!(
        cleos.transact(&overdraw).unwrap_err().assertion(),
        Some("overdrawn balance")
    );
    let unsigned = [
        "transfer",
        "eosio",
        "typist",
        "1.00000000 WAX",
        "-p",
        "typist",
    ];
    assert_eq!(
        cleos.run(&unsigned).unwrap_err().to_string(),
        "missing authority of eosio"
    );
    assert!(matches!(
        cleos.run(&["no-such-command"]),
        Err(Error::Cleos { .. })
    ));
    assert_eq!(
        Cleos::short_line(&["say", memo]),
        r"cleos say 'it'\''s $(text); `only`'"
    );
}

#[test]
fn time_skips_and_state_survives_a_restart() {
    let chain = LocalChain::boot_with(ChainOptions {
        clock: Clock::Skippable,
        ..Default::default()
    })
    .unwrap();
    chain.create_accounts(&["alice"]).unwrap();
    let pay = || {
        chain
            .transact(&[transfer("alice", "eosio", "1.00000000")])
            .unwrap()
            .block_time
    };
    let start = pay();
    chain.skip_time(86_400).unwrap();
    assert!(pay() >= start + 86_400);

    chain.stop_node().unwrap();
    assert!(matches!(
        chain.node().info(),
        Err(Error::Unreachable { .. })
    ));
    chain.start_node().unwrap();
    assert_eq!(wax(&chain, "alice"), "998.00000000 WAX");
    chain.skip_time(30).unwrap();
    assert!(pay() >= start + 86_430);

    let (node, dir) = (chain.node().clone(), chain.dir().to_owned());
    drop(chain);
    assert!(node.info().is_err() && !dir.exists());
}

#[test]
fn a_silent_node_times_out() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, timeout) = (
        format!("http://{}", silent.local_addr().unwrap()),
        Duration::from_millis(200),
    );
    assert!(matches!(
        Node::with_timeout(&url, timeout).info(),
        Err(Error::Unreachable { .. })
    ));
    let error = Cleos::new(install::cleos().unwrap(), &url)
        .timeout(timeout)
        .run(&["get", "info"])
        .unwrap_err();
    assert!(
        error.to_string().ends_with("no answer within 200ms"),
        "{error}"
    );
}

#[test]
fn a_failed_transaction_is_an_error_even_when_cleos_exits_with_0() {
    let pretend = |script: &str| {
        let program = Program {
            path: "sh".into(),
            leading_arguments: vec!["-c".into(), script.into()],
        };
        Cleos::new(program, "unused").run(&["push"])
    };
    let except = json!({"code": 3050003, "stack": [{"format": "no ${s}", "data": {"s": "luck"}}]});
    let reply = json!({"processed": {"except": except}});
    assert_eq!(
        pretend(&format!("echo '{reply}'")).unwrap_err().assertion(),
        Some("no luck")
    );
    assert!(pretend("echo 'failed transaction: 00' >&2").is_err());
    assert!(pretend("echo 'executed transaction: 00' >&2").is_ok());
}

#[test]
fn the_wallets_script_adds_only_the_missing_options() {
    let wallet = CHAIN.wallet().unwrap();
    let script = Cleos::new(
        Program::at(wallet.bin_dir.join("cleos")),
        CHAIN.node().url(),
    );
    for cleos in [script.clone(), script.wallet_url(&wallet.url)] {
        assert!(
            cleos
                .run(&["wallet", "keys"])
                .unwrap()
                .stdout
                .contains(tic::DEV_PUBLIC_KEY)
        );
    }
}

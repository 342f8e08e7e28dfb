//! Wrong input, wallets that cannot sign and nodes that misbehave.

use std::{fs, net::TcpListener, process::Command, sync::mpsc};

use serde_json::{Value, json};
use tic::{Clock, Refusal};

use crate::{
    doctor::finding,
    gateway::{Gateway, refusal},
    relay::running_relay,
    rig::{Operator, Outcome, Rig, SHARED},
};

const COMMANDS: [(&str, &[&str]); 8] = [
    ("deploy", &[]),
    ("doctor", &[]),
    ("config", &[]),
    ("pause", &[]),
    ("block", &["eosio"]),
    ("deposit", &["1"]),
    ("sweep", &[]),
    ("smoke", &["--as", "eosio"]),
];

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("doctor --game mygame", "--url <URL>"),
        (
            "doctor --url 127.0.0.1:8888",
            "starting with http:// or https://",
        ),
        ("doctor --game MyGame", "1 to 12 of a-z, 1-5 and inner dots"),
        ("doctor --game thirteenchars", "1 to 12 of a-z"),
        ("doctor --game ''", "1 to 12 of a-z"),
        ("doctor --token trailing.", "1 to 12 of a-z"),
        (
            "doctor --ignore everything",
            "possible values: game-contract",
        ),
        ("doctor --timeout 30", "such as 30s"),
        ("deploy --deposit 0", "leave the option out"),
        ("deploy --deposit -5", "expected an amount of WAX"),
        ("deploy --deposit 1,5", "expected an amount of WAX"),
        ("deploy --deposit '5.0000 TIC'", "expected an amount of WAX"),
        ("deploy --deposit 0.000000001", "only 8 decimals"),
        ("deploy --deposit 99999999999999", "more WAX than can exist"),
        (
            "deploy --chain wax",
            "expected mainnet, testnet or a chain id",
        ),
        ("deploy --guest-percent 150", "from 0 to 100"),
        (
            "deploy --page-url game.example",
            "such as https://example.com/game",
        ),
        ("deposit 0", "more than 0 WAX"),
        ("pause --approver alice", "--propose <PROPOSER>"),
        (
            "pause --propose alice --expires 5s",
            "from a minute to a year",
        ),
        ("sweep --batch 101", "1..=100"),
        ("bot --size 9", "--seek"),
        ("bot --seek --rated --unrated", "cannot be used with"),
    ] {
        let mut tic = Command::new(env!("CARGO_BIN_EXE_tic"));
        Outcome::of(tic.args(shell_words::split(arguments).unwrap())).fails_with(cause);
    }
}

#[test]
fn wrong_accounts_chains_and_sums_are_refused_before_anything_is_sent() {
    let operator = SHARED.newcomer("wrong");
    for (command, options) in COMMANDS {
        SHARED
            .operator("nobody")
            .tic(command, options)
            .fails_with("there is no account nobody.game");
    }
    for (options, cause) in [
        (
            &[][..],
            "there is no account tic.token on this chain: name the token's account with --token",
        ),
        (&["--token", "wrong.game"], "need an account each"),
        (
            &["--token", "orng.wax", "--overwrite", "orng.wax"],
            "is the oracle's account",
        ),
    ] {
        operator.tic("deploy", options).fails_with(cause);
    }
    for (options, cause) in [
        (&["--chain", "testnet"][..], "not on f16b1833"),
        (
            &["--deposit", "1001"],
            "wrong.game has 1000.00000000 WAX, less than the deposit",
        ),
        (
            &["--deposit", "1", "--payer", "nobody"],
            "there is no account nobody",
        ),
    ] {
        operator.deploy(options).fails_with(cause);
    }
    operator
        .tic("sweep", &[])
        .fails_with("no game runs on wrong.game");
    assert!(
        !SHARED
            .chain
            .node()
            .hashes(&operator.game)
            .unwrap()
            .has_code()
    );

    let chain_id = SHARED.chain.node().info().unwrap().chain_id;
    operator
        .deploy(&["--chain", &chain_id, "--dry-run"])
        .succeeds();
}

#[test]
fn a_build_that_is_missing_or_damaged_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let deploy = || {
        let mut tic = Command::new(env!("CARGO_BIN_EXE_tic"));
        tic.args([
            "deploy",
            "--url",
            SHARED.chain.node().url(),
            "--game",
            "mygame",
        ]);
        Outcome::of(tic.env("TIC_BUILD_DIR", dir.path()))
    };
    deploy().fails_with("the game is not built: run `make build`");
    for (from, to) in [
        ("tictactoe.wasm", "tictactoe.wasm"),
        ("token.abi", "tictactoe.abi"),
    ] {
        fs::copy(SHARED.artifacts.dir.join(from), dir.path().join(to)).unwrap();
    }
    deploy().fails_with("is not the ABI that belongs to this program");

    let copy = |from: &str, to: &str| {
        fs::copy(SHARED.artifacts.dir.join(from), dir.path().join(to)).unwrap()
    };
    for file in ["tictactoe.abi", "token.abi"] {
        copy(file, file);
    }
    for other in ["token.wasm", "relay.wasm"] {
        copy(other, "tictactoe.wasm");
        deploy().fails_with("is not the game's code");
    }
    copy("tictactoe.wasm", "tictactoe.wasm");
    copy("tictactoe.wasm", "token.wasm");
    deploy().fails_with("is not the token's code");
}

#[test]
fn no_command_takes_another_contract_for_the_game() {
    let operator = SHARED.veteran("aim");
    let relay = running_relay(&operator, 1);
    for (account, found) in [(&relay, "the relay"), (&operator.token, "the token")] {
        let astray = Operator {
            game: account.clone(),
            ..operator.clone()
        };
        let unattended = [
            ("keep", &["--as", "eosio@keeper"][..]),
            ("bot", &["--as", "eosio", "--engine", "true"]),
        ];
        for (command, options) in COMMANDS[2..].iter().chain(&unattended) {
            let refused = astray
                .tic(command, options)
                .fails_with(&format!("no game runs on {account}, which holds {found}"));
            assert_eq!(refused.stdout, "");
        }
        astray
            .deploy(&["--upgrade"])
            .fails_with(&format!("has a different contract, {found}"));
        let seen = finding(&astray, "game-contract", &[]);
        assert_eq!(
            (&seen["status"], &seen["mend"]),
            (&json!("critical"), &json!([]))
        );
        assert_eq!(operator.wax(account), "1000.00000000 WAX");
    }
    let neighbour = SHARED.veteran("aimed");
    neighbour
        .tic("config", &[&format!("relay={relay}")])
        .fails_with("aim.key is the relay of aim.game");
}

#[test]
fn a_wallet_that_cannot_sign_says_why() {
    let rig = Rig::without_oracle(Clock::Real);
    let operator = rig.newcomer("keys");
    let cleos = rig.chain.wallet().unwrap().cleos;

    let wallet_url = format!("unix://{}/no-keosd.sock", rig.chain.dir().display());
    Operator {
        wallet_url,
        ..operator.clone()
    }
    .deploy(&[])
    .fails_with("cannot reach the wallet");
    cleos.run(&["wallet", "lock_all"]).unwrap();
    operator.deploy(&[]).fails_with("no wallet is unlocked");
    cleos
        .run(&["wallet", "create", "--name", "other", "--to-console"])
        .unwrap();
    cleos
        .run(&["wallet", "create_key", "--name", "other"])
        .unwrap();
    operator
        .deploy(&[])
        .fails_with("lack the keys of keys.game@active");
}

#[test]
fn a_silent_node_times_out() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let operator = SHARED
        .operator("silent")
        .through(&format!("http://{}", silent.local_addr().unwrap()));
    for (command, options) in COMMANDS {
        let outcome = operator.tic(command, &[options, &["--timeout", "200ms"]].concat());
        outcome.fails_with(&format!(
            "no answer from the node at {}: timeout",
            operator.url
        ));
    }
    let outcome = operator.tic("doctor", &["--json", "--timeout", "200ms"]);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(
        (outcome.code, &report["status"]),
        (Some(3), &json!("unknown"))
    );
}

#[test]
fn a_node_that_goes_silent_on_a_transaction_is_given_up_on() {
    let operator = SHARED.newcomer("hang");
    let attempt = |timeout| {
        let (_release, held) = mpsc::channel::<()>();
        let gateway = Gateway::new(&operator.url, move |request| {
            if request.is_transaction() {
                return refusal(1, &held.recv().unwrap_err().to_string());
            }
            request.forward()
        });
        operator
            .through(&gateway.url)
            .deploy(&["--timeout", timeout])
    };
    // On a loaded machine, a read may be the first to time out.
    let was_sent = |outcome: &Outcome| outcome.stderr.contains("may still land");
    let outcome = ["1s", "5s", "30s"].into_iter().map(attempt).find(was_sent);
    outcome
        .unwrap()
        .fails_with("timeout: global, after 2 tries");
}

#[test]
fn a_node_that_is_none_or_unfit_is_refused() {
    let operator = SHARED.newcomer("unfit");
    let altered = |endpoint: &'static str, alter: fn(&mut (u16, Value))| {
        let gateway = Gateway::new(&operator.url, move |request| {
            let mut reply = request.forward();
            if request.endpoint == endpoint {
                alter(&mut reply);
            }
            reply
        });
        operator.through(&gateway.url).deploy(&["--dry-run"])
    };
    let features = "get_activated_protocol_features";
    altered("get_info", |reply| *reply = (404, json!("no such page")))
        .fails_with("does not answer as a node's chain API");
    altered("get_info", |reply| {
        reply.1["head_block_time"] = json!("2020-01-01T00:00:00.000")
    })
    .fails_with("minutes behind");
    altered(features, |reply| {
        reply.1["activated_protocol_features"] = json!([])
    })
    .fails_with("needs the protocol feature GET_SENDER");
    altered(features, |reply| *reply = (403, json!("forbidden")))
        .succeeds()
        .mentions("warning: cannot check the chain's protocol features");
}

#[test]
fn a_nodes_text_stays_text() {
    const ODD: &str = "\u{1b}[2J\r\n    a forged line\u{9b}\u{202e}";
    let operator = SHARED.veteran("text");
    let odd_fields = Gateway::new(&operator.url, |request| {
        let (status, mut reply) = request.forward();
        for field in ["chain_id", "code_hash"] {
            if let Some(value) = reply.get_mut(field) {
                *value = json!(ODD);
            }
        }
        (status, reply)
    });
    let odd_refusals = Gateway::new(&operator.url, |_| refusal(Refusal::ASSERTION, ODD));

    for gateway in [odd_fields, odd_refusals] {
        for (command, options) in [
            ("deploy", &[][..]),
            ("doctor", &[]),
            ("doctor", &["--json"]),
        ] {
            let outcome = operator
                .through(&gateway.url)
                .tic(command, options)
                .mentions("a forged line");
            let printed = outcome.stdout + &outcome.stderr;
            assert!(
                printed
                    .lines()
                    .all(|line| line.bytes().all(|byte| (b' '..=b'~').contains(&byte))),
                "{printed:?}"
            );
            assert!(!printed.contains("\n    a forged"), "{printed:?}");
        }
    }
}

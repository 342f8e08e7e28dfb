//! `tic history` on games that were played on a node, read through the stand-in, and the
//! manual's client on the same games.

use std::{fs, process::Command};

use serde_json::json;
use tic::{
    Artifacts, ChainOptions, GameAccounts, HistoryStandIn, LocalChain, PlayKey, StandIn,
    json::as_u64,
};

use crate::{history, stand_in::wait_until_indexed};

#[test]
fn played_games_are_listed_and_a_second_games_logs_are_not() {
    let chain = LocalChain::boot_traced(ChainOptions::default()).unwrap();
    let service = HistoryStandIn::start(&chain, tic::listen(0, "history").unwrap()).unwrap();
    chain.create_accounts(&["alice", "112233445511"]).unwrap();
    let mut last_block = 0;
    for accounts in [
        GameAccounts::default(),
        GameAccounts::new("other", "other.tic"),
    ] {
        chain
            .deploy_game(&Artifacts::built().unwrap(), &accounts)
            .unwrap();
        let push =
            |action, by, arguments| chain.push(&accounts.game, action, by, arguments).unwrap();
        let terms = json!([
            "alice",
            "112233445511",
            3,
            3,
            "freestyle",
            "free",
            "challenger",
            0,
            0,
            600,
            "",
            false
        ]);
        let id = as_u64(push("offer", "alice", terms).return_value()).unwrap();
        push("accept", "112233445511", json!([id, "112233445511"]));
        for (ply, cell) in [1, 0, 4, 2, 7].into_iter().enumerate() {
            let by = ["112233445511", "alice"][ply % 2];
            last_block = push("play", by, json!([id, by, 1, ply, cell / 3, cell % 3])).block_num;
        }
    }
    wait_until_indexed(&service, last_block);

    let records = history(service.url(), "--format json --player alice").records();
    let [record] = &records[..] else {
        panic!("{records:?}");
    };
    assert_eq!(record["game_id"], 1_u64 << 32);
    assert_eq!(record["winner"], "112233445511");
    assert_eq!(record["moves"], json!([1, 0, 4, 2, 7]));

    let day = &record["time"].as_str().unwrap()[..10];
    let options = format!("--by-day --format json --since {day} --until {day}");
    assert_eq!(
        history(service.url(), &options).records(),
        [json!({"day": day, "games": 1, "aborted": 0, "players": 2, "rewards": ["10.0000 TIC"]})]
    );
    let sgf = history(service.url(), "--format sgf").text();
    assert!(sgf.contains("PB[112233445511]PW[alice]RE[B+]"), "{sgf}");
    assert!(sgf.ends_with(";B[ba];W[aa];B[bb];W[ca];B[bc])\n"), "{sgf}");

    assert_eq!(
        manuals_client(&chain, &service, "112233445511"),
        "112233445511 has won 1\n\
         game 4294967296: row 2, column 1\n\
         O X O\n. X .\n. X .\n\
         game 4294967296 ended: win, after cells 1,0,4,2,7\n"
    );
}

#[test]
fn the_real_logs_of_plain_games_visitors_and_forfeits_pass_the_replay() {
    let chain = LocalChain::boot_traced(ChainOptions::default()).unwrap();
    let service = HistoryStandIn::start(&chain, tic::listen(0, "history").unwrap()).unwrap();
    let (artifacts, game) = (Artifacts::built().unwrap(), "tictactoe");
    chain
        .deploy_game(&artifacts, &GameAccounts::default())
        .unwrap();
    chain.deploy_relay(&artifacts, game, "relay", 1).unwrap();
    chain.create_accounts(&["alice", "bob", "pairer"]).unwrap();
    let oracle = StandIn::deploy(&chain, &artifacts).unwrap();
    let push = |action, by, arguments| chain.push(game, action, by, arguments).unwrap();
    let start = |action, by, arguments| as_u64(push(action, by, arguments).return_value()).unwrap();
    push("setguards", game, json!(["0.00000000 WAX", 30, "relay"]));
    push("setpairer", game, json!(["pairer"]));

    let drawn = start("newgame", "alice", json!(["alice", "bob", 3, 3, 600, ""]));
    oracle
        .answer(&oracle.requests().unwrap()[0], [0; 32])
        .unwrap();
    for (ply, cell) in [0, 1, 2, 4, 3, 5, 7, 6, 8].into_iter().enumerate() {
        let by = ["alice", "bob"][ply % 2];
        push("move", by, json!([drawn, by, cell / 3, cell % 3]));
    }

    let visitor = "alice.......1";
    let invited = start(
        "offer",
        "alice",
        json!([
            "alice",
            visitor,
            3,
            3,
            "freestyle",
            "free",
            "challenger",
            0,
            0,
            600,
            "",
            false
        ]),
    );
    let key = PlayKey::new(chain.node(), "relay", visitor);
    let mut set_key = key.set_key();
    set_key.authorization = vec!["alice".into()];
    chain.transact(&[set_key]).unwrap();
    key.push(game, "accept", json!([invited, visitor])).unwrap();
    key.push(game, "play", json!([invited, visitor, 1, 0, 1, 1]))
        .unwrap();
    push("play", "alice", json!([invited, "alice", 1, 1, 0, 0]));
    push("resign", "alice", json!([invited, "alice"]));

    let paired = start(
        "pair",
        "pairer",
        json!([
            7, "alice", "bob", 15, 5, "exact", "swap2", 600, 10, 0, false
        ]),
    );
    wait_until_indexed(
        &service,
        push("resign", "bob", json!([paired, "bob"])).block_num,
    );

    let table = history(service.url(), "").text();
    for result in [
        "draw (full)",
        "alice's visitor won (resigned)",
        "bob forfeited (aborted)",
    ] {
        assert!(table.contains(result), "{table}");
    }
    let sgf = history(service.url(), "--format sgf").text();
    assert!(
        sgf.contains("RE[B+F]") && sgf.contains("EV[Tournament 7]"),
        "{sgf}"
    );
}

/// Runs the JavaScript blocks of `docs/clients.md`, and gives what they print.
fn manuals_client(chain: &LocalChain, service: &HistoryStandIn, account: &str) -> String {
    let blocks = include_str!("../../../../docs/clients.md").split("```");
    let script: String = blocks
        .filter_map(|block| block.strip_prefix("js\n"))
        .collect();
    let path = chain.dir().join("client.mjs");
    fs::write(&path, script).unwrap();
    let output = Command::new("node")
        .arg(path)
        .args([chain.node().url(), service.url(), account])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

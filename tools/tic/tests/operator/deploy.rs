//! Deploying on empty accounts.

use std::collections::HashMap;

use serde_json::{Value, json};
use tic::DEV_PUBLIC_KEY;

use crate::{
    gateway::Gateway,
    rig::{Operator, SHARED, write_cleos},
};

const ALL_STEPS: usize = 9;

/// The end state of `deploy --deposit 5`, checked without `tic doctor` and then with it.
#[track_caller]
fn assert_deployed(operator: &Operator<'_>) {
    let Operator {
        rig, game, token, ..
    } = operator;
    assert_eq!(
        operator.code_hash(game),
        rig.artifacts.game().unwrap().code_hash()
    );
    assert_eq!(
        operator.code_hash(token),
        rig.artifacts.token().unwrap().code_hash()
    );
    assert_eq!(operator.balance(game).unwrap(), "1000000.0000 TIC");
    assert_eq!(operator.wax(game), "995.00000000 WAX");
    let guards = &operator.rows("guards")[0];
    assert_eq!(
        (&guards["min_stake"], &guards["guest_percent"]),
        (&json!("100.00000000 WAX"), &json!(30))
    );
    let players = operator.players();
    operator.play_a_win(&players);
    assert_eq!(operator.balance(&players[0]).unwrap(), "10.0000 TIC");
    operator.assert_healthy();
}

#[test]
fn a_deployment_works_and_a_second_run_sends_nothing() {
    let operator = SHARED.newcomer("twice").in_public();
    operator
        .deploy(&["--deposit", "5"])
        .succeeds()
        .mentions("Deployed in 9 steps.");

    let watcher = Gateway::new(&operator.url, |request| {
        assert!(!request.is_transaction());
        request.forward()
    });
    let again = operator
        .through(&watcher.url)
        .deploy(&["--deposit", "5"])
        .succeeds();
    again
        .mentions("Nothing to do")
        .mentions("The oracle holds 5.00000000 WAX");
    assert_deployed(&operator);
}

#[test]
fn a_dry_run_changes_nothing_and_its_commands_deploy_when_pasted() {
    let operator = SHARED.newcomer("dry").in_public();
    let usage =
        || [&operator.game, &operator.token].map(|name| SHARED.chain.ram_usage(name).unwrap());
    let before = usage();
    let commands = operator
        .deploy(&["--dry-run", "--deposit", "5 WAX"])
        .succeeds()
        .stdout;
    assert_eq!((usage(), commands.lines().count()), (before, ALL_STEPS));

    operator.paste(&commands);
    assert_eq!(
        operator
            .deploy(&["--dry-run", "--deposit", "5"])
            .succeeds()
            .stdout,
        ""
    );
    assert_deployed(&operator);
}

#[test]
fn a_deployment_that_is_killed_after_each_step_finishes() {
    let operator = SHARED.newcomer("killed").in_public();
    let doomed = Operator {
        bin_dir: SHARED.chain.dir().join("killer"),
        ..operator.clone()
    };
    // Each run gets its first step signed, and dies on its second.
    write_cleos(&doomed.bin_dir, r#"mkdir "$0.$PPID" || kill -KILL $PPID"#);
    let steps_left = || {
        operator
            .deploy(&["--dry-run", "--deposit", "5"])
            .succeeds()
            .stdout
            .lines()
            .count()
    };

    let mut seen = vec![steps_left()];
    while seen.last() != Some(&0) && seen.len() < 2 * ALL_STEPS {
        let is_last = seen.last() == Some(&1);
        assert_eq!(
            doomed.deploy(&["--deposit", "5"]).code,
            is_last.then_some(0)
        );
        seen.push(steps_left());
    }
    seen.dedup();
    assert_eq!(seen, (0..=ALL_STEPS).rev().collect::<Vec<_>>());
    assert_deployed(&operator);
}

#[test]
fn a_node_that_shows_each_step_late_is_sent_none_twice() {
    let operator = SHARED.newcomer("late").in_public();
    let mut last_replies = HashMap::new();
    let lagging = Gateway::new(&operator.url, move |request| {
        let fresh = request.forward();
        if request.endpoint != "get_table_rows" {
            return fresh;
        }
        last_replies
            .insert(request.body.to_string(), fresh.clone())
            .unwrap_or(fresh)
    });
    let outcome = operator
        .through(&lagging.url)
        .deploy(&["--deposit", "5"])
        .succeeds();
    assert_eq!(outcome.stdout.matches("done: ").count(), ALL_STEPS);
    assert_deployed(&operator);
}

#[test]
fn a_deployment_begun_by_hand_keeps_its_settings_and_authority() {
    let operator = SHARED.newcomer("half").in_public();
    let (chain, game) = (&SHARED.chain, &operator.game);
    chain
        .set_contract(game, &SHARED.artifacts.game().unwrap())
        .unwrap();
    operator.push("init", game, json!([]));
    operator.configure(
        json!({"reward": "2.5000 TIC", "funded_rows": 7, "chat_bytes": 99, "paused": true}),
    );
    let partner =
        json!({"permission": {"actor": "eosio.msig", "permission": "active"}, "weight": 1});
    let authority = json!({
        "threshold": 2,
        "keys": [{"key": DEV_PUBLIC_KEY, "weight": 2}],
        "accounts": [partner],
        "waits": [{"wait_sec": 60, "weight": 1}],
    });
    operator.set_active(authority);
    let active = || -> Value {
        chain
            .node()
            .account(game)
            .unwrap()
            .unwrap()
            .permissions
            .remove(0)
    };
    let (mut settings, mut permission) = (operator.rows("config"), active());

    let short_pages = Gateway::with_short_pages(&operator.url);
    let outcome = operator.through(&short_pages.url).deploy(&[]).succeeds();
    outcome
        .mentions("Deployed in 6 steps.")
        .mentions("at most 10 free calls come back an hour");

    settings[0]["token_account"] = json!(operator.token);
    let own_code = json!({"permission": {"actor": game, "permission": "eosio.code"}, "weight": 2});
    permission["required_auth"]["accounts"] = json!([partner, own_code]);
    assert_eq!((operator.rows("config"), active()), (settings, permission));
}

#[test]
fn the_guards_and_the_icons_address_are_as_told_and_stay_so() {
    let operator = SHARED.newcomer("told").in_public();
    let options = [
        "--min-stake",
        "0",
        "--guest-percent",
        "10%",
        "--page-url",
        "https://game.example/play/",
    ];
    operator.deploy(&options).succeeds();
    let guards = &operator.rows("guards")[0];
    assert_eq!(
        (&guards["min_stake"], &guards["guest_percent"]),
        (&json!("0.00000000 WAX"), &json!(10))
    );
    let assert_icons_on = |page: &str| {
        for account in [&operator.game, &operator.token] {
            let abi = SHARED.chain.node().abi(account).unwrap().unwrap();
            for action in abi["actions"].as_array().unwrap() {
                let text = action["ricardian_contract"].as_str().unwrap();
                assert!(
                    text.contains(&format!("\nicon: {page}/icon.png#")),
                    "{text}"
                );
            }
        }
    };
    assert_icons_on("https://game.example/play");
    operator.deploy(&[]).succeeds().mentions("Nothing to do");
    operator
        .tic("doctor", &["--ignore", "oracle-credit"])
        .succeeds();

    operator.paste(
        &operator
            .deploy(&["--page-url", "https://moved.example", "--dry-run"])
            .succeeds()
            .stdout,
    );
    assert_icons_on("https://moved.example");
}

#[test]
fn missing_ram_stops_it_before_the_first_step_and_the_printed_purchase_is_enough() {
    let operator = SHARED.operator("poor").in_public();
    let Operator { game, token, .. } = &operator;
    SHARED.chain.create_accounts(&["poor.payer"]).unwrap();
    for account in [game, token] {
        SHARED.chain.create_account(account, 8192).unwrap();
    }
    let options = ["--payer", "poor.payer", "--deposit", "5"];
    let refused = operator.deploy(&options).fails_with("bytes of RAM");
    assert!(!SHARED.chain.node().hashes(game).unwrap().has_code());

    operator.paste(&refused.advice());
    let before = [game, token].map(|name| SHARED.chain.ram_usage(name).unwrap());
    let done = operator.deploy(&options).succeeds();
    assert!(!done.stderr.contains("warning"), "{done}");
    for (account, before) in [game, token].into_iter().zip(before) {
        let taken = SHARED.chain.ram_usage(account).unwrap() - before;
        let (_, rest) = refused
            .stderr
            .split_once(&format!("{account} needs "))
            .unwrap();
        let asked: i64 = rest.split(' ').next().unwrap().parse().unwrap();
        assert!(
            (taken..taken + 256).contains(&asked),
            "{account}: asked {asked}, took {taken}"
        );
    }
    assert_eq!(operator.wax(game), "1000.00000000 WAX");
    operator.assert_healthy();
}

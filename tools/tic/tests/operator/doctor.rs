//! Each finding is provoked, and then fixed by pasting the commands that come with it.

use serde_json::{Value, json};
use tic::{Artifacts, Clock, Contract, DEV_PUBLIC_KEY, StandIn, install};

use crate::{
    gateway::Gateway,
    replacing::{fields_of, other_release},
    rig::{Operator, Rig, SHARED},
};

/// The named check's part of the JSON report, once the exit code is seen to match the report.
pub fn finding(operator: &Operator<'_>, check: &str, options: &[&str]) -> Value {
    let outcome = operator.tic("doctor", &[&["--json"], options].concat());
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let code = ["ok", "warning", "critical", "unknown"]
        .iter()
        .position(|status| report["status"] == *status);
    assert_eq!(outcome.code, code.map(|code| code as i32), "{outcome}");
    let checks = report["checks"]
        .as_array()
        .unwrap_or_else(|| panic!("{outcome}"));
    let found = checks
        .iter()
        .find(|found| found["check"] == check)
        .unwrap()
        .clone();
    assert!(
        found["status"] == "ok" || outcome.code != Some(0),
        "{outcome}"
    );
    found
}

/// Returns the finding as it was before it was fixed.
#[track_caller]
pub fn fix(operator: &Operator<'_>, check: &str, status: &str, options: &[&str]) -> Value {
    let found = finding(operator, check, options);
    assert_eq!(found["status"], status, "{found}");
    for command in found["mend"].as_array().unwrap() {
        operator.paste(command.as_str().unwrap());
    }
    let after = finding(operator, check, options);
    assert_eq!(after["status"], "ok", "{found} became {after}");
    found
}

#[test]
fn a_sound_deployment_passes_every_check_and_ignored_ones_do_not_count() {
    let operator = SHARED.veteran("sound");
    let report = operator.tic("doctor", &[]).succeeds().stdout;
    assert_eq!(
        report
            .lines()
            .filter(|line| line.starts_with("ok "))
            .count(),
        14,
        "{report}"
    );

    operator.configure(json!({"paused": true}));
    let paused = operator.tic("doctor", &[]).mentions(" resume --url ");
    assert_eq!(paused.code, Some(2));
    operator
        .tic("doctor", &["--ignore", "ram,settings"])
        .succeeds()
        .mentions("new rounds are paused");
    fix(&operator, "settings", "critical", &[]);
}

#[test]
fn empty_accounts_and_a_half_made_deployment() {
    let operator = SHARED.newcomer("empty");
    let credit = finding(&operator, "oracle-credit", &[]);
    assert_eq!(
        (&credit["status"], &credit["mend"]),
        (&json!("unknown"), &json!([]))
    );
    fix(
        &operator,
        "game-contract",
        "critical",
        &["--token", &operator.token],
    );

    let operator = SHARED.newcomer("begun");
    let named = ["--token", &operator.token];
    SHARED
        .chain
        .set_contract(&operator.game, &SHARED.artifacts.game().unwrap())
        .unwrap();
    let uninitialised = finding(&operator, "settings", &[]);
    assert_eq!(uninitialised["status"], "critical");
    operator.paste(uninitialised["mend"][0].as_str().unwrap());
    let absent = finding(&operator, "token-contract", &[]);
    assert!(
        absent["message"]
            .as_str()
            .unwrap()
            .starts_with("there is no account tic.token"),
        "{absent}"
    );
    operator.configure(json!({"token_account": operator.token}));
    assert_eq!(
        finding(&operator, "token-contract", &[])["status"],
        "critical"
    );
    fix(&operator, "treasury", "critical", &[]);
    operator.configure(json!({"token_account": "eosio.token"}));
    fix(&operator, "settings", "critical", &named);
}

#[test]
fn code_and_abi_that_differ_from_the_build() {
    let operator = SHARED.veteran("code");
    let Operator { game, token, .. } = &operator;
    let (chain, built) = (&SHARED.chain, SHARED.artifacts.game().unwrap());
    operator.configure(json!({"chat_bytes": 99}));
    let settings = operator.rows("config");

    let other = other_release(built.clone(), |abi| {
        abi["actions"][0]["ricardian_contract"] = json!("")
    });
    chain.set_contract(game, &other).unwrap();
    let facts = &fix(&operator, "game-contract", "warning", &[])["facts"];
    assert_eq!(
        *facts,
        json!({"code_hash": other.code_hash(), "build_hash": built.code_hash()})
    );

    let other_abi = hex::encode(tic::abi_to_binary(&other.abi).unwrap());
    for (abi, status) in [(other_abi.as_str(), "warning"), ("", "critical")] {
        chain
            .push("eosio", "setabi", game, json!([game, abi]))
            .unwrap();
        fix(&operator, "game-contract", status, &[]);
    }

    for (account, check) in [(game, "game-contract"), (token, "token-contract")] {
        chain
            .push("eosio", "setcode", account, json!([account, 0, 0, ""]))
            .unwrap();
        chain
            .push("eosio", "setabi", account, json!([account, ""]))
            .unwrap();
        operator.deploy(&[]).fails_with("rows that one left behind");
        fix(&operator, check, "critical", &[]);
    }
    assert_eq!(operator.rows("config"), settings);
    operator.assert_healthy();
}

#[test]
fn a_different_contract() {
    let operator = SHARED.newcomer("alien");
    SHARED
        .chain
        .set_contract(
            &operator.game,
            &install::stock_contract("eosio.token").unwrap(),
        )
        .unwrap();
    fix(
        &operator,
        "game-contract",
        "critical",
        &["--token", &operator.token],
    );
}

#[test]
fn a_code_permission_that_is_missing_or_too_light() {
    let operator = SHARED.veteran("perm");
    let game = &operator.game;
    let too_light =
        json!([{"permission": {"actor": game, "permission": "eosio.code"}, "weight": 1}]);
    for (threshold, accounts) in [(1, json!([])), (2, too_light)] {
        let keys = json!([{"key": DEV_PUBLIC_KEY, "weight": threshold}]);
        let authority =
            json!({"threshold": threshold, "keys": keys, "accounts": accounts, "waits": []});
        operator.set_active(authority);
        fix(&operator, "permission", "critical", &[]);
    }
    operator.play_a_win(&operator.players());
}

#[test]
fn ram_that_oracle_requests_could_use_up() {
    let operator = SHARED.veteran("ram");
    let game = &operator.game;
    operator.sell_ram_down_to(25 * 212);
    operator.assert_healthy();
    operator.sell_ram_down_to(4_000);
    let facts = &fix(&operator, "ram", "warning", &[])["facts"];
    assert_eq!(*facts, json!({"free": 4_000, "wanted": 5_300}));

    operator.sell_ram_down_to(200);
    let [player, _] = operator.players();
    let create = || {
        SHARED
            .chain
            .push(game, "create", &player, json!([game, player]))
    };
    assert_eq!(
        create().unwrap_err().refusal().unwrap().code,
        tic::Refusal::OUT_OF_RAM
    );
    fix(&operator, "ram", "critical", &[]);
    create().unwrap();
}

#[test]
fn funded_rows_and_limits_that_are_used_up() {
    let operator = SHARED.veteran("full");
    operator.configure(json!({"funded_rows": 1, "requests_per_day": 100, "games_in_all": 1}));
    operator.sell_ram_down_to(6_000);
    operator.assert_healthy();
    let players = operator.players();
    operator.play_a_win(&players);

    assert_eq!(
        fix(&operator, "funded-rows", "warning", &[])["facts"]["left"],
        0
    );
    fix(&operator, "limits", "critical", &[]);
    operator.assert_healthy();
    assert_eq!(operator.rows("config")[0]["requests_per_day"], 100);
    operator.new_game(&players[0], "");
}

#[test]
fn a_treasury_short_of_its_debts_or_of_a_day() {
    let operator = SHARED.veteran("broke");
    let players = operator.players();
    let [winner, holder] = &players;
    operator.pay_from_treasury(holder, "1000000.0000 TIC");
    operator.play_a_win(&players);
    let hopeless = finding(&operator, "treasury", &[]);
    assert_eq!(
        (&hopeless["facts"]["owed"], &hopeless["mend"]),
        (&json!("10.0000 TIC"), &json!([]))
    );
    fix(&operator, "treasury", "critical", &["--payer", holder]);
    operator.push("claim", winner, json!([winner]));

    // A week's budget came in. With the supply all issued, only a lower reward helps.
    assert_eq!(operator.balance(&operator.game).unwrap(), "35000.0000 TIC");
    operator.pay_from_treasury(holder, "31500.0000 TIC");
    fix(&operator, "treasury", "warning", &[]);
    assert_eq!(operator.rows("config")[0]["reward"], "1.0000 TIC");

    SHARED
        .chain
        .push(
            &operator.token,
            "retire",
            &operator.game,
            json!(["3400.0000 TIC", ""]),
        )
        .unwrap();
    fix(&operator, "treasury", "warning", &[]);
    assert_eq!(operator.balance(&operator.game).unwrap(), "3500.0000 TIC");
}

#[test]
fn oracle_credit_that_is_only_free_or_spent() {
    let operator = SHARED.newcomer("free");
    operator.deploy(&[]).succeeds();
    assert_eq!(
        finding(&operator, "oracle-credit", &[])["status"],
        "warning"
    );
    let [host, guest] = operator.players();
    for _ in 0..10 {
        operator.new_game(&host, &guest);
    }
    let facts = &fix(&operator, "oracle-credit", "critical", &[])["facts"];
    assert_eq!([&facts["free_calls"], &facts["paid_calls"]], [0, 0]);
    assert_eq!(
        finding(&operator, "oracle-credit", &[])["facts"]["paid_calls"],
        700
    );
    operator.new_game(&guest, &host);
}

#[test]
fn an_oracle_that_is_absent_or_laid_out_otherwise_gets_no_deposit() {
    let rig = Rig::without_oracle(Clock::Real);
    let operator = rig.newcomer("alone");
    operator
        .deploy(&["--deposit", "5"])
        .fails_with("this chain has no oracle");
    operator
        .deploy(&[])
        .succeeds()
        .mentions("warning: this chain has no oracle");
    assert!(
        rig.chain
            .node()
            .account(StandIn::ACCOUNT)
            .unwrap()
            .is_none()
    );
    assert_eq!(
        finding(&operator, "oracle-credit", &[])["status"],
        "critical"
    );

    let artifacts = Artifacts::built().unwrap();
    StandIn::deploy(&rig.chain, &artifacts)
        .unwrap()
        .deposit(&operator.game, "5.00000000 WAX")
        .unwrap();
    let changed: Contract = other_release(artifacts.stand_in_oracle().unwrap(), |abi| {
        fields_of(abi, "acctstate")[3]["name"] = json!("prepaid");
    });
    rig.chain.set_contract(StandIn::ACCOUNT, &changed).unwrap();
    let unknown = finding(&operator, "oracle-credit", &[]);
    assert_eq!(unknown["status"], "unknown");
    assert!(
        unknown["message"]
            .as_str()
            .unwrap()
            .contains("missing field `fee_balance`"),
        "{unknown}"
    );
    operator
        .tic("doctor", &["--ignore", "oracle-credit"])
        .succeeds();
    operator
        .deploy(&["--deposit", "5"])
        .fails_with("cannot tell whether the oracle holds a deposit");
    assert_eq!(operator.wax(&operator.game), "1000.00000000 WAX");
}

#[test]
fn games_that_are_stuck_or_dead_on_any_page() {
    let rig = Rig::boot(Clock::Skippable);
    let direct = rig.veteran("stuck");
    let short_pages = Gateway::with_short_pages(&direct.url);
    let operator = direct.through(&short_pages.url);
    let [host, guest] = operator.players();
    for _ in 0..3 {
        operator.new_game(&host, "");
    }
    let ids = [
        operator.new_game(&host, &guest),
        operator.new_game(&guest, &host),
    ];
    let [lost, parked] = &rig.oracle().requests().unwrap()[..] else {
        panic!("each game makes one request");
    };
    rig.oracle().lose(lost).unwrap();
    rig.oracle().park(parked, [0; 32]).unwrap();
    // Its released fields are those of a game that awaits its toss.
    operator.offer(&host, &guest);
    operator.offer(&host, "");
    let accepted = operator.offer(&guest, &host);
    operator.push("accept", &host, json!([accepted, host]));
    rig.oracle()
        .lose(&rig.oracle().requests().unwrap()[0])
        .unwrap();
    operator.assert_healthy();

    rig.chain.skip_time(600).unwrap();
    assert_eq!(
        fix(&operator, "stuck-games", "warning", &[])["facts"]["ids"],
        json!([ids[0], ids[1], accepted])
    );
    assert_eq!(rig.oracle().answer_all().unwrap(), 2);
    let turns: Vec<_> = operator.rows("games")[3..]
        .iter()
        .map(|game| game["turn"] != "none")
        .collect();
    assert_eq!(turns, [true, true, false, false, true]);

    rig.chain.skip_time(2 * 86_400).unwrap();
    assert_eq!(
        fix(&operator, "dead-games", "warning", &[])["facts"]["count"],
        8
    );
    assert!(operator.rows("games").is_empty());
}

//! `tic deploy --tournaments`, `tic tournament`, and what `doctor` and `keep` do about them.

use std::process::Stdio;

use serde_json::{Value, json};
use tic::{Clock, DEV_PUBLIC_KEY, GameAccounts, wait_for};

use crate::{
    doctor::{finding, fix},
    rig::{Operator, Rig, SHARED},
};

const TITLE: &str = r#"Páteční "piškvorky" \ $5"#;

fn account_of(operator: &Operator<'_>) -> String {
    operator.game.replace("game", "cup")
}

/// Tournaments that `tic deploy` had no part in.
fn running(operator: &Operator<'_>) -> String {
    let (rig, account) = (operator.rig, account_of(operator));
    let accounts = GameAccounts::new(&operator.game, &operator.token);
    let deployed = (rig.chain).deploy_tournaments(&rig.artifacts, &accounts, &account);
    deployed.unwrap();
    account
}

fn shown(operator: &Operator<'_>, id: &str) -> Value {
    let outcome = operator.tic("tournament show", &[id, "--json"]).succeeds();
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn deploy_sets_tournaments_up_and_announce_buys_the_ram_that_they_lack() {
    let operator = SHARED.veteran("cups").in_public();
    let (chain, account) = (&operator.rig.chain, account_of(&operator));
    let [ann, _] = operator.players();
    operator
        .tic("tournament list", &[])
        .fails_with("has no tournaments");
    operator
        .deploy(&["--max-fee", "5"])
        .fails_with("name their account with --tournaments");
    operator
        .deploy(&["--tournaments", &operator.token])
        .fails_with("an account of their own");

    chain.create_account(&account, 100_000).unwrap();
    let options = ["--tournaments", &account];
    operator.paste(
        &operator
            .deploy(&options)
            .fails_with("bytes of RAM")
            .advice(),
    );
    operator
        .deploy(&options)
        .succeeds()
        .mentions("Deployed in 4 steps");
    operator.assert_healthy();

    let announce = |options: &[&str]| {
        let usual = ["--as", &ann, "--title", TITLE, "--starts", "2h"];
        operator.tic("tournament announce", &[&usual, options].concat())
    };
    let terms = [
        "--fee",
        "2.5",
        "--prizes",
        "70,30",
        "--rounds",
        "3",
        "--max-players",
        "32",
    ];
    announce(&terms).fails_with("fee must be from zero to max_fee");
    operator
        .deploy(&["--max-fee", "5 WAX"])
        .fails_with("expected an amount of TIC");
    operator
        .deploy(&["--max-fee", "5"])
        .succeeds()
        .mentions("fees of up to 5.0000 TIC");
    announce(&["--prizes", "30,70"]).fails_with("never rise");
    announce(&terms)
        .succeeds()
        .mentions("That part is not returned")
        .mentions("Tournament 1 starts at");
    let report = shown(&operator, "1");
    assert_eq!(
        (&report["status"], &report["standings"]),
        (&json!("open"), &json!([]))
    );
    assert_eq!(report["terms"]["fee"], "2.5000 TIC");
    operator
        .tic("tournament list", &[])
        .succeeds()
        .mentions(TITLE);
    let escape = ["--title", "Friday\u{1b}[2J"];
    operator
        .tic("tournament announce", &escape)
        .fails_with("no control characters");
    operator
        .tic("tournament show", &["2"])
        .fails_with("has no tournament 2");

    operator
        .deploy(&["--tournaments", &ann])
        .fails_with("1 tournament still to finish");
    let astray = Operator {
        game: account,
        ..operator.clone()
    };
    astray
        .tic("pause", &[])
        .fails_with("holds the tournaments contract");
}

#[test]
fn tournaments_are_deployed_by_one_proposal() {
    let operator = SHARED.veteran("msigcup");
    let (chain, account) = (&operator.rig.chain, account_of(&operator));
    let proposer = operator.game.replace("game", "pro");
    chain.create_account(&account, 550_000).unwrap();
    chain.create_account(&proposer, 200_000).unwrap();
    let options = [
        "--tournaments",
        &account,
        "--max-fee",
        "1",
        "--propose",
        &proposer,
    ];
    let proposed = operator
        .deploy(&options)
        .succeeds()
        .mentions("holds 4 steps");
    operator.paste(&proposed.stdout);
    operator.await_rows("pairer", |rows| rows == [json!({"account": account})]);
    let found = finding(&operator, "tourney-code", &[]);
    assert_eq!(found["facts"]["max_fee"], "1.0000 TIC");
    operator.assert_healthy();
}

#[test]
fn the_doctor_mends_a_tournament_and_keep_takes_it_to_its_payout() {
    let rig = Rig::boot(Clock::Skippable);
    let operator = rig.veteran("kept").in_public();
    let (chain, account, players) = (&rig.chain, running(&operator), operator.players());
    let terms = [
        "--as",
        &players[0],
        "--title",
        "Stakes",
        "--starts",
        "1h",
        "--fee",
        "1",
    ];
    let game = ["--rounds", "1", "--size", "3", "--move-time", "1h"];
    operator
        .tic("tournament announce", &[&terms[..], &game].concat())
        .succeeds();
    let transfer = |from: &str, to: &str, memo| {
        let arguments = json!([from, to, "1.0000 TIC", memo]);
        chain
            .push(&operator.token, "transfer", from, arguments)
            .unwrap();
    };
    for player in &players {
        operator.pay_from_treasury(player, "1.0000 TIC");
        transfer(player, &account, "enter 1");
    }

    transfer(&account, &operator.game, "");
    fix(&operator, "tourney-funds", "critical", &[]);
    let keys = json!([{"key": DEV_PUBLIC_KEY, "weight": 1}]);
    let key_alone = json!({"threshold": 1, "keys": keys, "accounts": [], "waits": []});
    let set_permission = |owner: &str, name, parent| {
        let update = json!([owner, name, parent, key_alone]);
        chain.push("eosio", "updateauth", owner, update).unwrap();
    };
    set_permission(&account, "active", "owner");
    fix(&operator, "tourney-auth", "critical", &[]);
    chain.skip_time(3_600 + 130).unwrap();
    let overdue = fix(&operator, "tourney-work", "warning", &[]);
    assert_eq!(overdue["facts"]["ids"], json!([1]));
    operator
        .tic("tournament show", &["1"])
        .succeeds()
        .mentions("Playing round 1 of 1");

    let id = tic::json::as_u64(&operator.rows("games")[0]["id"]).unwrap();
    operator.play(id, &players, 0..1);
    chain.skip_time(3_600 + 61).unwrap();
    set_permission(&players[1], "keeper", "active");
    let keeper = ["--as", &format!("{}@keeper", players[1]), "--every", "1s"];
    let unfit = operator.tic("keep", &keeper).fails_with("advance keeper");
    operator.paste(&unfit.advice());
    let mut keep = operator.command("keep", &keeper);
    let mut keep = keep.stdout(Stdio::null()).spawn().unwrap();
    let closed = wait_for("the game to be closed", || {
        Ok(operator.rows("games").is_empty().then_some(()))
    });
    keep.kill().unwrap();
    keep.wait().unwrap();
    closed.unwrap();

    let report = shown(&operator, "1");
    assert_eq!(report["status"], "finished");
    let winner = ["player", "rank", "points", "prize"].map(|it| &report["standings"][0][it]);
    assert_eq!(json!(winner), json!([players[0], 1, 1.0, "2.0000 TIC"]));
    assert_eq!(operator.balance(&players[0]).unwrap(), "2.0000 TIC");
    operator
        .tic("tournament show", &["1"])
        .succeeds()
        .mentions("(absent)");
}

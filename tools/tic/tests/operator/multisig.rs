//! `--propose`, through the real `eosio.msig`.

use serde_json::json;
use tic::{Clock, wait_for};

use crate::rig::{Operator, Rig, SHARED, first_release};

/// Hands the game's `active` permission to any two of three accounts, and returns the first.
fn share_control(operator: &Operator<'_>) -> String {
    let game = &operator.game;
    let owners = ["aa", "bb", "cc"].map(|name| game.replace("game", name));
    operator.rig.chain.create_accounts(&owners).unwrap();
    let entry = |actor: &str, permission, weight| json!({"permission": {"actor": actor, "permission": permission}, "weight": weight});
    let mut accounts: Vec<_> = owners
        .iter()
        .map(|owner| entry(owner, "active", 1))
        .collect();
    accounts.push(entry(game, "eosio.code", 2));
    operator.set_active(json!({"threshold": 2, "keys": [], "accounts": accounts, "waits": []}));
    owners[0].clone()
}

fn await_code(operator: &Operator<'_>) {
    let built = operator.rig.artifacts.game().unwrap().code_hash();
    let is_set = || Ok((operator.code_hash(&operator.game) == built).then_some(()));
    wait_for("the proposal to run", is_set).unwrap();
}

#[test]
fn a_change_waits_for_enough_approvals() {
    let operator = SHARED.veteran("msig");
    let proposer = share_control(&operator);
    let options = ["reward=3", "min_stake=20", "--propose", &proposer];
    let dry = operator.tic("config", &[&options[..], &["--dry-run"]].concat());
    dry.succeeds().mentions("2 steps to propose, nothing sent");

    let commands = operator
        .tic("config", &options)
        .succeeds()
        .mentions("holds 2 steps")
        .mentions("chat_bytes=200, paused=no, whatever they are by then")
        .mentions("so it lifts any pause that is made before it is executed")
        .mentions("it also sets guest_percent=30%, relay=none")
        .stdout;
    let again = operator
        .tic("config", &options)
        .succeeds()
        .mentions("has proposed this already");
    assert_eq!(again.stdout, commands);
    let [review, first, second, _, exec] = commands.lines().collect::<Vec<_>>()[..] else {
        panic!("{commands}");
    };
    operator.shell(review).succeeds().mentions("3.0000 TIC");
    operator.paste(first);
    operator
        .shell(exec)
        .mentions("transaction authorization failed");
    assert_eq!(operator.rows("config")[0]["reward"], "10.0000 TIC");

    operator.paste(&[second, exec].join("\n"));
    operator.await_rows("config", |rows| rows[0]["reward"] == "3.0000 TIC");
    assert_eq!(operator.rows("guards")[0]["min_stake"], "20.00000000 WAX");
}

#[test]
fn a_proposal_of_the_same_name_with_other_actions_is_not_offered_for_approval() {
    let operator = SHARED.veteran("swap");
    let (game, proposer) = (&operator.game, share_control(&operator));
    let propose = || operator.tic("pause", &["--propose", &proposer]);
    let commands = propose().succeeds().stdout;
    let name = commands.lines().next().unwrap().rsplit(' ').next().unwrap();
    let levels = json!([{"actor": game, "permission": "active"}]);
    operator.paste(&format!(
        "{cleos} multisig cancel {proposer} {name} -p {proposer}
         {cleos} multisig propose {name} '{levels}' '{levels}' {game} pause '{{\"paused\":false}}' -p {proposer}",
        cleos = operator.cleos()
    ));
    let refused = propose().fails_with("holds something other than these steps");
    assert_eq!(refused.stdout, "");
}

#[test]
fn the_first_release_is_paused_and_upgraded_by_proposal() {
    let operator = SHARED.veteran_of(&first_release(), "old");
    let players = operator.players();
    let halfway = operator.new_game(&players[0], &players[1]);
    operator.answer_oracle();
    operator.play(halfway, &players, 0..3);
    let proposer = share_control(&operator);
    let propose = ["--propose", &proposer];

    operator
        .tic("block", &[&players[0]])
        .fails_with("a release without `block`");
    operator
        .tic("config", &["min_stake=1"])
        .fails_with("a release without `setguards`");
    operator.paste(&operator.tic("pause", &propose).succeeds().stdout);
    operator.await_rows("config", |rows| rows[0]["paused"] == 1);

    // `setguards` is in no ABI on the chain yet.
    let upgrade = [&["--upgrade", "--min-stake", "25"], &propose[..]].concat();
    let refused = operator
        .tic("deploy", &upgrade)
        .fails_with("to hold the proposal");
    operator.paste(&refused.advice());
    let commands = operator.tic("deploy", &upgrade).succeeds().stdout;
    assert_eq!(
        operator.code_hash(&operator.game),
        first_release().game().unwrap().code_hash()
    );
    operator.paste(&commands);
    await_code(&operator);

    assert_eq!(operator.rows("guards")[0]["min_stake"], "25.00000000 WAX");
    operator
        .tic("deploy", &upgrade)
        .succeeds()
        .mentions("Nothing to do");
    operator.play(halfway, &players, 3..5);
    assert_eq!(operator.balance(&players[0]).unwrap(), "10.0000 TIC");
}

#[test]
fn a_whole_deployment_is_one_proposal_and_an_expired_one_is_replaced() {
    let rig = Rig::boot(Clock::Skippable);
    let operator = rig.newcomer("whole");
    rig.chain.create_account("proposer", 300_000).unwrap();
    let options = [
        "--deposit",
        "5",
        "--propose",
        "proposer",
        "--expires",
        "10m",
    ];
    let too_few = operator.deploy(&[&options[..], &["--approver", "proposer"]].concat());
    too_few.fails_with("transaction authorization failed");

    operator
        .deploy(&options)
        .succeeds()
        .mentions("holds 9 steps");
    rig.chain.skip_time(601).unwrap();
    operator.paste(&operator.deploy(&options).fails_with("has expired").advice());
    operator.paste(&operator.deploy(&options).succeeds().stdout);
    await_code(&operator);
    operator.assert_healthy();
}

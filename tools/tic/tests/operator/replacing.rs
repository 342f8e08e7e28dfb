//! Deploying on accounts that hold something already.

use serde_json::{Value, json};
use tic::{Contract, install};

use crate::{
    doctor::finding,
    gateway::Gateway,
    rig::{Operator, SHARED, first_release},
};

/// The same behaviour under another code hash, with an edited ABI.
pub fn other_release(mut contract: Contract, edit: impl FnOnce(&mut Value)) -> Contract {
    let custom_section = b"\x00\x06\x05other";
    contract.wasm.extend(custom_section);
    let mut abi = serde_json::from_str(&contract.abi).unwrap();
    edit(&mut abi);
    Contract {
        abi: abi.to_string(),
        ..contract
    }
}

pub fn fields_of<'a>(abi: &'a mut Value, row_type: &str) -> &'a mut Vec<Value> {
    let mut structs = abi["structs"].as_array_mut().unwrap().iter_mut();
    structs.find(|entry| entry["name"] == row_type).unwrap()["fields"]
        .as_array_mut()
        .unwrap()
}

fn append_to_games(operator: &Operator<'_>, field_type: &str) {
    let release = other_release(SHARED.artifacts.game().unwrap(), |abi| {
        fields_of(abi, "game").push(json!({"name": "appended", "type": field_type}));
    });
    SHARED.chain.set_contract(&operator.game, &release).unwrap();
}

#[test]
fn games_in_progress_finish_after_an_upgrade() {
    let operator = SHARED.veteran("upgr");
    let Operator { game, token, .. } = &operator;
    let earlier = other_release(SHARED.artifacts.game().unwrap(), |abi| {
        fields_of(abi, "game").pop();
    });
    SHARED.chain.set_contract(game, &earlier).unwrap();
    SHARED
        .chain
        .set_contract(
            token,
            &other_release(SHARED.artifacts.token().unwrap(), |_| ()),
        )
        .unwrap();
    operator.configure(json!({"reward": "3.0000 TIC"}));
    let players = operator.players();
    let [host, guest] = &players;
    let halfway = operator.new_game(host, guest);
    operator.answer_oracle();
    operator.play(halfway, &players, 0..3);
    let (awaiting_toss, open_seat) = (operator.new_game(host, guest), operator.new_game(host, ""));
    let tables = || ["games", "players", "config", "ledger"].map(|table| operator.rows(table));
    let (before, old_code) = (tables(), operator.code_hash(game));

    operator.deploy(&[]).fails_with("add --upgrade");
    assert_eq!(operator.code_hash(game), old_code);
    operator
        .tic("deploy", &["--upgrade"])
        .succeeds()
        .mentions("Deployed in 2 steps.");
    assert_eq!(
        operator.code_hash(game),
        SHARED.artifacts.game().unwrap().code_hash()
    );
    assert_eq!(tables(), before);

    operator.push("join", guest, json!([open_seat, guest]));
    operator.answer_oracle();
    operator.play(halfway, &players, 3..5);
    operator.play(awaiting_toss, &players, 0..5);
    operator.play(open_seat, &players, 0..5);
    assert_eq!(operator.balance(host).unwrap(), "9.0000 TIC");
    operator.assert_healthy();
}

#[test]
fn an_upgrade_from_the_first_release_asks_for_the_ram_that_it_takes_and_sets_no_guards() {
    let operator = SHARED.veteran_of(&first_release(), "grow");
    let game = &operator.game;
    operator.sell_ram_down_to(6_000);
    let refused = operator
        .tic("deploy", &["--upgrade"])
        .fails_with("bytes of RAM");
    operator.paste(&refused.advice());
    let before = SHARED.chain.ram_usage(game).unwrap();
    let done = operator.tic("deploy", &["--upgrade"]).succeeds();
    assert!(!done.stderr.contains("warning"), "{done}");
    let taken = SHARED.chain.ram_usage(game).unwrap() - before;
    refused.mentions(&format!("{game} needs {taken} bytes"));
    assert!(operator.rows("guards").is_empty());
    operator.assert_healthy();
}

#[test]
fn a_different_contract_is_replaced_only_when_its_account_is_named() {
    let operator = SHARED.newcomer("other");
    let Operator { game, token, .. } = &operator;
    let other = install::stock_contract("eosio.token").unwrap();
    SHARED.chain.set_contract(game, &other).unwrap();

    for options in [
        &[][..],
        &["--upgrade"],
        &["--overwrite", token],
        &["--dry-run"],
    ] {
        operator
            .deploy(options)
            .fails_with("has a different contract")
            .mentions(&format!("--overwrite {game}"));
    }
    assert_eq!(operator.code_hash(game), other.code_hash());
    assert!(!SHARED.chain.node().hashes(token).unwrap().has_code());

    operator
        .deploy(&["--overwrite", game, "--deposit", "5"])
        .succeeds();
    operator.assert_healthy();
}

#[test]
fn rows_in_another_layout_are_never_taken_over() {
    let operator = SHARED.veteran("rows");
    append_to_games(&operator, "uint32");
    // A node that runs out of time replies with no rows and a place to go on from.
    let hurried = Gateway::new(&operator.url, |request| {
        if request.endpoint == "get_table_by_scope" && request.body["lower_bound"] == "0" {
            return (200, json!({"rows": [], "more": "a"}));
        }
        request.forward()
    });
    let refused =
        operator
            .through(&hurried.url)
            .deploy(&["--upgrade", "--overwrite", &operator.game]);
    refused.fails_with("rows in its table config that this one would misread");
}

#[test]
fn a_slip_in_the_token_account_does_not_strand_the_players_tic() {
    let operator = SHARED.veteran("slip");
    let slipped = Operator {
        token: "slip.other".into(),
        ..operator.clone()
    };
    SHARED
        .chain
        .create_account(&slipped.token, 100_000)
        .unwrap();
    let refused = slipped.deploy(&[]).fails_with("already pays from slip.tic");
    assert_eq!(operator.rows("config")[0]["token_account"], "slip.tic");

    operator.paste(&refused.advice());
    slipped.deploy(&[]).succeeds();
    assert_eq!(slipped.balance(&slipped.game).unwrap(), "1000000.0000 TIC");
}

#[test]
fn a_reward_in_another_token_is_left_alone() {
    let operator = SHARED.veteran("wax");
    operator.configure(json!({"reward": "0.01000000 WAX", "token_account": "eosio.token"}));
    operator
        .tic("deploy", &["--upgrade"])
        .succeeds()
        .mentions("Nothing to do");
    operator
        .tic("doctor", &[])
        .succeeds()
        .mentions("holds 1000.00000000 WAX");
}

#[test]
fn a_later_release_is_not_taken_for_one_to_upgrade() {
    let operator = SHARED.veteran("later");
    append_to_games(&operator, "uint32$");
    let found = finding(&operator, "game-contract", &[]);
    assert_eq!(
        (&found["status"], &found["mend"]),
        (&json!("warning"), &json!([]))
    );
    operator
        .deploy(&["--upgrade"])
        .fails_with("has a later release than this tic's");
    operator.deploy(&["--overwrite", &operator.game]).succeeds();
    operator.assert_healthy();
}

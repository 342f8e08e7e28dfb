//! The generated ABIs: committed, complete, and keeping the interfaces that clients rely on.

use serde_json::Value;
use std::{fs, path::Path};
use tic_core::abi::Contract;

fn signature(contract: &Contract, name: &str) -> String {
    let abi = abigen::to_json(contract);
    let structs = abi["structs"].as_array().unwrap();
    let found = structs.iter().find(|item| item["name"] == name).unwrap();
    let field = |field: &Value| format!("{}: {}", field["name"], field["type"]).replace('"', "");
    let fields: Vec<_> = found["fields"]
        .as_array()
        .unwrap()
        .iter()
        .map(field)
        .collect();
    fields.join(", ")
}

#[test]
fn committed_abis_are_fresh() {
    for (name, generated) in abigen::all_files() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../abi")
            .join(name);
        assert!(
            fs::read_to_string(path).unwrap() == generated,
            "abi/{name} is stale: run `make abi`"
        );
    }
}

#[test]
fn the_game_and_the_token_are_the_two_files() {
    let names = abigen::files().map(|(name, _)| name);
    assert_eq!(names, ["tictactoe.abi", "token.abi"]);
}

#[test]
fn every_action_shows_the_callers_icon_with_its_hash() {
    let token = tic_token::abi::contract();
    let text = abigen::text(
        &token,
        &abigen::Icon::new("https://a.example/i.png", b"abc"),
    );
    let line = "\\nicon: https://a.example/i.png\
                #ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\\n";
    assert_eq!(text.matches(line).count(), token.actions.len());
}

#[test]
fn every_action_has_ricardian_text_within_the_limits() {
    for (_, contract) in abigen::contracts() {
        assert_eq!(contract.ricardian.len(), contract.actions.len());
        for action in &contract.actions {
            let text = contract
                .ricardian
                .iter()
                .find(|text| text.action == action.name);
            let text = text.unwrap_or_else(|| panic!("{} has no Ricardian text", action.name));
            assert!((1..=50).contains(&text.title.len()), "{}", text.title);
            assert!((1..=116).contains(&text.summary.len()), "{}", text.summary);
            let templates = format!("{} {}", text.summary, text.body);
            for tag in templates.split("{{").skip(1) {
                let variable = tag.split("}}").next().unwrap().rsplit(' ').next().unwrap();
                let known = ["else", "this", "/if", "/each"].contains(&variable)
                    || action.fields.iter().any(|field| field.name == variable);
                assert!(
                    known,
                    "{} mentions {variable}, which is not its field",
                    action.name
                );
            }
        }
    }
}

#[test]
fn the_game_keeps_its_published_actions() {
    let game = tictactoe::abi::contract();
    let actor = "game_id: uint64, by: name";
    for (name, fields) in [
        ("init", ""),
        ("create", "challenger: name, host: name"),
        (
            "move",
            "game_id: uint64, by: name, row: uint16, column: uint16",
        ),
        ("restart", actor),
        ("close", "game_id: uint64"),
        ("receiverand", "assoc_id: uint64, random_value: checksum256"),
        (
            "newgame",
            "host: name, challenger: name, size: uint8, win_length: uint8, move_seconds: uint32, bot_level: name",
        ),
        ("join", actor),
        ("resign", actor),
        ("offerdraw", actor),
        ("timeout", actor),
        ("retryrand", actor),
        ("say", "game_id: uint64, by: name, text: string"),
        ("claim", "owner: name"),
        ("sweep", "game_ids: uint64[]"),
        ("leave", "owner: name"),
        ("show", "game_id: uint64"),
    ] {
        assert_eq!(signature(&game, name), fields, "{name}");
    }
    let classic =
        "id: uint64, challenger: name, host: name, turn: name, winner: name, board: bytes, ";
    assert!(signature(&game, "game").starts_with(classic));
}

#[test]
fn the_token_has_the_standard_structs() {
    let token = tic_token::abi::contract();
    for (name, fields) in [
        ("create", "issuer: name, maximum_supply: asset"),
        ("issue", "to: name, quantity: asset, memo: string"),
        ("retire", "quantity: asset, memo: string"),
        (
            "transfer",
            "from: name, to: name, quantity: asset, memo: string",
        ),
        ("open", "owner: name, symbol: symbol, ram_payer: name"),
        ("close", "owner: name, symbol: symbol"),
        ("account", "balance: asset"),
        (
            "currency_stats",
            "supply: asset, max_supply: asset, issuer: name",
        ),
    ] {
        assert_eq!(signature(&token, name), fields, "{name}");
    }
}

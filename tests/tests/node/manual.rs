//! The manual's own cleos lines, run as they are written.

use std::fs;
use std::process::Command;

use serde_json::json;
use tic::{PlayKey, project_dir, relay};
use tic_tests::*;

/// As `make chain` leaves it.
fn local_chain() -> Arena {
    let arena = Arena::on_a_new_chain();
    let stakes = PLAYERS.map(|player| stake(player, MEMBERS_STAKE));
    arena.chain.transact(&stakes).unwrap();
    let (game, relay) = (&arena.contract, relay::ACCOUNT);
    let deployed = arena.chain.deploy_relay(&arena.artifacts, game, relay, 10);
    deployed.unwrap();
    let guards = json!([MEMBERS_STAKE, 30, relay]);
    arena.push("setguards", game, guards).unwrap();
    arena
}

#[test]
fn the_cleos_page_runs_from_top_to_bottom_and_prints_what_it_shows() {
    let mut install = Command::new(project_dir().join("scripts/system-program.sh"));
    assert!(install.arg("jq").output().unwrap().status.success());
    let arena = local_chain();
    let page = fs::read_to_string(project_dir().join("docs/cleos.md")).unwrap();
    let mut printed = String::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (language, lines) = block.split_once('\n').unwrap();
        if language == "text" {
            let trimmed = Vec::from_iter(printed.lines().map(str::trim_end)).join("\n");
            assert!(trimmed.contains(lines.trim_end()), "{printed}");
            continue;
        }
        for line in lines.lines() {
            printed = arena.paste(line);
            assert!(!printed.contains(r#""rows": []"#), "{line}");
            for request in arena.oracle.requests().unwrap() {
                arena.oracle.answer(&request, HOST_STARTS).unwrap();
            }
        }
    }
    let won = json!({"wins": 1, "rating": 1216, "ladder_rating": 1216});
    assert_fields(&arena.player("bob"), won);
}

#[test]
fn every_row_of_the_security_page_names_a_test_on_the_node() {
    let page = fs::read_to_string(project_dir().join("docs/security.md")).unwrap();
    let sources = crate::sources_under(&project_dir().join("tests/tests/node"));
    let tables = page.split("\n\n").filter(|block| block.starts_with('|'));
    let rows = Vec::from_iter(tables.flat_map(|table| table.lines().skip(2)));
    assert!(rows.len() > 30);
    for row in rows {
        let (_, comment) = row.split_once("<!--").expect(row);
        let test = comment.trim_end_matches("--> |");
        assert!(sources.contains(&format!("#[test]\nfn {test}()")), "{test}");
    }
}

/// Each look-up in a code block or between backticks.
fn documented_look_ups() -> Vec<String> {
    let docs = fs::read_dir(project_dir().join("docs")).unwrap();
    let pages = docs.map(|entry| entry.unwrap().path());
    let pages = pages.chain([project_dir().join("README.md")]);
    let text: String = pages
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let is_look_up = |line: &&str| {
        ["cleos get table ", "cleos get currency "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let lines = text.split(['\n', '`']).map(str::trim).filter(is_look_up);
    lines.map(str::to_owned).collect()
}

/// A node takes a name of digits alone for a number unless it is told otherwise.
#[test]
fn every_documented_look_up_of_a_player_works_for_a_name_of_digits() {
    const DIGITS: &str = "112233445511";
    let arena = local_chain();
    arena.chain.create_accounts(&[DIGITS]).unwrap();
    let key = PlayKey::new(arena.chain.node(), relay::ACCOUNT, DIGITS);
    let enrol = [stake(DIGITS, MEMBERS_STAKE), key.set_key()];
    arena.chain.transact(&enrol).unwrap();
    arena.won(DIGITS, "dave");
    arena.create("dave", DIGITS);
    arena.block(DIGITS, true).unwrap();

    let mut checked = 0;
    for line in documented_look_ups() {
        let renamed = PLAYERS
            .iter()
            .fold(line.clone(), |line, name| line.replace(name, DIGITS));
        if renamed != line {
            let found = arena.paste(&renamed);
            assert!(found.contains(DIGITS) || found.contains(" TIC"), "{line}");
            checked += 1;
        }
    }
    assert!(checked >= 4, "only {checked} look-ups name a player");
}

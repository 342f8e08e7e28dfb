//! `tic config`, `pause`, `resume`, `block`, `unblock` and `deposit`.

use serde_json::{Value, json};
use tic::{DEV_PUBLIC_KEY, Query, StandIn};

use crate::rig::{Operator, SHARED};

fn deposit_of(operator: &Operator<'_>) -> Value {
    let query = Query::new(StandIn::ACCOUNT, "acctstate").key(&operator.game);
    let row: Option<Value> = operator.rig.chain.node().row(&query).unwrap();
    row.unwrap()["fee_balance"].clone()
}

fn refusal_of_a_new_game(operator: &Operator<'_>, host: &str) -> Option<String> {
    let seat = json!([host, "", 3, 3, 3600, ""]);
    let outcome = (operator.rig.chain).push(&operator.game, "newgame", host, seat);
    outcome.err().map(|error| error.to_string())
}

#[test]
fn settings_are_shown_and_changed_by_name_and_the_rest_stay() {
    let operator = SHARED.veteran("conf").in_public();
    operator.configure(json!({"chat_bytes": 99}));
    let mut expected = operator.rows("config");
    let shown = operator.tic("config", &[]).succeeds().stdout;
    assert_eq!(shown.lines().count(), 18, "{shown}");
    assert!(shown.contains("chat_bytes           99 "), "{shown}");

    let changes = [
        "reward=2.5",
        "move-seconds=10m",
        "wins_per_day=unlimited",
        "min_stake=50",
    ];
    let commands = operator
        .tic("config", &[&changes[..], &["--dry-run"]].concat())
        .succeeds()
        .stdout;
    assert_eq!(
        (commands.lines().count(), operator.rows("config")),
        (2, expected.clone())
    );
    operator
        .tic("config", &changes)
        .succeeds()
        .mentions("reward from 10.0000 TIC to 2.5000 TIC");
    expected[0]["reward"] = json!("2.5000 TIC");
    expected[0]["move_seconds"] = json!(600);
    expected[0]["wins_per_day"] = json!(0);
    assert_eq!(operator.rows("config"), expected);
    operator
        .tic("config", &changes)
        .succeeds()
        .mentions("Nothing to do");

    operator.tic("config", &["guest_percent=5%"]).succeeds();
    let report: Value =
        serde_json::from_str(&operator.tic("config", &["--json"]).succeeds().stdout).unwrap();
    let guards = json!({"min_stake": "50.00000000 WAX", "guest_percent": 5, "relay": ""});
    assert_eq!(
        (&report["guards"], &report["config"]["move_seconds"]),
        (&guards, &json!(600))
    );

    operator.paste(&commands);
    assert_eq!(operator.rows("guards")[0]["guest_percent"], 30);
    operator
        .tic("config", &["reward=0.5 WAX", "token_account=eosio.token"])
        .succeeds();
    assert_eq!(operator.rows("config")[0]["reward"], "0.50000000 WAX");
}

#[test]
fn a_bad_change_is_named_and_takes_the_good_ones_with_it() {
    let operator = SHARED.veteran("typo").in_public();
    let before = operator.rows("config");
    for (change, cause) in [
        (
            "rewards=5",
            "no such setting; they are reward, token_account",
        ),
        ("reward", "expected NAME=VALUE"),
        ("reward=5 GOLD", "typo.tic has no token GOLD"),
        ("keep_seconds=10s", "keep_seconds must be 60 to 2592000"),
        ("guest_percent=half", "guest_percent cannot be \"half\""),
        ("token_account=nobody", "there is no account nobody"),
        (
            "token_account=eosio.ram",
            "eosio.ram has no token to pay 10.0000 TIC in",
        ),
        ("relay=eosio.token", "eosio.token holds no relay"),
        ("chat_bytes=60", "chat_bytes is given twice"),
        ("funded_rows=10000", "bytes of RAM"),
    ] {
        operator
            .tic("config", &["chat_bytes=50", change])
            .fails_with(cause);
    }
    assert_eq!(
        (operator.rows("config"), operator.rows("guards")),
        (before, vec![])
    );
}

#[test]
fn pausing_blocking_and_depositing_take_effect_and_dry_runs_do_not() {
    let operator = SHARED.veteran("day").in_public();
    let [ann, ben] = operator.players();
    for (command, options) in [("pause", &[][..]), ("block", &[&*ann]), ("deposit", &["1"])] {
        let outcome = operator
            .tic(command, &[options, &["--dry-run"]].concat())
            .succeeds();
        assert!(outcome.stdout.starts_with("cleos -u "), "{outcome}");
    }
    assert_eq!(refusal_of_a_new_game(&operator, &ann), None);

    // The second pause repeats the first one's transaction, if it comes within a second.
    for command in ["pause", "resume", "pause"] {
        operator.tic(command, &[]).succeeds().mentions("done: ");
    }
    assert_eq!(
        refusal_of_a_new_game(&operator, &ann).unwrap(),
        "new rounds are paused"
    );
    operator
        .tic("pause", &[])
        .succeeds()
        .mentions("paused already");
    operator.tic("resume", &[]).succeeds();

    operator
        .tic("block", &[&ann, "nobody"])
        .fails_with("there is no account nobody");
    operator
        .tic("block", &[&operator.game])
        .fails_with("the game's own account");
    assert!(operator.rows("blocked").is_empty());
    operator.tic("block", &[&ann, &ben, &ann]).succeeds();
    assert_eq!(
        operator.tic("block", &[]).succeeds().stdout,
        format!("{ann}\n{ben}\n")
    );
    operator.tic("unblock", &[&ben]).succeeds();
    assert_eq!(
        refusal_of_a_new_game(&operator, &ann).unwrap(),
        "the operator has blocked this account"
    );
    assert_eq!(refusal_of_a_new_game(&operator, &ben), None);

    operator
        .tic("deposit", &["1001"])
        .fails_with("less than the deposit");
    operator
        .tic("deposit", &["2.5", "--payer", &ben])
        .succeeds()
        .mentions("12.50000000 WAX deposited for 1250 more");
    assert_eq!(deposit_of(&operator), "12.50000000 WAX");
    assert_eq!(operator.wax(&ben), "997.50000000 WAX");
    SHARED
        .newcomer("nogame")
        .tic("deposit", &["1"])
        .fails_with("no game runs on nogame.game");
}

#[test]
fn a_lighter_key_pauses_and_blocks_and_can_do_nothing_else() {
    let operator = SHARED.veteran("light").in_public();
    let (game, [ann, _]) = (&operator.game, operator.players());
    let unknown = operator.tic("pause", &["--permission", "duty"]);
    unknown.fails_with("light.game has no permission duty");
    operator.paste(&format!(
        "{cleos} set account permission {game} duty {DEV_PUBLIC_KEY} active -p {game}@active
         {cleos} set action permission {game} {game} pause duty -p {game}@active
         {cleos} set action permission {game} {game} block duty -p {game}@active",
        cleos = operator.cleos()
    ));
    let on_duty = |command, options: &[&str]| {
        operator.tic(command, &[options, &["--permission", "duty"]].concat())
    };
    on_duty("pause", &[]).succeeds();
    on_duty("block", &[&ann]).succeeds();
    assert_eq!(
        (
            &operator.rows("config")[0]["paused"],
            operator.rows("blocked").len()
        ),
        (&json!(1), 1)
    );
    for (command, argument) in [
        ("config", "reward=1000"),
        ("config", "min_stake=1"),
        ("deposit", "1"),
    ] {
        on_duty(command, &[argument]).fails_with("irrelevant authority");
    }
}

#[test]
fn every_command_works_for_names_that_look_like_numbers() {
    let operator = Operator {
        game: "112233445511".into(),
        token: "112233445512".into(),
        ..SHARED.operator("").in_public()
    };
    let player = "112233445513";
    for account in [&operator.game, &operator.token, player] {
        SHARED
            .chain
            .create_account(account, crate::rig::ENOUGH_RAM)
            .unwrap();
    }
    operator.deploy(&["--deposit", "5"]).succeeds();
    operator
        .deploy(&["--deposit", "5"])
        .succeeds()
        .mentions("Nothing to do");
    crate::smoke::smoke(&operator, player)
        .succeeds()
        .mentions("received 10.0000 TIC");
    operator
        .tic("deposit", &["1", "--payer", player])
        .succeeds();
    assert_eq!(deposit_of(&operator), "6.00000000 WAX");

    let commands = operator
        .tic("block", &[player, "--propose", player])
        .succeeds()
        .stdout;
    operator.paste(&commands);
    operator.await_rows("blocked", |rows| rows == [json!({"account": player})]);
    operator
        .tic("unblock", &[player])
        .succeeds()
        .mentions("done: ");
    operator.assert_healthy();
}

#[test]
fn money_sent_by_mistake_goes_back_as_the_manual_says() {
    let operator = SHARED.veteran("oops");
    let (game, [ann, _]) = (&operator.game, operator.players());
    let slip = json!([ann, game, "5.00000000 WAX", ""]);
    SHARED
        .chain
        .push("eosio.token", "transfer", &ann, slip)
        .unwrap();
    let manual = include_str!("../../../../docs/operating.md").lines();
    for line in manual.filter(|line| line.starts_with("cleos -u $NODE transfer")) {
        let line = line.replace("cleos -u $NODE", &operator.cleos());
        operator.paste(&format!(
            "GAME={game} TOKEN={} PLAYER={ann}; {line}",
            operator.token
        ));
    }
    assert_eq!(operator.wax(&ann), "1000.00000000 WAX");
    assert_eq!(operator.balance(&ann).unwrap(), "5.0000 TIC");
}

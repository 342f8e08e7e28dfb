//! What `tic doctor` says of the day's budgets and of the oracle.

use serde_json::{Value, json};
use tic::{Clock, Pause};

use crate::{
    doctor::{finding, fix},
    rig::{Operator, Rig, SHARED},
};

/// At about 01:00 UTC, so that any real use is fast and midnight is far.
fn early_in_the_day() -> Rig {
    let rig = Rig::boot(Clock::Skippable);
    let now = rig.chain.node().info().unwrap().head_block_time;
    rig.chain.skip_time(86_400 - now % 86_400 + 3_600).unwrap();
    rig
}

#[track_caller]
fn expect(operator: &Operator<'_>, check: &str, status: &str, words: &str) -> Value {
    let found = finding(operator, check, &[]);
    assert!(
        found["status"] == status && found["message"].as_str().unwrap().contains(words),
        "{found}"
    );
    found
}

fn paste(operator: &Operator<'_>, command: &Value) {
    operator.paste(command.as_str().unwrap());
}

#[test]
fn rewards_that_go_fast_name_their_takers_and_guards_come_before_a_larger_bill() {
    let rig = early_in_the_day();
    let operator = rig.veteran("farm");
    operator.configure(json!({"wins_per_day": 8}));
    let [ann, ben] = operator.players();
    let (anns, bens) = ([ann.clone(), ben.clone()], [ben.clone(), ann.clone()]);
    operator.play_a_win(&bens);
    operator.assert_healthy();

    (0..3).for_each(|_| operator.play_a_win(&anns));
    let fast = expect(
        &operator,
        "rewards",
        "warning",
        "at this pace, wins earn nothing from 02:",
    );
    let top = json!([{"account": ann, "used": 3}, {"account": ben, "used": 1}]);
    assert_eq!(fast["facts"]["top_wins_per_day"], top);

    (0..4).for_each(|_| operator.play_a_win(&anns));
    let spent = expect(
        &operator,
        "rewards",
        "critical",
        "most went to farm.ann (7), farm.ben (1)",
    );
    paste(&operator, &spent["mend"][0]);
    assert_eq!(operator.rows("guards")[0]["min_stake"], "100.00000000 WAX");
    assert_eq!(operator.rows("config")[0]["wins_per_day"], 8);

    let [block, raise] = &spent["options"].as_array().unwrap()[..] else {
        panic!("{spent}");
    };
    assert_eq!(
        raise["when"],
        "if they are real players, for up to 20.0000 TIC more a day"
    );
    paste(&operator, &block["command"]);
    paste(&operator, &raise["command"]);
    assert_eq!(operator.rows("blocked").len(), 2);
    let eased = expect(&operator, "rewards", "warning", "8 of 10");
    assert_eq!(
        (&eased["mend"], eased["options"].as_array().unwrap().len()),
        (&json!([]), 1)
    );
}

#[test]
fn it_is_critical_from_the_first_game_that_a_limit_would_refuse() {
    let rig = early_in_the_day();
    let operator = rig.veteran("cap");
    operator.configure(json!({"requests_per_day": 20}));
    operator.push(
        "setguards",
        &operator.game,
        json!(["100.00000000 WAX", 50, ""]),
    );
    let [guest, member] = operator.players();
    rig.chain
        .make_members(&[&member], "100.00000000 WAX")
        .unwrap();
    let game = &operator.game;
    let start = |player: &str| {
        rig.chain
            .push(game, "create", player, json!([game, player]))
    };

    start(&member).unwrap();
    start(&guest).unwrap();
    expect(&operator, "guest-share", "warning", "today: 5 of 10");
    start(&guest).unwrap();
    let share = expect(
        &operator,
        "guest-share",
        "critical",
        "for guests, games that need the oracle are refused",
    );
    assert_eq!(
        share["facts"]["top_requests_per_day"],
        json!([{"account": guest, "used": 10}])
    );
    start(&guest).unwrap_err();

    expect(&operator, "limits", "warning", "15 of 20");
    start(&member).unwrap();
    let spent = expect(&operator, "limits", "critical", "refused until 00:00 UTC");
    start(&member).unwrap_err();
    assert_eq!(
        spent["options"][1]["when"],
        "if they are real players, for up to 0.05000000 WAX more a day"
    );
    paste(&operator, &spent["options"][1]["command"]);
    start(&member).unwrap();
}

#[test]
fn the_oracles_price_free_rate_pauses_and_bans_are_read() {
    let rig = Rig::boot(Clock::Real);
    let (oracle, operator) = (rig.oracle(), rig.newcomer("orng"));
    oracle.set_free_calls(2).unwrap();
    operator.deploy(&["--deposit", "1"]).succeeds();
    let [host, guest] = operator.players();
    let start = || {
        let terms = json!([host, guest, 3, 3, 3600, ""]);
        rig.chain.push(&operator.game, "newgame", &host, terms)
    };
    start().unwrap();
    start().unwrap();

    oracle.set_config("feepercall", 125_000_000).unwrap();
    start().unwrap_err();
    let facts = json!({"free_calls": 0, "paid_calls": 0, "fee": "1.25000000 WAX", "free_calls_per_hour": 2});
    assert_eq!(
        fix(&operator, "oracle-credit", "critical", &[])["facts"],
        facts
    );
    start().unwrap();
    oracle.set_config("feepercall", 0).unwrap();
    expect(
        &operator,
        "oracle-credit",
        "ok",
        "further calls cost nothing",
    );

    let refuses = |words| {
        start().unwrap_err();
        expect(&operator, "oracle-service", "critical", words);
    };
    oracle.set_config("activever", 0).unwrap();
    refuses("has no signing key");
    oracle.set_config("activever", 1).unwrap();
    oracle.set_pause(Pause::Contract).unwrap();
    refuses("orng.wax is paused");
    oracle.set_pause(Pause::Requests).unwrap();
    refuses("has paused new requests");
    oracle.set_pause(Pause::None).unwrap();
    oracle.set_banned(&operator.game, true).unwrap();
    refuses("has banned orng.game");
    oracle.set_banned(&operator.game, false).unwrap();
    oracle.set_banned(&host, true).unwrap();
    operator.assert_healthy();
}

#[test]
fn a_backlog_at_the_oracle_that_shuts_guests_out_is_seen() {
    let operator = SHARED.veteran("queue");
    operator.push(
        "setguards",
        &operator.game,
        json!(["100.00000000 WAX", 50, ""]),
    );
    let players = operator.players();
    let [ann, ben] = &players;
    SHARED
        .chain
        .make_members(&[ann, ben], "100.00000000 WAX")
        .unwrap();
    for player in players.iter().cycle().take(16) {
        operator.push("create", player, json!([operator.game, player]));
    }
    expect(&operator, "oracle-service", "warning", "16 are unanswered");
    operator.answer_oracle();
    expect(
        &operator,
        "oracle-service",
        "ok",
        "takes the game's requests",
    );
}

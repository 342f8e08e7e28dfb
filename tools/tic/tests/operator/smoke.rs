//! `tic smoke`.

use std::{thread, time::Duration};

use serde_json::json;

use crate::rig::{Operator, Outcome, SHARED};

/// The oracle's values are all the same, and the bot loses the game that follows from them.
pub fn smoke(operator: &Operator<'_>, player: &str) -> Outcome {
    thread::scope(|scope| {
        let run = scope.spawn(|| operator.tic("smoke", &["--as", player]));
        while !run.is_finished() {
            operator.answer_oracle();
            thread::sleep(Duration::from_millis(50));
        }
        run.join().unwrap()
    })
}

#[test]
fn a_game_is_played_paid_and_closed() {
    let operator = SHARED.veteran("smoke");
    let [player, _] = operator.players();
    smoke(&operator, &player)
        .succeeds()
        .mentions("won and received 10.0000 TIC")
        .mentions("Passed");
    assert_eq!(operator.balance(&player).unwrap(), "10.0000 TIC");
    assert!(operator.rows("games").is_empty());

    operator.configure(json!({"reward": "0.0000 TIC"}));
    smoke(&operator, &player)
        .succeeds()
        .mentions("no payment was tried");
}

#[test]
fn an_unpaid_win_fails_it() {
    let operator = SHARED.veteran("unpaid");
    let [player, holder] = operator.players();
    operator.pay_from_treasury(&holder, "1000000.0000 TIC");
    smoke(&operator, &player).fails_with("10.0000 TIC could not be paid");
    assert!(operator.rows("games").is_empty());
}

#[test]
fn a_silent_oracle_fails_it_and_the_game_is_closed() {
    let operator = SHARED.veteran("mute");
    let [player, _] = operator.players();
    let outcome = operator.tic("smoke", &["--as", &player, "--oracle-wait", "300ms"]);
    outcome
        .fails_with("gave up after 300ms of waiting for the oracle's answer")
        .mentions("closed game");
    assert!(operator.rows("games").is_empty());
}

#[test]
fn a_refusal_is_given_in_the_contracts_words() {
    let operator = SHARED.veteran("refuse");
    let [player, _] = operator.players();
    operator
        .tic("smoke", &["--as", &operator.game])
        .fails_with("the game's own account cannot play");
    operator.configure(json!({"paused": true}));
    operator
        .tic("smoke", &["--as", &player])
        .fails_with("`create` failed: new rounds are paused");
}

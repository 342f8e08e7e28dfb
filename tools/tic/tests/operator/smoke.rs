//! `tic smoke`.

use std::{thread, time::Duration};

use serde_json::json;
use tic::Action;
use tic_view::rows::FIRST_ID;

use crate::{
    gateway::Gateway,
    rig::{Operator, Outcome, SHARED},
};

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
    let operator = SHARED.veteran("smoke").in_public();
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
    let operator = SHARED.veteran("unpaid").in_public();
    let [player, holder] = operator.players();
    operator.pay_from_treasury(&holder, "1000000.0000 TIC");
    smoke(&operator, &player).fails_with("10.0000 TIC could not be paid");
    assert!(operator.rows("games").is_empty());
}

#[test]
fn a_silent_oracle_fails_it_and_the_game_is_closed() {
    let operator = SHARED.veteran("mute").in_public();
    let [player, _] = operator.players();
    let outcome = operator.tic("smoke", &["--as", &player, "--oracle-wait", "300ms"]);
    outcome
        .fails_with("gave up after 300ms of waiting for the oracle's answer")
        .mentions("closed game");
    assert!(operator.rows("games").is_empty());
}

#[test]
fn a_refusal_is_given_in_the_contracts_words() {
    let operator = SHARED.veteran("refuse").in_public();
    let [player, _] = operator.players();
    operator
        .tic("smoke", &["--as", &operator.game])
        .fails_with("the game's own account cannot play");
    operator.configure(json!({"paused": true}));
    operator
        .tic("smoke", &["--as", &player])
        .fails_with("`create` failed: new rounds are paused");
}

#[test]
fn its_game_is_the_one_in_the_table_whatever_the_reply_forecast() {
    let operator = SHARED.veteran("race").in_public();
    let [player, rival] = operator.players();
    let (producer, game) = (SHARED.chain.signer().clone(), operator.game.clone());
    let mut rivals_game = Some(Action::new(&game, "create", &rival, json!([game, rival])));
    // The reply is worked out before the rival's game exists, and the transaction runs after it.
    let racing = Gateway::new(&operator.url, move |mut request| {
        let Some(create) = rivals_game.take_if(|_| request.is_transaction()) else {
            return request.forward();
        };
        let signed = request.body.clone();
        (request.endpoint, request.body) = ("compute_transaction", json!({"transaction": signed}));
        let forecast = request.forward();
        let id = &forecast.1["processed"]["action_traces"][0]["return_value_hex_data"];
        assert_eq!(*id, hex::encode(FIRST_ID.to_le_bytes()));
        producer.transact(&[create]).unwrap();
        (request.endpoint, request.body) = ("send_transaction", signed);
        request.forward();
        forecast
    });
    let played = smoke(&operator.through(&racing.url), &player).succeeds();
    played.mentions(&format!("created game {}", FIRST_ID + 1));
    let left = operator.rows("games");
    assert_eq!((left.len(), &left[0]["host"]), (1, &json!(rival)));
}
